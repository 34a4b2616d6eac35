// Made by scripts/generate_messages.py from src/crabpot/messages. Do not edit.

export const IMITATION_CRAB = 0;
export const KINDS = 13;
export const HAND_SIZE = 4;
export const TEAMS = ["A", "B", "C", "D", "E"] as const;
export const SEATS = ["A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3", "D1", "D2", "D3", "E1", "E2", "E3"] as const;
export const MIN_PLAYERS = 4;
export const LEVELS = ["easy", "normal", "hard", "expert"] as const;
export const MAX_TABLES = 4;
export const MAX_TITLE_LETTERS = 60;
export const RECONNECT_REASONS = ["restarting", "store_down", "busy", "too_fast", "too_big", "silent"] as const;
export const GESTURES = ["wink", "wave", "bubble", "shuffle", "hop", "snap", "yawn", "scratch", "shrug", "duck", "stare", "wobble"] as const;
export const MAX_SIGNALS = 3;
export const GESTURE_MS = 800;
export const CLAWED_GESTURE_MS = 1300;
export const SIGNAL_GAP_MS = 1500;
export const AVATARS = 12;
export const BOT_NAMES = ["Mussel", "Limpet", "Whelk", "Cockle", "Sprat", "Winkle", "Urchin", "Kelp", "Scallop", "Plankton"] as const;
export const MAX_NAME_LETTERS = 16;
export const MAX_WHISPER_LETTERS = 120;

export const DEFAULT_SETTINGS: Settings = {
  "wild": false,
  "window": 1500,
  "sides": true,
  "tokens": 4,
  "pot": 8,
  "side": null,
  "faces": false,
  "fresh_signals": false,
  "bots": "normal",
  "relaxed": false,
  "fair": true,
  "countdown": false,
  "last_look": true,
  "turn_seconds": 20,
  "tide": 3500,
  "huddle_seconds": 90,
  "verdict_ms": 2500,
  "games": 1,
  "new_partners": false,
  "rotation": true,
  "unmasking": true,
  "tables": 4,
  "video_call": false,
  "title": "",
  "starts_at": null
};

export const PRESETS = {"family": {"window": 3000, "fresh_signals": true, "bots": "easy", "relaxed": true, "verdict_ms": 4000}, "classic": {}, "cutthroat": {"wild": true, "window": 1000, "tokens": 2, "bots": "hard", "tide": 2500}} satisfies Record<string, Partial<Settings>>;

export const EMPTY_VIEW: View = {
  "is": "view",
  "seq": 0,
  "game": 0,
  "table": 1,
  "phase": "lobby",
  "you": null,
  "seat": null,
  "hand": [],
  "crabs": false,
  "signals": [],
  "habits": {},
  "whispers": [],
  "described": null,
  "described_idea": null,
  "idea": 0,
  "guesses": {},
  "bets": [],
  "review": null,
  "unread": [],
  "call_wait_ms": 0,
  "accuse_wait_ms": 0,
  "bet_wait_ms": 0,
  "devices": 0,
  "at_door": false,
  "may_start": false,
  "code": "",
  "code_hidden": false,
  "locked": false,
  "settings": DEFAULT_SETTINGS,
  "host": null,
  "absent_host": null,
  "players": [],
  "screens": [],
  "requests": [],
  "tables": [],
  "tables_playing": 0,
  "may_call_last_orders": false,
  "turns": {},
  "match": null,
  "audience": [],
  "chairs": null,
  "team_names": {},
  "waits_for": null,
  "ready": [],
  "gesturing": [],
  "practice": null,
  "side": 1,
  "movers": [],
  "tie_break": false,
  "playing": [],
  "winner": null,
  "tokens": {},
  "pot": 0,
  "ocean": [],
  "draw": 0,
  "discard": 0,
  "claws": null,
  "done": [],
  "pause": null,
  "timer": null,
  "tide": null,
  "last_orders": null,
  "call": null,
  "claim": null,
  "verdict": null,
  "reveal": null,
  "unmasking": null
};

export type Kind = number;

export type Team = "A" | "B" | "C" | "D" | "E";

export type Seat =
  | "A1"
  | "A2"
  | "A3"
  | "B1"
  | "B2"
  | "B3"
  | "C1"
  | "C2"
  | "C3"
  | "D1"
  | "D2"
  | "D3"
  | "E1"
  | "E2"
  | "E3";

export type Side = 1 | 2;

export type Purse = "pot" | "A" | "B" | "C" | "D" | "E";

export type Move = Swap | Done | Resume | Accuse | Claim | Gesture;

export type Refusal =
  | "over"
  | "out"
  | "paused"
  | "not_your_turn"
  | "not_in_hand"
  | "gone"
  | "bad_target"
  | "bad_claim";

export type Level = "easy" | "normal" | "hard" | "expert";

export type GestureName =
  | "wink"
  | "wave"
  | "bubble"
  | "shuffle"
  | "hop"
  | "snap"
  | "yawn"
  | "scratch"
  | "shrug"
  | "duck"
  | "stare"
  | "wobble";

export type Signal = GestureName[];

export type Phase = "lobby" | "huddle" | "swap" | "ask" | "claim" | "over";

export type PauseReason = "call" | "verdict" | "countdown" | "host" | "away";

export type Unread = "new_signals" | "minded" | "new_device" | "denied";

export type Slip =
  | "unsignalled"
  | "uncalled"
  | "broke"
  | "missed"
  | "read"
  | "ruled_out"
  | "unprompted";

export type Merit = "double" | "stole" | "called" | "passed" | "collected";

export type MoveId = string | number;

export type Command =
  | Join
  | Peek
  | Pong
  | Look
  | Watch
  | Guess
  | Bet
  | Swap
  | Done
  | Resume
  | Accuse
  | Claim
  | Gesture
  | Reach
  | Signals
  | Suggest
  | Whisper
  | Describe
  | Ready
  | Leave
  | Profile
  | Sit
  | Queue
  | NameTeam
  | TakeOver
  | Recover
  | Answer
  | ForgetDevices
  | Dismiss
  | Configure
  | AddBot
  | SetLevel
  | Shuffle
  | Kick
  | RemoveScreen
  | MakeHost
  | Pause
  | Lock
  | HideCode
  | End
  | NewMatch
  | Start
  | Skip
  | LastOrders;

export type TableRefusal =
  | "wait"
  | "stale"
  | "late"
  | "wrong_phase"
  | "real_faces"
  | "practice"
  | "not_joined"
  | "already_joined"
  | "not_host"
  | "not_seated"
  | "not_yours"
  | "no_player"
  | "seat_taken"
  | "bad_seat"
  | "bad_teams"
  | "bad_name"
  | "long_name"
  | "bad_whisper"
  | "bad_token"
  | "locked"
  | "full"
  | "bad_message"
  | "too_fast";

export type ClosingReason =
  | "replaced"
  | "kicked"
  | "left"
  | "locked"
  | "no_room"
  | "expired"
  | "damaged"
  | "restarting"
  | "store_down"
  | "busy"
  | "too_fast"
  | "too_big"
  | "silent"
  | "bad_origin";

export type GameEvent =
  | Dealt
  | Swapped
  | CardsDown
  | CardsUp
  | Turned
  | NewOcean
  | Called
  | Judged
  | WentOut
  | Won;

export type Announcement =
  | View
  | Welcome
  | Occasion
  | Ping
  | Refused
  | Noted
  | Closed
  | Gestured
  | Rehearsed
  | Fumbling
  | LastLook
  | Hurry
  | Tide
  | NewSignals
  | Dealt
  | Swapped
  | CardsDown
  | CardsUp
  | Turned
  | NewOcean
  | Called
  | Judged
  | WentOut
  | Won;

/** One card from the hand for one from the Ocean. */
export interface Swap {
  do: "swap";
  give: Kind;
  take: Kind;
}

/** Cards down. */
export interface Done {
  do: "done";
}

/** Cards up again. */
export interface Resume {
  do: "resume";
}

/** Say that `target` has crabs. Aimed at a partner, it is a call. */
export interface Accuse {
  do: "accuse";
  target: Seat;
}

/** Where the tokens for Double Crabs come from. */
export interface Claim {
  do: "claim";
  from: Purse[];
}

/** Seen by everybody, and read by no rule. */
export interface Gesture {
  do: "gesture";
  gesture: string;
}

/** First of all: with a `name`, with the `token` of an earlier welcome, or as a `screen`. */
export interface Join {
  do: "join";
  name?: string | null;
  token?: string | null;
  avatar?: number | null;
  screen?: boolean;
  bot?: boolean;
  novice?: boolean;
  key?: string | null;
  sponsor?: string | null;
}

/** Before a join: asks for the room's title and starting time. */
export interface Peek {
  do: "peek";
}

export interface Pong {
  do: "pong";
  id: number;
}

/** Asks for a view. */
export interface Look {
  do: "look";
}

/** Looks at another table. With null, at one's own or, for a screen, wherever the action is. */
export interface Watch {
  do: "watch";
  table: number | null;
}

/** At another team's signal. A watcher may during the game, and anybody just after it. */
export interface Guess {
  do: "guess";
  team: Team;
  signal: Signal;
}

/** A watcher bets that `seat` holds four alike right now. The reveal says who was right. */
export interface Bet {
  do: "bet";
  seat: Seat;
}

/** The sender has lifted a card, and the tide waits; or has put it back. */
export interface Reach {
  do: "reach";
  lifted?: boolean;
}

/** In the huddle: sets the team's signals. The sender's partners must accept them anew. */
export interface Signals {
  do: "signals";
  signals: Signal[];
}

/** In the huddle: has the table replace the team's signals with others of the same shape. */
export interface Suggest {
  do: "suggest";
}

/** In the huddle: a short message to the team. */
export interface Whisper {
  do: "whisper";
  text: string;
}

/** In the huddle: puts the team's real signal in words, for the team and then the reveal. */
export interface Describe {
  do: "describe";
  text: string;
  idea?: number | null;
}

/** Accepts the team's signals as they stand. */
export interface Ready {
  do: "ready";
}

/** For good. In a game, a bot takes the seat. */
export interface Leave {
  do: "leave";
}

/** Changes what the others see of the sender. */
export interface Profile {
  do: "profile";
  name?: string | null;
  avatar?: number | null;
  slow_tide?: boolean | null;
  learning?: boolean | null;
}

/** In the lobby: moves to a free seat, or with null stands up to watch. */
export interface Sit {
  do: "sit";
  seat: Seat | null;
  player?: number | null;
  table?: number | null;
}

/** A watcher says whether they want a seat in the next game. Latecomers start out so. */
export interface Queue {
  do: "queue";
  playing: boolean;
}

/** In the huddle: names the sender's team, for as long as it has the same players. */
export interface NameTeam {
  do: "name_team";
  name: string;
}

/** A watcher asks for a bot's seat. That team's people answer, or else the host. */
export interface TakeOver {
  do: "take_over";
  seat: Seat;
}

/** Asks to be `player`, or whoever has `seat`, from this device too. */
export interface Recover {
  do: "recover";
  seat?: Seat | null;
  player?: number | null;
}

/** Says yes or no to `player`'s request. A no to one's own withdraws it. */
export interface Answer {
  do: "answer";
  player: number;
  yes: boolean;
}

/** Shuts out those of the sender's devices that were added after this one. */
export interface ForgetDevices {
  do: "forget_devices";
}

/** The sender has seen all that the view holds as `unread`. */
export interface Dismiss {
  do: "dismiss";
}

/** Host, in the lobby: replaces the settings. A key left out gets its default. */
export interface Configure {
  do: "configure";
  settings: Settings;
}

/** Host, in the lobby: seats a bot, by default in the first free seat. */
export interface AddBot {
  do: "add_bot";
  seat?: Seat | null;
  level?: Level | null;
  table?: number;
}

/** Host, between games: sets one bot's level or, with no `player`, every bot's. */
export interface SetLevel {
  do: "set_level";
  level: Level;
  player?: number | null;
}

/** Host, in the lobby: draws the teams by lot. */
export interface Shuffle {
  do: "shuffle";
}

/** Host: removes a person or, in the lobby, a bot. */
export interface Kick {
  do: "kick";
  player: number;
}

/** Host: closes a screen, and voids its token. */
export interface RemoveScreen {
  do: "remove_screen";
  screen: number;
}

/** Host: hands the role to a person who is here. */
export interface MakeHost {
  do: "make_host";
  player: number;
}

/** Host: stops or restarts every clock of the game. */
export interface Pause {
  do: "pause";
  paused: boolean;
}

/** Host: a locked room admits only its own people. */
export interface Lock {
  do: "lock";
  locked: boolean;
}

/** Host: keeps the room's code off every screen, for streaming. */
export interface HideCode {
  do: "hide_code";
  hidden: boolean;
}

/** Host: back to the lobby, from the huddle, a game or its result. */
export interface End {
  do: "end";
}

/** Host, between games: gives the match up, with all its points, and goes to the lobby. */
export interface NewMatch {
  do: "new_match";
}

/** Host: bots fill the seats still needed and the huddle begins. After a game, a rematch. */
export interface Start {
  do: "start";
  wait?: boolean;
  practice?: boolean;
}

/** Host: ends the huddle, or moves the unmasking on by a step. */
export interface Skip {
  do: "skip";
}

/** Host, once a table has finished: the others have a minute left. */
export interface LastOrders {
  do: "last_orders";
}

export interface Dealt {
  is: "dealt";
  seq: number;
  id?: string | number;
}

export interface Swapped {
  is: "swapped";
  seq: number;
  seat: Seat;
  give: Kind;
  take: Kind;
  tide?: Timer;
  id?: string | number;
}

export interface CardsDown {
  is: "done";
  seq: number;
  seat: Seat;
  id?: string | number;
}

export interface CardsUp {
  is: "resumed";
  seq: number;
  seat: Seat;
  id?: string | number;
}

/** A turn starts, or the other side is asked. */
export interface Turned {
  is: "turned";
  seq: number;
  phase: "swap" | "ask";
  side: Side;
  done: Seat[];
  movers: Seat[];
  tide?: Timer;
  id?: string | number;
}

export interface NewOcean {
  is: "new_ocean";
  seq: number;
  ocean: Kind[];
  id?: string | number;
}

export interface Called {
  is: "called";
  seq: number;
  caller: Seat;
  target: Seat;
  id?: string | number;
}

/** An accusation, a call or a claim is settled. A hand that was shown is redrawn in secret. */
export interface Judged {
  is: "judged";
  seq: number;
  verdict: Verdict;
  id?: string | number;
}

export interface WentOut {
  is: "went_out";
  seq: number;
  team: Team;
  id?: string | number;
}

export interface Won {
  is: "won";
  seq: number;
  team: Team;
  id?: string | number;
}

/** Before the deal the game's keys are empty, zero or null. */
export interface View {
  is: "view";
  id?: string | number;
  seq: number;
  game: number;
  table: number;
  phase: Phase;
  you: number | null;
  seat: Seat | null;
  hand: Kind[];
  crabs: boolean;
  signals: Signal[];
  habits: Partial<Record<Seat, GestureName[]>>;
  whispers: Whispered[];
  described: string | null;
  described_idea: number | null;
  idea: number;
  guesses: Partial<Record<Team, Signal>>;
  bets: Seat[];
  review: Review | null;
  unread: Unread[];
  call_wait_ms: number;
  accuse_wait_ms: number;
  bet_wait_ms: number;
  devices: number;
  at_door: boolean;
  may_start: boolean;
  code: string;
  code_hidden: boolean;
  locked: boolean;
  settings: Settings;
  host: number | null;
  absent_host: number | null;
  players: Player[];
  screens: Screen[];
  requests: SeatRequest[];
  tables: TableSummary[];
  tables_playing: number;
  may_call_last_orders: boolean;
  turns: Partial<Record<number, number>>;
  match: Scoreboard | null;
  audience: Standing[];
  chairs: Chairs | null;
  team_names: Partial<Record<Team, string>>;
  waits_for: number | null;
  ready: Seat[];
  gesturing: Team[];
  practice: Practice | null;
  side: Side;
  movers: Seat[];
  tie_break: boolean;
  playing: Team[];
  winner: Team | null;
  tokens: Partial<Record<Team, number>>;
  pot: number;
  ocean: Kind[];
  draw: number;
  discard: number;
  claws: Seat | null;
  done: Seat[];
  pause: PauseReason | null;
  timer: Timer | null;
  tide: Timer | null;
  last_orders: Timer | null;
  call: OpenCall | null;
  claim: ClaimDue | null;
  verdict: Verdict | null;
  reveal: Reveal | null;
  unmasking: Unmasking | null;
}

export interface Welcome {
  is: "welcome";
  token: string;
  id?: string | number;
}

/** Answers a peek. A locked room tells neither. */
export interface Occasion {
  is: "occasion";
  title: string;
  starts_at: number | null;
  id?: string | number;
}

/** Answer with a pong that has this `id`. */
export interface Ping {
  is: "ping";
  id?: string | number;
}

export interface Refused {
  is: "refused";
  why: Refusal | TableRefusal;
  detail: string | null;
  cause?: ClosingReason;
  id?: string | number;
}

/** Answers a command that has an `id` and nothing to announce, or that is a repeat. */
export interface Noted {
  is: "noted";
  id?: string | number;
}

/** The last words on a socket. */
export interface Closed {
  is: "closed";
  why: ClosingReason;
  detail: string | null;
  by_owner?: boolean;
  signed_out?: boolean;
  id?: string | number;
}

/** On purpose or not. It has no number, so that nothing tells which. */
export interface Gestured {
  is: "gestured";
  seat: Seat;
  gesture: GestureName;
  id?: string | number;
}

/** A gesture made in the huddle, shown to the team alone. */
export interface Rehearsed {
  is: "rehearsed";
  seat: Seat;
  gesture: GestureName;
  id?: string | number;
}

/** The claws reach for a card, and get it in `ms` if it is still there. */
export interface Fumbling {
  is: "fumbling";
  seat: Seat;
  take: Kind;
  ms: number;
  id?: string | number;
}

/** The whole side is done. Unless one of them swaps or resumes, that counts in `ms`. */
export interface LastLook {
  is: "last_look";
  ms: number;
  id?: string | number;
}

/** In `ms` the table puts the side's cards down. A swap or a new turn calls that off. */
export interface Hurry {
  is: "hurry";
  ms: number;
  id?: string | number;
}

/** The turn now ends in `ms`, of a rise that takes `total_ms`. A pause calls that off. */
export interface Tide {
  is: "tide";
  ms: number;
  total_ms: number;
  held_by: Seat | null;
  id?: string | number;
}

/** To one team: the table has dealt it new signals, which the next view holds. */
export interface NewSignals {
  is: "new_signals";
  id?: string | number;
}

export interface Playback {
  wild: boolean;
  window: number;
  sides: boolean;
  names: Partial<Record<Seat, string>>;
  avatars: Partial<Record<Seat, number>>;
  bots: Seat[];
  signals: Partial<Record<Team, Signal[]>>;
  frames: Frame[];
}

/** Everybody in the room sees these; the host sets them between games. */
export interface Settings {
  wild: boolean;
  window: number;
  sides: boolean;
  tokens: number;
  pot: number;
  side: Side | null;
  faces: boolean;
  fresh_signals: boolean;
  bots: Level;
  relaxed: boolean;
  fair: boolean;
  countdown: boolean;
  last_look: boolean;
  turn_seconds: number;
  tide: number | null;
  huddle_seconds: number;
  verdict_ms: number;
  games: 1 | 3 | 5;
  new_partners: boolean;
  rotation: boolean;
  unmasking: boolean;
  tables: number;
  video_call: boolean;
  title: string;
  starts_at: number | null;
}

/** What the table is waiting out: the huddle, a call, a claim, a verdict, a countdown... */
export interface Timer {
  left_ms: number;
  total_ms: number;
}

export interface Verdict {
  findings: Finding[];
  payments: Payment[];
}

export interface Whispered {
  seat: Seat;
  text: string;
}

export interface Review {
  slips: Lesson[];
  merit: Lesson | null;
}

export interface Player {
  id: number;
  name: string;
  avatar: number;
  seat: Seat | null;
  table: number | null;
  bot: boolean;
  level: Level | null;
  connected: boolean;
  minded: boolean;
  queued: boolean;
  wins: number;
  slow_tide: boolean;
  novice: boolean;
  learning: boolean;
}

export interface Screen {
  id: number;
  connected: boolean;
  sponsor: number | null;
}

export interface SeatRequest {
  player: number;
  kind: "take_over" | "recover";
  as_player: number;
  seat: Seat | null;
  deciders: number[];
}

/** One of several tables. Its score is empty for somebody who is playing at another. */
export interface TableSummary {
  number: number;
  phase: Phase;
  chairs: Chairs | null;
  team_names: Partial<Record<Team, string>>;
  tokens: Partial<Record<Team, number>>;
  pot: number;
  winner: Team | null;
  record: string | null;
}

/** A match of several games. */
export interface Scoreboard {
  games: number;
  played: number;
  standings: Standing[];
  champions: number[];
  awards: Award[];
}

/** It keeps a name and a crab, since its player may have left. */
export interface Standing {
  player: number;
  name: string;
  avatar: number;
  bot: boolean;
  points: number;
  gained: number;
  bonus: number;
  games: number;
  wins: number;
  sat_out: number;
  score: number;
  place: number;
}

/** Where people can sit. */
export interface Chairs {
  rows: Seat[][];
  missing: Seat[];
  free: Seat | null;
  thirds: Partial<Record<Seat | "watcher", Seat[]>>;
  trio: Trio | null;
}

/** A round that does not count. It ends when every team has made a right call. */
export interface Practice {
  called: Team[];
}

export interface OpenCall {
  caller: Seat;
  target: Seat;
}

export interface ClaimDue {
  team: Team;
  count: number;
  endings: LastClaim[];
}

/** The story of a finished game. */
export interface Reveal {
  record: string;
  teams: Partial<Record<Team, TeamStory>>;
  scores: Score[];
  best_steal: Steal | null;
  cast: Player[];
  ending: Verdict[];
  length_ms: number;
  tie_break: boolean;
  last_orders: boolean;
  bets: Bettor[];
}

/** At step 0 everybody guesses, at step 1 `order[0]` is unmasked, and so on. */
export interface Unmasking {
  order: Team[];
  step: number;
}

/** The table after one move. The deal, and a call that runs out, have no `move`. */
export interface Frame {
  at: number;
  seat: Seat | null;
  move: Swap | Done | Resume | Accuse | Claim | Gesture | null;
  signal: boolean;
  refused: Refusal | null;
  events: GameEvent[];
  phase: Phase;
  side: Side;
  playing: Team[];
  winner: Team | null;
  tokens: Partial<Record<Team, number>>;
  pot: number;
  hands: Partial<Record<Seat, Kind[]>>;
  ocean: Kind[];
  draw: number;
  discard: number;
  claws: Seat | null;
  done: Seat[];
  movers: Seat[];
  tie_break: boolean;
  crabs: Seat[];
  call: OpenCall | null;
  claim: ClaimDue | null;
}

export interface Finding {
  accuser: Seat;
  target: Seat;
  right: boolean;
  hand: Kind[] | null;
}

/** One token. */
export interface Payment {
  payer: Purse;
  payee: Purse;
}

export interface Lesson {
  kind: Slip | Merit;
  at: number;
  other: Seat | null;
  ms: number;
  count: number;
  signal: Signal | null;
  stolen: boolean;
}

export interface Award {
  kind: "thief" | "lookout" | "daredevil" | "uncaught";
  players: number[];
  count: number;
  signal: Signal | null;
}

/** With 5, 7 or 9 players: the move that makes a team of three, so that no bot is needed. */
export interface Trio {
  mover: Seat;
  to: Seat;
}

/** A claim that would empty the pot. */
export interface LastClaim {
  sources: Purse[];
  winner: Team | null;
}

export interface TeamStory {
  signals: Signal[];
  given: number;
  missed: number;
  called: number;
  caught: number;
  steals: number;
  described: string | null;
  described_idea: number | null;
  guessers: Guesser[];
  moment: Moment | null;
}

export interface Score {
  at: number;
  tokens: Partial<Record<Team, number>>;
  pot: number;
}

export interface Steal {
  thief: Seat;
  victim: Seat;
  at: number;
  after_ms: number;
}

/** How a watcher's bets on one game came out. */
export interface Bettor {
  player: number;
  name: string;
  right: number;
  wrong: number;
  points: number;
}

/** Somebody who guessed a team's signal. */
export interface Guesser {
  player: number;
  name: string;
  signal: Signal;
  points: number;
  watching: boolean;
}

/** A stretch of the record worth seeing again. Times are ms since the deal. */
export interface Moment {
  kind: "stolen" | "missed" | "called";
  seat: Seat;
  by: Seat | null;
  signal: Signal | null;
  at: number;
  until: number;
}
