/** With more people than seats: whose turn comes when. */

import type { Player, View } from "../messages";
import { t } from "../text";

/** How many games somebody has still to sit out, the one under way included. */
function wait({ turns, phase }: View, id: number | null): number | "next" | undefined {
  const turn = id === null ? undefined : turns[id];
  if (turn === undefined) return undefined;
  if (turn === 1) return "next";
  return phase === "lobby" || phase === "over" ? turn - 1 : turn;
}

/** A sentence for the reader, if people are taking turns. */
export function whenYouPlay(view: View): string | undefined {
  const count = wait(view, view.you);
  return count === "next" ? t("common.turn.next") : count ? t("common.turn", { count }) : undefined;
}

/** A few words beside a watcher's name. */
export function turnRemark(view: View, { id, seat }: Player): string | undefined {
  const count = seat ? undefined : wait(view, id);
  return count === "next" ? t("common.due.next") : count ? t("common.due", { count }) : undefined;
}

/** The watchers whose turn comes soonest. */
export function nextIn({ players, turns }: View): Player[] {
  const waiting = players.filter(({ id, seat }) => !seat && turns[id]);
  const soonest = Math.min(...waiting.map(({ id }) => turns[id] ?? 0));
  return waiting.filter(({ id }) => turns[id] === soonest);
}
