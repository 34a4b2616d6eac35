/** A browser lets sound start only from a tap or a key, and a phone stops it again on locking. */

import { Shared } from "../browser/shared";
import { muted } from "./mute";

let audio: AudioContext | undefined;

/** Undefined until it may sound. */
export const speaker = new Shared<AudioContext | undefined>(undefined);

const tell = () => speaker.set(audio?.state === "running" ? audio : undefined);

function wake(): void {
  if (muted.value || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  audio.onstatechange = tell;
  if (audio.state === "running") tell();
  else audio.resume().catch(() => {});
}

for (const event of ["pointerup", "click", "keydown"]) globalThis.addEventListener?.(event, wake);
