import { beforeAll, expect, test } from "vitest";
import type { Frame } from "../../messages";
import { viewOf } from "../../play/state/testing";
import { loadWords } from "../../text";
import { caption } from "./caption";

beforeAll(() => loadWords("replay"));

test.each([
  [0, "The cards are dealt"],
  [60_000, "Last orders: the pot is put away"],
])("a frame at %d ms that nobody caused", (at, words) => {
  const frame = { at, seat: null, move: null, events: [] } as unknown as Frame;
  expect(caption(viewOf(), frame)).toBe(words);
});
