import { expect, test } from "vitest";
import { viewOf } from "../play/state/testing";
import { newsFor } from "./news";

const GUEST = { you: 1, seat: "A2", phase: "lobby" } as const;

test("whoever has no seat when a game begins is told, once", () => {
  const watching = viewOf({ ...GUEST, seat: null, phase: "huddle" });
  expect(newsFor(viewOf(GUEST), watching)).toContain("You are watching");
  expect(newsFor(watching, watching)).toBeUndefined();
});

test("a stand-in is told that the role is on loan", () => {
  const standingIn = viewOf({ ...GUEST, host: 1, absent_host: 0 });
  expect(newsFor(viewOf(GUEST), standingIn)).toBe("You stand in as host until Ana is back.");
});
