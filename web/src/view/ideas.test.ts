import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, EMPTY_VIEW, GESTURES } from "../messages";
import { loadWords, speak } from "../text";
import { realSignal, suggestionOf } from "./ideas";

await loadWords("faces");

test("an accepted suggestion is read in the reader's language, and typed words as they are", async () => {
  const { text, idea } = suggestionOf({ ...EMPTY_VIEW, game: 1, idea: 0 });
  await speak("de");
  const german = suggestionOf({ ...EMPTY_VIEW, game: 1, idea: 0 }).text;
  expect(german).not.toBe(text);
  expect(realSignal({ described: text, described_idea: idea })).toBe(german);
  expect(realSignal({ described: text, described_idea: null })).toBe(text);
  expect(realSignal({ described: text, described_idea: 255 })).toBe(text);
});

test.each([
  [false, 36],
  [true, 12],
])("with video_call %s, three games have %i ideas", (video_call, count) => {
  const settings = { ...DEFAULT_SETTINGS, video_call };
  const ideas = [1, 2, 3].flatMap((game) =>
    GESTURES.map((_, idea) => suggestionOf({ ...EMPTY_VIEW, settings, game, idea }).text),
  );
  expect(new Set(ideas).size).toBe(count);
});
