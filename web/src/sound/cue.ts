import { shownWindow } from "../browser/floating";
import { muted } from "./mute";
import { speaker } from "./speaker";
import { sound } from "./synth";
import { type Cue, type Note, TUNES } from "./tunes";

export type { Cue };

// Five swaps in one instant are one sound, not one five times as loud.
const SAME_CUE_GAP_S = 0.04;
/** A hidden tab keeps quiet, but for what calls its player back to it. */
const SUMMONS: Cue[] = ["start", "deal", "go", "turn", "call"];

const lastPlayed = new Map<Cue, number>();
let hushed = false;

/** For a device in the same room as a TV, which then makes the sounds for all. It still buzzes. */
export function hush(on: boolean): void {
  hushed = on;
}

/** A sound that cannot play now is dropped, not kept for later. */
export function cue(name: Cue, withBuzz = false): void {
  const audio = speaker.value;
  // An iPhone cannot buzz, so it keeps the sounds that are about its own player.
  const standsIn = withBuzz && !navigator.vibrate;
  if (muted.value || (hushed && !standsIn) || !audio) return;
  if (shownWindow().document.hidden && !SUMMONS.includes(name)) return;
  if (audio.currentTime - (lastPlayed.get(name) ?? -1) < SAME_CUE_GAP_S) return;
  lastPlayed.set(name, audio.currentTime);
  for (const note of TUNES[name] as Note[]) sound(audio, note);
}
