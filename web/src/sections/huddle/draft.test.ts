import { expect, test } from "vitest";
import { agreed, canAdd, type Draft, shortened, withGesture } from "./draft";

const WINK: Draft = { signals: [["wink"]], at: [0, 0] };

test("a gesture replaces a step, adds a second, or starts another signal", () => {
  expect(withGesture(WINK, "hop").signals).toEqual([["hop"]]);
  expect(withGesture({ ...WINK, at: [0, 1] }, "hop").signals).toEqual([["wink", "hop"]]);
  expect(withGesture({ ...WINK, at: [1, 0] }, "hop").signals).toEqual([["wink"], ["hop"]]);
});

test("a signal loses its second step before it goes", () => {
  const draft: Draft = { signals: [["wink", "hop"], ["yawn"]], at: [1, 1] };
  expect(shortened(draft, 0).signals).toEqual([["wink"], ["yawn"]]);
  expect(shortened(draft, 1)).toEqual({ signals: [["wink", "hop"]], at: [0, 0] });
});

test("three is the most, and twins count as one", () => {
  const draft: Draft = { signals: [["wink"], ["hop"], ["wink"]], at: [0, 0] };
  expect([canAdd(WINK), canAdd(draft)]).toEqual([true, false]);
  expect(agreed(draft)).toEqual([["wink"], ["hop"]]);
});
