/** Who is in the room. */

import {
  BOT_NAMES,
  MAX_NAME_LETTERS,
  type Player,
  type Seat,
  type Team,
  type View,
} from "../messages";
import { listOf, t } from "../text";

/** A built-in bot's name in the reader's language. The table may have put a number after it. */
export function botName(name: string): string {
  const own = BOT_NAMES.find((each) => each === name.split(" ")[0]);
  return own ? name.replace(own, t(`crabs.bot${own}`)) : name;
}

export const nameOf = ({ name, level }: Player) => (level ? botName(name) : name);

/** "Ana, Ben and 12 more". */
export function someOf(names: string[], most: number): string {
  if (names.length <= most) return listOf(names);
  const named = names.slice(0, most - 1);
  return listOf([...named, t("common.more", { count: names.length - named.length })]);
}

export const isHost = (view: View) => view.you !== null && view.you === view.host;
/** The host, or the host's TV. */
export const mayStart = (view: View) => isHost(view) || view.may_start;
export const playerWith = (view: View, id: number | null) =>
  view.players.find((player) => player.id === id);
export const watchersOf = (view: View) => view.players.filter((player) => player.seat === null);

/** Those at the table in view. The same seats are other people's at the room's other tables. */
export const sittersOf = ({ players, table }: View) =>
  players.filter(
    (player): player is Player & { seat: Seat } => !!player.seat && player.table === table,
  );

/** The reader's own, whichever table is in view. Null for a watcher and a TV. */
export const ownTable = (view: View) => playerWith(view, view.you)?.table ?? null;

/** A team's players, in the order of their seats. */
export const membersOf = (view: View, team: Team) =>
  sittersOf(view)
    .filter(({ seat }) => seat[0] === team)
    .sort((a, b) => a.seat.localeCompare(b.seat));

export const isUnderWay = ({ phase }: View) => phase !== "lobby" && phase !== "over";

/** The tutorial is open only in the lobby. */
export const isLearning = ({ phase }: View, player: Player) =>
  phase === "lobby" && player.learning && player.connected;

const unnumbered = (name: string) => name.replace(/ \d+$/, "").toLowerCase();

/** The table numbers a name that is taken, and may cut it short to make room for the number. */
function isNumbered({ name }: Player, after: Player): boolean {
  const stem = unnumbered(name);
  if (stem.length === name.length) return false;
  const first = unnumbered(after.name);
  return name.length < MAX_NAME_LETTERS ? first === stem : first.startsWith(stem);
}

/** Whether the reader may ask to be `holder`. Somebody who is here is offered only by their name. */
export function mayRecover(view: View, holder: Player): boolean {
  const me = playerWith(view, view.you);
  if (!me || me === holder || holder.bot || (view.seat && isUnderWay(view))) return false;
  return !holder.connected || isNumbered(me, holder);
}

/** The player whom the reader probably is, having joined again under the same name. */
export function formerSelf(view: View): Player | undefined {
  const me = playerWith(view, view.you);
  return view.players.find((each) => me && mayRecover(view, each) && isNumbered(me, each));
}

export const ownRequest = ({ requests, you }: View) =>
  requests.find(({ player }) => player === you);

/** What is true of a player at a table that is in no room. */
export const PLAIN_PLAYER = {
  table: 1,
  bot: false,
  level: null,
  connected: true,
  minded: false,
  queued: false,
  wins: 0,
  slow_tide: false,
  novice: false,
  learning: false,
} satisfies Partial<Player>;
