import { LEVELS, type Settings, type View } from "../messages";
import { isHost } from "../view/players";
import { isOurs } from "../view/seats";
import { levelAlone, pastGames } from "./pastGames";

export type Easier = Pick<Settings, "bots"> & { relaxed?: true };

/** What to offer after a second loss in a row, alone against bots of one level. */
export function easierFor(view: View): Easier | undefined {
  const level = levelAlone(view);
  if (!level || !isHost(view) || view.match || isOurs(view, view.winner ?? undefined)) return;
  const before = pastGames().find(({ alone, record }) => alone && record !== view.reveal?.record);
  if (before?.alone !== level || before.won) return;
  const bots = LEVELS[LEVELS.indexOf(level) - 1];
  if (bots) return { bots };
  // The easiest bots can still be slowed down.
  return view.settings.relaxed ? undefined : { bots: level, relaxed: true };
}
