/** Whose gestures a screen reader speaks. The choice lasts through rematches and reloads. */

import { recall, remember } from "../../browser/storage";
import type { Seat, View } from "../../messages";
import { sittersOf } from "../../view/players";
import { partnersOf } from "../../view/seats";

/** A player's id, as seats change from game to game. */
export type Watch = "partner" | "nobody" | number;

const seatOf = (view: View, player: number) =>
  sittersOf(view).find(({ id }) => id === player)?.seat;

export function chosenWatch(view: View): Watch {
  const [code, choice] = recall("watch")?.split(" ") ?? [];
  if (choice === "nobody") return choice;
  return code === view.code && seatOf(view, Number(choice)) ? Number(choice) : "partner";
}

export const chooseWatch = (view: View, watch: Watch) => remember("watch", `${view.code} ${watch}`);

export function watchedSeats(view: View, watch: Watch): Seat[] {
  if (watch === "partner") return partnersOf(view);
  const seat = watch !== "nobody" && seatOf(view, watch);
  return seat ? [seat] : [];
}
