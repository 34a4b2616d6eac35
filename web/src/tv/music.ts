/** Plays the score a bar at a time, on the sound card's clock. */

import { sound } from "../sound/synth";
import { bar } from "./score";

// Under the table's own sounds, and under talk.
const LEVEL = 0.3;
const AHEAD_S = 0.25;
const FADE_S = 0.06;

/** It goes on from where a verdict or a new section stopped it. */
let bars = 0;

/** Returns the way to stop. */
export function playMusic(audio: AudioContext, tension: number): () => void {
  const volume = new GainNode(audio, { gain: LEVEL });
  volume.connect(audio.destination);
  let due = 0;
  let timer: ReturnType<typeof setTimeout>;
  function next() {
    const { notes, ms } = bar(bars++, tension);
    const start = Math.max(due, audio.currentTime);
    for (const note of notes) sound(audio, note, volume, start);
    due = start + ms / 1000;
    timer = setTimeout(next, 1000 * (due - audio.currentTime - AHEAD_S));
  }
  next();
  return () => {
    clearTimeout(timer);
    volume.gain.setTargetAtTime(0, audio.currentTime, FADE_S);
    setTimeout(() => volume.disconnect(), 1000 * (due - audio.currentTime));
  };
}
