import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, EMPTY_VIEW, GESTURES } from "../../messages";
import { keysOf, LANGUAGES, type Language, loadWords, speak } from "../../text";
import { ideaOf } from "./ideas";

test("partners get the same idea, whatever their languages", async () => {
  await loadWords("faces");
  const english = keysOf("faces");
  for (const language of Object.keys(LANGUAGES) as Language[]) {
    await speak(language);
    expect(keysOf("faces")).toEqual(english);
  }
});

test.each([
  [false, 36],
  [true, 12],
])("with video_call %s, three games have %i ideas", async (video_call, count) => {
  await loadWords("faces");
  const settings = { ...DEFAULT_SETTINGS, video_call };
  const ideas = [1, 2, 3].flatMap((game) =>
    GESTURES.map((_, idea) => ideaOf({ ...EMPTY_VIEW, settings, game, idea })),
  );
  expect(new Set(ideas).size).toBe(count);
});
