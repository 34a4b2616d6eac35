/** The TV's demonstration: a record, and a caption for each part of it. */

import type { Move, Seat } from "../../messages";
import type { Spot } from "../../play/ui/Table";
import type { Scene } from "../../playback/scenes";
import type words from "../../text/en/tutorial";
import { AVATARS, NAMES } from "./lessons";

const made = (at: number, seat: Seat, move: Move) => ({ at, seat, ...move });

export const RECORD = {
  format: 1,
  hands: { A1: [1, 1, 4, 9], A2: [2, 3, 7, 10], B1: [5, 6, 6, 6], B2: [2, 8, 8, 11] },
  ocean: [1, 1, 6, 8],
  draw: [3, 5, 7, 10, 2, 4, 9, 11],
  pot: 3,
  names: { A1: "Sandy", A2: NAMES.partner, B1: NAMES.rival, B2: "Gill" },
  avatars: AVATARS,
  signals: [
    { at: 0, team: "A", signals: [["wink"]] },
    { at: 0, team: "B", signals: [["wave"]] },
  ],
  moves: [
    made(7000, "A1", { do: "swap", give: 4, take: 1 }),
    made(9500, "A1", { do: "swap", give: 9, take: 1 }),
    made(17_500, "A1", { do: "gesture", gesture: "wink" }),
    made(19_500, "A1", { do: "gesture", gesture: "wink" }),
    made(22_500, "A2", { do: "accuse", target: "A1" }),
    made(30_000, "B1", { do: "swap", give: 5, take: 6 }),
    made(32_000, "B1", { do: "gesture", gesture: "wave" }),
    made(33_500, "B1", { do: "gesture", gesture: "wave" }),
    made(36_000, "A2", { do: "accuse", target: "B1" }),
  ],
};

export interface Caption {
  at: number;
  saying: Extract<keyof typeof words, `show.${string}`>;
  spots: Spot[];
}

export const CAPTIONS: Caption[] = [
  { at: 0, saying: "show.teams", spots: ["seat:A1", "seat:A2"] },
  { at: 5000, saying: "show.swap", spots: ["ocean:1", "seat:A1"] },
  { at: 11_500, saying: "show.crabs", spots: ["seat:A1"] },
  { at: 16_000, saying: "show.signal", spots: ["seat:A1"] },
  { at: 21_500, saying: "show.call", spots: ["seat:A2"] },
  { at: 28_500, saying: "show.rival", spots: ["seat:B1"] },
  { at: 35_000, saying: "show.steal", spots: ["seat:A2"] },
  { at: 42_000, saying: "show.end", spots: ["pot"] },
];
export const LENGTH_MS = 48_000;

export interface Beat {
  caption: Caption;
  scene: Scene;
  /** Whether the scene is new, or only the caption. */
  acts: boolean;
  ms: number;
}

/** A beat for each scene and for each caption, in the order of their times. */
export function beatsOf(scenes: Scene[]): Beat[] {
  const starts = [...scenes.map(({ frame }) => frame.at), ...CAPTIONS.map(({ at }) => at)];
  const times = [...new Set(starts)].sort((a, b) => a - b);
  return times.map((at, index) => {
    const scene = scenes.filter(({ frame }) => frame.at <= at).at(-1) as Scene;
    const caption = CAPTIONS.filter((each) => each.at <= at).at(-1) as Caption;
    return {
      caption,
      scene,
      acts: scene.frame.at === at,
      ms: (times[index + 1] ?? LENGTH_MS) - at,
    };
  });
}
