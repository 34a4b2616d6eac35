import { muted } from "./mute";

// A phone on a table can be heard buzzing, so these too are for public events only.
const PATTERNS_MS = {
  turn: [35],
  called: [70, 40, 70],
  right: [30, 40, 30, 40, 90],
  wrong: [220],
  refused: [15, 30, 15],
};

export type Buzz = keyof typeof PATTERNS_MS;

export function buzz(name: Buzz): void {
  // Before the first tap a browser refuses, and says so in the console.
  if (muted.value || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(PATTERNS_MS[name]);
}
