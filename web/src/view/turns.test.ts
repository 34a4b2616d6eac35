import { expect, test } from "vitest";
import { EMPTY_VIEW, type Phase } from "../messages";
import { whenYouPlay } from "./turns";

test.each<[Phase, number, string]>([
  ["over", 1, "You play in the next game."],
  ["swap", 1, "You play in the next game."],
  ["lobby", 2, "You play after one more game."],
  ["swap", 2, "You play after 2 more games."],
])("in %s, turn %i reads: %s", (phase, turn, line) => {
  expect(whenYouPlay({ ...EMPTY_VIEW, phase, you: 7, turns: { 7: turn } })).toBe(line);
});
