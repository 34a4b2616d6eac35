/** The tutorial's games: stacked deals, and what the learner is to do with them. */

import type { Frame, GestureName, Kind, Move, Seat } from "../../messages";
import type { Spot } from "../../play/ui/Table";
import type words from "../../text/en/tutorial";

export type Saying = Exclude<keyof typeof words, "step" | `show.${string}`>;
export type Turn = readonly [seat: Seat, move: Move];

export const [LEARNER, PARTNER, RIVAL, RIVALS_PARTNER] = ["A1", "A2", "B1", "B2"] as const;
export const AVATARS = { A1: 4, A2: 1, B1: 3, B2: 7 };
export const NAMES = { partner: "Pearl", rival: "Rocky" };
export const [PIRATE, ASTRONAUT] = [1, 5];
const SIGNAL = "wink";

/** A record, but for its moves. Two calls leave three in the pot, so the claim can win the game. */
const DEAL = {
  format: 1,
  hands: { A1: [1, 1, 4, 9], A2: [1, 3, 3, 3], B1: [5, 6, 6, 6], B2: [2, 8, 8, 11] },
  ocean: [1, 3, 6, 8],
  draw: [5, 5, 5, 7, 10, 10, 10, 10, 2, 4, 7, 11],
  pot: 5,
  names: { A2: NAMES.partner, B1: NAMES.rival, B2: "Gill" },
  avatars: AVATARS,
  signals: [{ at: 0, team: "A", signals: [[SIGNAL]] }],
};

export interface Lesson {
  /** Said while the other crabs make their `moves`. */
  lead?: Saying;
  moves?: Turn[];
  task: Saying;
  /** Where to point, given the learner's hand. */
  spots(hand: Kind[]): Spot[];
  /** Whether the move, which the referee has allowed, is the one asked for. */
  passes(move: Move, after: Frame): boolean;
  /** Made again and again while the learner thinks, as a real player would. */
  nag?: readonly [Seat, GestureName];
  /** The other crabs' answer, and what is said over it or over the verdict. */
  reply?: Turn[];
  praise?: Saying;
  /** Said last. */
  tip?: Saying;
  /** The tide rises, and puts the learner's cards down. */
  tide?: true;
  /** Said of a call that was right, but not what the lesson is after. */
  hasty?: Saying;
  /** The call in `moves` waits for the learner's call back. */
  holdsCall?: true;
}

export interface Course {
  deal: typeof DEAL & { sides?: boolean };
  lessons: Lesson[];
  title: Saying;
  welcome: Saying;
  passed: Saying;
  farewell: Saying;
}

const swap = (give: Kind, take: Kind): Move => ({ do: "swap", give, take });
const accuse = (target: Seat): Move => ({ do: "accuse", target });
const gesture = (name: GestureName): Move => ({ do: "gesture", gesture: name });
const DONE: Move = { do: "done" };

const collects = (kind: Kind, count: number): Pick<Lesson, "spots" | "passes"> => ({
  spots: (hand) => [
    ...hand.filter((held) => held !== kind).map((held): Spot => `hand:${held}`),
    `ocean:${kind}`,
  ],
  passes: (_, after) => after.hands[LEARNER]?.filter((held) => held === kind).length === count,
});
const signals: Pick<Lesson, "spots" | "passes"> = {
  spots: () => ["signal"],
  passes: (_, after) => after.signal,
};
const accuses = (target: Seat, ...spots: Spot[]): Pick<Lesson, "spots" | "passes"> => ({
  spots: () => spots,
  passes: (move) => move.do === "accuse" && move.target === target,
});

const waits: Pick<Lesson, "spots" | "passes" | "tide"> = {
  spots: () => [],
  passes: (move) => move.do === "done",
  tide: true,
};

const LESSONS: Lesson[] = [
  { moves: [[RIVAL, DONE]], task: "swap", ...collects(PIRATE, 3) },
  { task: "tide", ...waits },
  {
    lead: "theirTurn",
    moves: [
      [RIVALS_PARTNER, swap(11, 8)],
      [PARTNER, swap(PIRATE, 3)],
      [RIVAL, gesture("scratch")],
      [RIVALS_PARTNER, DONE],
      [PARTNER, DONE],
    ],
    task: "fourth",
    ...collects(PIRATE, 4),
  },
  { task: "signal", ...signals, reply: [[PARTNER, accuse(LEARNER)]], praise: "called" },
  {
    lead: "watchPartner",
    moves: [
      [PARTNER, gesture("yawn")],
      [RIVALS_PARTNER, gesture("hop")],
      [PARTNER, gesture("bubble")],
      [PARTNER, gesture(SIGNAL)],
    ],
    task: "call",
    ...accuses(PARTNER, "call"),
    nag: [PARTNER, SIGNAL],
    praise: "scored",
  },
  {
    lead: "watchRival",
    moves: [
      [RIVALS_PARTNER, gesture("scratch")],
      [RIVAL, swap(ASTRONAUT, 6)],
      [RIVAL, gesture("wave")],
    ],
    task: "steal",
    ...accuses(RIVAL, `seat:${RIVAL}`, "confirm"),
    nag: [RIVAL, "wave"],
    praise: "stole",
    tip: "count",
  },
  { task: "again", ...collects(ASTRONAUT, 4) },
  {
    moves: [[PARTNER, gesture(SIGNAL)]],
    task: "both",
    ...signals,
    nag: [PARTNER, SIGNAL],
    hasty: "single",
  },
  {
    moves: [[PARTNER, accuse(LEARNER)]],
    holdsCall: true,
    task: "callBack",
    ...accuses(PARTNER, "call"),
  },
  {
    task: "claim",
    spots: () => ["claim", "confirm"],
    passes: (move) => move.do === "claim",
    praise: "claimed",
  },
];

export const CLASSIC: Course = {
  deal: DEAL,
  lessons: LESSONS,
  title: "title",
  welcome: "welcome",
  passed: "passed",
  farewell: "farewell",
};

export const FRENZY: Course = {
  deal: {
    ...DEAL,
    format: 2,
    sides: false,
    hands: { A1: [1, 1, 4, 9], A2: [2, 3, 3, 7], B1: [5, 6, 6, 10], B2: [2, 8, 8, 11] },
    draw: [2, 5, 1, 10, 4, 7, 9, 11],
  },
  lessons: [
    {
      lead: "noTurns",
      moves: [
        [RIVALS_PARTNER, swap(11, 8)],
        [RIVAL, swap(10, 6)],
        [PARTNER, swap(7, 3)],
      ],
      task: "grab",
      ...collects(PIRATE, 3),
    },
    {
      task: "wash",
      ...waits,
      reply: [
        [PARTNER, DONE],
        [RIVAL, DONE],
        [RIVALS_PARTNER, DONE],
      ],
    },
    { task: "fresh", ...collects(PIRATE, 4) },
    { task: "signal", ...signals, reply: [[PARTNER, accuse(LEARNER)]], praise: "called" },
  ],
  title: "frenzyTitle",
  welcome: "frenzyWelcome",
  passed: "frenzyPassed",
  farewell: "frenzyFarewell",
};
