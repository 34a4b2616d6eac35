/** All that follows a game, and the watchers' guesses that lead up to it. Fetched on demand. */

import { useEffect } from "preact/hooks";
import type { InRoom } from "../../net/ask";
import { noteGame } from "../../progress/pastGames";
import { cue } from "../../sound/cue";
import { isOurs } from "../../view/seats";
import { useBetsTold } from "./guessing/Bets";
import { Result } from "./Result";
import { Unmasking } from "./unmasking/Unmasking";

export { WatchersGuess } from "./guessing/WatchersGuess";

export function Ending({ view, ask }: InRoom) {
  const { unmasking, reveal, winner } = view;
  useEffect(() => cue(isOurs(view, winner ?? undefined) || !view.seat ? "win" : "lose"), []);
  useEffect(() => noteGame(view), [reveal?.record, view.match?.champions.length]);
  useBetsTold(view);
  if (!winner) return null;
  if (unmasking) return <Unmasking {...{ view, ask, unmasking, winner }} />;
  return reveal && <Result {...{ view, ask, reveal, winner }} />;
}
