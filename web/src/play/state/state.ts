/** All that the table knows, as a pure function of what the server has said. */

import type {
  Announcement,
  Command,
  GestureName,
  Kind,
  MoveId,
  Purse,
  Refused,
  Seat,
  Swapped,
  Team,
  Timer,
  View,
} from "../../messages";
import { canGesture } from "../../view/seats";
import {
  alike,
  type Card,
  type Cards,
  exchange,
  holds,
  NO_CARDS,
  refresh,
  replace,
  settle,
} from "./cards";

const NOTICE_MS = 3500;
// A tie-break's rules must be learnt in the middle of play, after a verdict.
const TIE_BREAK_NOTICE_MS = 10_000;

/** Nothing half done, and nothing left to explain. */
export const IDLE = { aim: null, picked: null, padOpen: false, notice: null };

/** A move that was sent and has no answer yet. */
export interface Sent {
  id: MoveId;
  move: Command["do"];
  /** A `doubtful` swap, by the claws or out of turn, is not shown before it has happened. */
  swap?: { give: Card; take: Card; doubtful: boolean; lost?: Flash };
}

export type Flash =
  | { is: "refused"; why: Refused["why"]; move: Command["do"] }
  | { is: "lost"; to: Seat }
  /** `washed` is a new Ocean that took the card which the player was after. */
  | { is: "new_ocean" | "washed" | "too_slow" }
  | { is: "tie_break"; out: Team[] };

/** A stretch of time on the page's own clock. */
export interface Span {
  endsAt: number;
  totalMs: number;
}

/** When the turn ends by itself. Without a tide it is told only as a warning, near the end. */
export interface Deadline extends Span {
  is: "tide" | "hurry" | "last_look";
  heldBy?: Seat | null;
}

export interface Play {
  view: View;
  /** As the server has them. `shown` adds the swaps that are on their way. */
  cards: Cards;
  sent: Sent[];
  fumbles: { seat: Seat; take: Kind; endsAt: number }[];
  notice: (Flash & { endsAt: number }) | null;
  timer: Span | null;
  deadline: Deadline | null;
  /** The tide put the player's cards down. The turn ends with that, so it is never shown. */
  swept: boolean;
  /** The server has been told that a card is lifted. */
  holding: boolean;
  mayCallAt: number;
  mayAccuseAt: number;

  // What the player is in the middle of.
  picked: Card | null;
  /** A finger is on a card, and has not yet picked or dropped it. */
  touching: boolean;
  aim: Seat | null;
  sources: Purse[];
  padOpen: boolean;
  /** The last gestures that the player made on purpose. */
  gestured: { steps: GestureName[] } | null;
}

export function begin(view: View, now: number): Play {
  const empty: Play = {
    view,
    cards: NO_CARDS,
    sent: [],
    fumbles: [],
    notice: null,
    timer: null,
    deadline: null,
    swept: false,
    holding: false,
    mayCallAt: 0,
    mayAccuseAt: 0,
    picked: null,
    touching: false,
    aim: null,
    sources: [],
    padOpen: false,
    gestured: null,
  };
  return hear(empty, view, view, now);
}

/** The cards to draw: a swap of the reader's shows at once, and is undone by losing its race. */
export const shown = ({ cards, sent }: Play): Cards =>
  sent.reduce(
    (so, { swap }) => (swap && !swap.doubtful ? exchange(so, swap.give, swap.take) : so),
    cards,
  );

/** A swap on its way has picked the cards up already. */
export const isDown = ({ view, sent, swept }: Play) =>
  view.seat !== null && view.done.includes(view.seat) && !swept && !sent.some(({ swap }) => swap);

export const tideOf = ({ deadline }: Play) => (deadline?.is === "tide" ? deadline : null);
export const warningOf = ({ deadline }: Play) => (deadline?.is === "tide" ? null : deadline);

export const running = <T extends { endsAt: number }>(span: T | null, now: number) =>
  span && span.endsAt > now ? span : null;

export const secondsUntil = (then: number, now: number) =>
  Math.max(0, Math.ceil((then - now) / 1000));

export const notify = (play: Play, notice: Flash, now: number, ms = NOTICE_MS): Play => ({
  ...play,
  notice: { ...notice, endsAt: now + ms },
});

const spanOf = ({ left_ms, total_ms }: Timer, now: number): Span => ({
  endsAt: now + left_ms,
  totalMs: total_ms,
});

function deadlineAfter(play: Play, news: Announcement, now: number): Deadline | null {
  if (news.is === "view" && (news.pause || news.claim || news.winner)) return null;
  if ("tide" in news && news.tide) return { is: "tide", ...spanOf(news.tide, now) };
  switch (news.is) {
    case "tide":
      return { is: "tide", endsAt: now + news.ms, totalMs: news.total_ms, heldBy: news.held_by };
    case "hurry":
    case "last_look":
      return { is: news.is, endsAt: now + news.ms, totalMs: news.ms };
    case "view":
      return news.seq === play.view.seq ? warningOf(play) : null;
    case "swapped":
    case "turned":
      return tideOf(play);
    case "resumed":
      return play.deadline?.is === "last_look" ? null : play.deadline;
    default:
      return play.deadline;
  }
}

function viewed(play: Play, last: View, now: number): Play {
  const { view } = play;
  const out = last.playing.filter((team) => !view.playing.includes(team));
  const narrowed = view.tie_break && (!last.tie_break || out.length > 0);
  return {
    ...(narrowed ? notify(play, { is: "tie_break", out }, now, TIE_BREAK_NOTICE_MS) : play),
    cards: settle(play.cards, view),
    timer: view.timer && spanOf(view.timer, now),
    fumbles: view.pause ? [] : play.fumbles,
    sources: view.claim ? play.sources : [],
    padOpen: play.padOpen && canGesture(view),
    mayCallAt: now + view.call_wait_ms,
    mayAccuseAt: now + view.accuse_wait_ms,
  };
}

/** `view` is the connection's, which has followed the news already. */
export function hear(before: Play, news: Announcement, view: View, now: number): Play {
  if (news.is === "gestured") return before;
  const answered = before.sent.find((sent) => sent.id === news.id);
  const play = {
    ...before,
    view,
    sent: before.sent.filter((sent) => sent !== answered),
    deadline: deadlineAfter(before, news, now),
  };
  switch (news.is) {
    case "view":
      return viewed(play, before.view, now);
    case "swapped":
      return swapped(play, news, answered, now);
    case "refused":
      return refused(play, news, answered, now);
    case "fumbling": {
      const others = play.fumbles.filter(({ seat }) => seat !== news.seat);
      const fumble = { seat: news.seat, take: news.take, endsAt: now + news.ms };
      return { ...play, fumbles: [...others, fumble] };
    }
    case "done": {
      if (news.seat !== view.seat) return play;
      const swept = !answered && !!view.settings.tide;
      // Or a card that was left lifted would hold up every turn.
      const dropped =
        swept &&
        play.picked &&
        notify({ ...play, picked: null, holding: false }, { is: "too_slow" }, now);
      return { ...(dropped || play), swept };
    }
    case "turned":
      // What was refused in the last turn would contradict this one.
      return {
        ...play,
        swept: false,
        holding: false,
        notice: play.notice?.is === "refused" ? null : play.notice,
      };
    case "new_ocean": {
      const fresh = { ...play, cards: refresh(play.cards, news.ocean, now) };
      // In a Frenzy it is no news: it is how every round begins.
      const unwanted = view.settings.sides && running(play.notice, now)?.is !== "too_slow";
      const told = unwanted ? notify(fresh, { is: "new_ocean" }, now) : fresh;
      return lose(told, play.cards.ocean, { is: "washed" }, now);
    }
    case "called":
      // The view that says so comes next, but a second tap may come sooner.
      return { ...play, ...IDLE, view: { ...play.view, call: news } };
    case "judged":
      return { ...play, ...IDLE };
    default:
      return play;
  }
}

function swapped(before: Play, news: Swapped, answered: Sent | undefined, now: number): Play {
  const { cards, sent, picked } = before;
  const fumbles = before.fumbles.filter(({ seat }) => seat !== news.seat);
  const play = { ...before, fumbles };
  if (news.seat === play.view.seat) {
    const give = alike(cards.hand, answered?.swap?.give ?? { id: -1, kind: news.give });
    const take = alike(cards.ocean, answered?.swap?.take ?? { id: -1, kind: news.take });
    return {
      ...play,
      cards: settle(give && take ? exchange(cards, give, take) : cards, play.view),
    };
  }
  // Of two alike, the other player gets the one that the reader has no finger on.
  const wanted = [picked, ...sent.map(({ swap }) => swap?.take)].map((card) => card?.id);
  const choices = cards.ocean.filter(({ kind }) => kind === news.take);
  const taken = choices.find(({ id }) => !wanted.includes(id)) ?? choices[0];
  if (!taken) return { ...play, cards: settle(cards, play.view) };
  const after = { ...play, cards: replace(cards, taken, news.give, news.seat, now) };
  return lose(after, [taken], { is: "lost", to: news.seat }, now);
}

/** These cards have left the Ocean. Whoever was after one is told why: now, or with the refusal. */
function lose(before: Play, gone: Card[], lost: Flash, now: number): Play {
  const sent = before.sent.map((each) =>
    each.swap && holds(gone, each.swap.take) ? { ...each, swap: { ...each.swap, lost } } : each,
  );
  const play = { ...before, sent };
  return play.picked && holds(gone, play.picked)
    ? notify({ ...play, picked: null }, lost, now)
    : play;
}

function refused(play: Play, { why, id }: Refused, answered: Sent | undefined, now: number): Play {
  // Only a gesture goes without an id. A refusal with a stranger's id is another section's.
  const move = id === undefined ? "gesture" : answered?.move;
  if (!move) return play;
  // The Ocean that the player passed on has gone, which is all that they wanted.
  if (move === "done" && why === "stale") return play;
  return notify(
    play,
    (why === "gone" && answered?.swap?.lost) || { is: "refused", why, move },
    now,
  );
}

/** How long until the table changes by the clock alone, or null if it will not. */
export function nextTickMs(play: Play, now: number): number | null {
  const counted = [play.mayCallAt, play.mayAccuseAt];
  if (play.view.pause === "countdown" && play.timer) counted.push(play.timer.endsAt);
  const waits = [
    ...counted.map((then) => (then > now ? (then - now) % 1000 || 1000 : 0)),
    ...[play.notice, ...play.fumbles].map((span) => (span ? span.endsAt - now : 0)),
  ].filter((ms) => ms > 0);
  return waits.length ? Math.min(...waits) : null;
}
