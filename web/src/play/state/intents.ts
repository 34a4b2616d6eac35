/**
 * What a player means, whether by finger, mouse or key, and the moves that come of it.
 * A move is sent even if it looks hopeless: only the server knows the rules and the time.
 */

import {
  GESTURES,
  type GestureName,
  type Move,
  type Pause,
  type Purse,
  type Reach,
  type Seat,
  type View,
} from "../../messages";
import { canGesture, isMoving } from "../../view/seats";
import { alike, type Card, holds, type Row } from "./cards";
import { IDLE, isDown, notify, type Play, type Sent, shown, tideOf } from "./state";

// A finger that is on its way cannot be stopped this fast, so it was after the card before.
export const GLANCE_MS = 400;
// The same for four new cards, which take this long to land and to be seen.
export const NEW_OCEAN_GLANCE_MS = 800;

export type Intent =
  /** `at` is when the finger came down on the card. */
  | { to: "pick"; row: Row; card: Card; at: number }
  | { to: "drag"; give: Card; take: Card; at: number }
  | { to: "point" | "call"; seat: Seat }
  | { to: "gesture"; steps: GestureName[] }
  /** `luck` is from 0 up to 1. */
  | { to: "decoy"; luck: number }
  | { to: "source"; purse: Purse }
  | { to: "touch"; touching: boolean }
  | { to: "done" | "unpause" | "pad" | "confirm" | "cancel" };

export type Act = (intent: Intent) => void;
type Send = (command: Move | Pause | Reach) => string;

/** What is left in a purse once the claim so far is taken from it. */
export const leftIn = ({ view, sources }: Play, purse: Purse): number =>
  (purse === "pot" ? view.pot : (view.tokens[purse] ?? 0)) -
  sources.filter((source) => source === purse).length;

export const isClaimFull = ({ view, sources }: Play) => sources.length === view.claim?.count;

/** Gestures that no partner can take for a signal, and no opponent for a habit. */
export function decoys(view: View): GestureName[] {
  const taken = [...view.signals.flat(), ...((view.seat && view.habits[view.seat]) ?? [])];
  return GESTURES.filter((gesture) => !taken.includes(gesture));
}

/** After every change: tells the server when a card is lifted or put back, so that the tide waits. */
export function holdTide(play: Play, send: Send): Play {
  const { picked, touching, holding, view } = play;
  const running = !!tideOf(play) && isMoving(view);
  const lifted = running && (touching || !!picked);
  if (lifted === holding) return play;
  if (running) send({ do: "reach", lifted });
  return { ...play, holding: lifted };
}

export function intend(play: Play, intent: Intent, now: number, send: Send): Play {
  const { view } = play;
  const move = (from: Play, made: Move | Pause, swap?: Sent["swap"]): Play => ({
    ...from,
    sent: [...from.sent, { id: send(made), move: made.do, swap }],
  });
  const idle = { ...play, ...IDLE };

  /** Does `then` with the Ocean card that the finger was after, if somebody has not got it. */
  const aimAt = (card: Card, at: number, swaps: boolean, then: (take: Card) => Play): Play => {
    const { ocean } = shown(play);
    const { arrival } = card;
    // Only to pick a new card costs nothing, and in a Frenzy the quickest gets it.
    const glance = swaps && !arrival?.seat ? NEW_OCEAN_GLANCE_MS : GLANCE_MS;
    const meant = arrival && at - arrival.at < glance ? arrival.replaced : card;
    const take = alike(ocean, meant);
    if (take) return then(take);
    const rival = ocean.find((each) => each.arrival?.replaced.id === meant.id)?.arrival?.seat;
    return notify(idle, rival ? { is: "lost", to: rival } : { is: "washed" }, now);
  };

  const swap = (give: Card, take: Card): Play => {
    const doubtful = view.claws === view.seat || !isMoving(view);
    // At the server a swap ends the hold by itself.
    return move(
      { ...idle, touching: false, holding: false },
      { do: "swap", give: give.kind, take: take.kind },
      { give, take, doubtful },
    );
  };

  const accuse = (target: Seat): Play => {
    // The second half of a double tap would only earn a refusal on top of the verdict.
    const repeat = view.call?.caller === view.seat || play.sent.some((s) => s.move === "accuse");
    return repeat ? play : move(idle, { do: "accuse", target });
  };

  const gesture = (steps: GestureName[]): Play => {
    for (const step of steps) send({ do: "gesture", gesture: step });
    return { ...play, padOpen: false, gestured: { steps } };
  };

  if (intent.to === "unpause") return move(idle, { do: "pause", paused: false });
  if (view.seat === null) return play;
  switch (intent.to) {
    case "pick": {
      const { row, card, at } = intent;
      const { picked } = play;
      const other = picked && holds(shown(play)[row === "hand" ? "ocean" : "hand"], picked);
      const pick = (next: Card): Play => {
        if (other) return row === "hand" ? swap(next, picked) : swap(picked, next);
        return picked?.id === next.id ? idle : { ...idle, picked: next };
      };
      return row === "hand" ? pick(card) : aimAt(card, at, !!other, pick);
    }
    case "touch":
      return { ...play, touching: intent.touching };
    case "drag":
      return aimAt(intent.take, intent.at, true, (take) => swap(intent.give, take));
    case "done":
      return move(idle, { do: isDown(play) ? "resume" : "done" });
    case "point":
      if (intent.seat === view.seat) return intend(play, { to: "pad" }, now, send);
      return view.claim ? play : { ...idle, aim: intent.seat };
    case "call":
      return accuse(intent.seat);
    case "source": {
      const fits = !isClaimFull(play) && leftIn(play, intent.purse) > 0;
      return fits ? { ...play, sources: [...play.sources, intent.purse] } : play;
    }
    case "confirm":
      if (play.aim) return accuse(play.aim);
      if (!isClaimFull(play) || play.sent.some((sent) => sent.move === "claim")) return play;
      return move(play, { do: "claim", from: play.sources });
    case "cancel":
      return { ...idle, sources: [] };
    case "pad":
      return canGesture(view) ? { ...idle, padOpen: !play.padOpen } : play;
    case "gesture":
      return gesture(intent.steps);
    case "decoy": {
      const choices = decoys(view);
      const chosen = Math.floor(intent.luck * choices.length);
      return gesture(choices.slice(chosen, chosen + 1));
    }
  }
}
