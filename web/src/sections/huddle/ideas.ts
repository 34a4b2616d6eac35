import { GESTURES, type View } from "../../messages";
import { keysOf, t } from "../../text";
import type english from "../../text/en/faces";

type Idea = Extract<keyof typeof english, `idea.${string}`>;

/**
 * The team's one suggestion. The server deals it a secret number below twelve, and each game turns to
 * the next dozen ideas. A video call keeps to the first dozen, which all show on a webcam.
 */
export function ideaOf({ idea, game, settings }: View): string {
  const ideas = keysOf("faces").filter((key): key is Idea => key.startsWith("idea."));
  const skipped = settings.video_call ? 0 : (game - 1) * GESTURES.length;
  return t(`faces.${ideas[(skipped + idea) % ideas.length] ?? "idea.ear"}`);
}
