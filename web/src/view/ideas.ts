/** Suggested signals for real faces. They travel as numbers, since partners' languages may differ. */

import { GESTURES, type View } from "../messages";
import { keysOf, t } from "../text";
import type english from "../text/en/faces";

type Idea = Extract<keyof typeof english, `idea.${string}`>;

const ideas = () => keysOf("faces").filter((key): key is Idea => key.startsWith("idea."));

/**
 * The team's one suggestion. The server deals it a secret number below twelve, and each game turns to
 * the next dozen ideas. A video call keeps to the first dozen, which all show on a webcam.
 */
export function suggestionOf(view: View) {
  const skipped = view.settings.video_call ? 0 : (view.game - 1) * GESTURES.length;
  const idea = (skipped + view.idea) % ideas().length;
  return { idea, text: t(`faces.${ideas()[idea] ?? "idea.ear"}`) };
}

/** What a team agreed on: a suggestion in the reader's language, or else the team's own words. */
export function realSignal(team: Pick<View, "described" | "described_idea">): string | null {
  const idea = team.described_idea !== null && ideas()[team.described_idea];
  return idea ? t(`faces.${idea}`) : team.described;
}
