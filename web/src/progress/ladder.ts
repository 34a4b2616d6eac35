/** A ladder of bot rivals. A game counts for what it was, wherever it was started from. */

import { recall, remember } from "../browser/storage";
import { DEFAULT_SETTINGS, type Settings, type View } from "../messages";
import { soloSettings } from "../settings/solo";
import { isOurs, teamOf } from "../view/seats";

/** From the bottom up. Each is against one pair of bots. */
export const LADDER = {
  puddle: { bots: "easy", sides: true, wild: false },
  shallows: { bots: "normal", sides: true, wild: false },
  surf: { bots: "normal", sides: false, wild: false },
  reef: { bots: "hard", sides: true, wild: false },
  wreck: { bots: "hard", sides: true, wild: true },
  abyss: { bots: "expert", sides: true, wild: false },
} as const satisfies Record<string, Partial<Settings>>;

export type Rung = keyof typeof LADDER;
export const RUNGS = Object.keys(LADDER) as Rung[];

export const rungSettings = (rung: Rung): Partial<Settings> => ({
  ...soloSettings(LADDER[rung]),
  ...LADDER[rung],
});

/** The rung that the reader has just won on, if any. */
export function rungWon(view: View): Rung | undefined {
  const { settings, reveal, winner } = view;
  if (!winner || !isOurs(view, winner) || view.match) return undefined;
  const rivals = (reveal?.cast ?? view.players).filter(
    ({ seat }) => seat && teamOf(seat) !== winner,
  );
  if (rivals.length !== 2 || settings.pot < DEFAULT_SETTINGS.pot) return undefined;
  return RUNGS.find((rung) => {
    const { bots, sides, wild } = LADDER[rung];
    const alike = settings.sides === sides && settings.wild === wild;
    return alike && rivals.every(({ level }) => level === bots);
  });
}

export const beaten = (): Rung[] => RUNGS.filter((rung) => recall(`ladder.${rung}`));

/** At the moment of the win, as the player may leave before the result. */
export function noteRungWon(view: View): void {
  const rung = rungWon(view);
  if (rung) remember(`ladder.${rung}`, "won");
}

/** The lowest that is still to be won. None at the top. */
export const nextRung = (won: Rung[]) => RUNGS.find((rung) => !won.includes(rung));

export function forgetLadder(): void {
  for (const rung of RUNGS) remember(`ladder.${rung}`, null);
}
