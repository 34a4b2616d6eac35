/** For tests: a seat at a table whose clock and server are in the test's hands. */

import {
  type Announcement,
  type Command,
  DEFAULT_SETTINGS,
  EMPTY_VIEW,
  type Kind,
  type Refused,
  type Seat,
  type View,
} from "../../messages";
import { follow } from "../../net/follow";
import { PLAIN_PLAYER } from "../../view/players";
import { sideOf, teamOf } from "../../view/seats";
import type { Card, Row } from "./cards";
import { holdTide, type Intent, intend } from "./intents";
import { begin, hear, type Play, shown } from "./state";

const NAMES = ["Ana", "Ben", "Cleo", "Dev", "Esme", "Femi"];

/** The turn of the side that the sitter is not on. */
export const THEIR_TURN: Partial<View> = { side: 2, movers: ["A2", "B2"] };

export const TIDE = { tide: { left_ms: 3000, total_ms: 3500 } };
export const NO_TIDE = { settings: { ...DEFAULT_SETTINGS, tide: null } };
export const FRENZY: Partial<View> = {
  ...TIDE,
  settings: { ...DEFAULT_SETTINGS, sides: false },
  movers: ["A1", "A2", "B1", "B2"],
};

export function viewOf(
  changes: Partial<View> = {},
  seats: Seat[] = ["A1", "A2", "B1", "B2"],
): View {
  const teams = [...new Set(seats.map(teamOf))];
  return {
    ...EMPTY_VIEW,
    ...{ seq: 1, game: 1, phase: "swap", you: 0, seat: "A1" },
    ...{ signals: [["wink"]], code: "BCDFGH", host: 0 },
    players: seats.map((seat, id) => ({
      ...PLAIN_PLAYER,
      id,
      seat,
      avatar: id,
      name: NAMES[id] ?? seat,
    })),
    ...{ gesturing: teams, playing: teams, movers: seats.filter((seat) => sideOf(seat) === 1) },
    ...{ tokens: Object.fromEntries(teams.map((team) => [team, 4])), pot: 8, draw: 40 },
    ...{ hand: [1, 2, 3, 4], ocean: [5, 6, 7, 8] },
    ...changes,
  };
}

export class Sitter {
  now = 10_000;
  play: Play;
  /** The state before the last change. */
  before: Play;
  /** A move's id is its place here. */
  sent: Command[] = [];

  constructor(changes: Partial<View> = {}, seats?: Seat[]) {
    this.before = this.play = begin(viewOf(changes, seats), this.now);
  }

  private send = (command: Command) => String(this.sent.push(command) - 1);
  kinds = (row: Row): Kind[] => shown(this.play)[row].map(({ kind }) => kind);
  card = (row: Row, slot: number) => shown(this.play)[row][slot] as Card;

  does(intent: Intent): void {
    this.before = this.play;
    this.play = holdTide(intend(this.play, intent, this.now, this.send), this.send);
  }

  taps(row: Row, slot: number): void {
    this.does({ to: "pick", row, card: this.card(row, slot), at: this.now });
  }

  swaps(hand: number, ocean: number): void {
    this.taps("hand", hand);
    this.taps("ocean", ocean);
  }

  hears<News extends Announcement>(news: News): News {
    this.before = this.play;
    const heard = hear(this.play, news, follow(this.play.view, news), this.now);
    this.play = holdTide(heard, this.send);
    return news;
  }

  hearsSwap(seat: Seat, give: Kind, take: Kind, id?: string) {
    return this.hears({ is: "swapped", seq: this.play.view.seq + 1, seat, give, take, id });
  }

  hearsRefusal(why: Refused["why"], id?: string) {
    return this.hears({ is: "refused", why, detail: null, id });
  }

  sees(changes: Partial<View>) {
    return this.hears({ ...this.play.view, ...changes });
  }
}
