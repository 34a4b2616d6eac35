/** Who sits where, as one reader sees the table. */

import type { Player, Seat, Side, Team, View } from "../messages";
import { nameOf, sittersOf } from "./players";

export const teamOf = (seat: Seat) => seat[0] as Team;
export const sideOf = (seat: Seat): Side => (seat[1] === "2" ? 2 : 1);

export const seatsOf = (view: View): Seat[] =>
  sittersOf(view)
    .map(({ seat }) => seat)
    .sort();
export const teamsOf = (view: View): Team[] => [...new Set(seatsOf(view).map(teamOf))];

export const playerAt = (view: View, seat: Seat): Player | undefined =>
  sittersOf(view).find((player) => player.seat === seat);
export function nameAt(view: View, seat: Seat): string {
  const player = playerAt(view, seat);
  return player ? nameOf(player) : seat;
}

export const isOurs = (view: View, team: Team | undefined) =>
  view.seat !== null && teamOf(view.seat) === team;
export const partnersOf = (view: View): Seat[] =>
  seatsOf(view).filter((seat) => seat !== view.seat && isOurs(view, teamOf(seat)));

export const isOut = (view: View, seat: Seat) => !view.playing.includes(teamOf(seat));
export const isPlaying = (view: View) => view.seat !== null && !isOut(view, view.seat);
export const canGesture = (view: View) =>
  isPlaying(view) && view.gesturing.some((team) => isOurs(view, team));

export const isMoving = ({ seat, pause, movers }: View) =>
  seat !== null && pause === null && movers.includes(seat);

export const isClaiming = (view: View) => view.phase === "claim" && isOurs(view, view.claim?.team);

/** The reader's own side is the near one. */
export const nearSide = (view: View): Side => (view.seat ? sideOf(view.seat) : 1);

export type BenchName = "far" | "near";

/**
 * One side of the table, left to right. The near one starts halfway through the teams, so that
 * partners sit diagonally and a signal has to cross the table.
 */
export function benchOf(view: View, bench: BenchName): Seat[] {
  const near = bench === "near";
  const seats = seatsOf(view).filter((seat) => (sideOf(seat) === nearSide(view)) === near);
  const teams = teamsOf(view);
  const first = near ? seats.findIndex((seat) => teamOf(seat) === teams[teams.length >> 1]) : 0;
  return [...seats.slice(first), ...seats.slice(0, first)];
}

/** How many chairs wide a team is: two for a team of three. */
export const widthOf = (view: View, team: Team): number =>
  seatsOf(view).filter((seat) => teamOf(seat) === team && sideOf(seat) === 1).length;

/** Whether that side of the table swaps, now or when the pause ends. */
export const isOnTurn = (view: View, bench: BenchName) =>
  benchOf(view, bench).some((seat) => view.movers.includes(seat));

/** The reader's device is in one room with a TV that shows its table all the time. */
export const isNearTv = ({ you, settings, screens, tables }: View) =>
  you !== null &&
  settings.faces &&
  !settings.video_call &&
  tables.length === 0 &&
  screens.some((screen) => screen.connected);
