/** The games that were played on this device. They are kept nowhere else. */

import { recall, remember } from "../browser/storage";
import type { Level, Player, View } from "../messages";
import { recordDays } from "../net/api";
import { nameOf, ownTable } from "../view/players";
import { teamOf } from "../view/seats";

export const GAMES_KEPT = 50;
const DAY_MS = 86_400_000;

export interface PastGame {
  record: string;
  at: number;
  /** When the server drops the record, if it has said. */
  expires?: number;
  won: boolean;
  /** The reader's team's tokens, and then the best rival's. */
  tokens: [number, number];
  partners: string[];
  rivals: string[];
  champion: boolean;
  /** The rivals' level, in a game alone with bots. */
  alone?: Level;
}

const isWhole = (game: Partial<PastGame> | null) =>
  typeof game?.record === "string" &&
  Number.isFinite(game.at) &&
  [game.tokens, game.partners, game.rivals].every(Array.isArray);

/** The latest first. */
export function pastGames(): PastGame[] {
  try {
    return JSON.parse(recall("games") ?? "[]").filter(isWhole);
  } catch {
    return [];
  }
}

/** The rivals' level, if the reader has just played with nobody but built-in bots. */
export function levelAlone({ reveal, you }: View): Level | undefined {
  const team = reveal?.cast.find(({ id }) => id === you)?.seat?.[0];
  const others = reveal?.cast.filter(({ id }) => id !== you) ?? [];
  if (!team || !others.every(({ level }) => level)) return undefined;
  return others.find(({ seat }) => seat?.[0] !== team)?.level ?? undefined;
}

/** Once, however often its result is drawn. Watching is not playing. */
export function noteGame(view: View): void {
  const { reveal, you, tokens } = view;
  const seat = reveal?.cast.find(({ id }) => id === you)?.seat;
  const known = pastGames();
  const champion = !!view.match?.champions.some((id) => id === you);
  const [latest, ...older] = known;
  // With several tables the champion is known later, and may be watching another by then.
  if (champion && latest && ownTable(view) && (!seat || latest.record === reveal?.record)) {
    remember("games", JSON.stringify([{ ...latest, champion }, ...older]));
    return;
  }
  if (!reveal || !seat || known.some(({ record }) => record === reveal.record)) return;
  const team = teamOf(seat);
  const isPartner = (player: Player) => player.seat?.[0] === team;
  const others = reveal.cast.filter(({ id }) => id !== you);
  const theirs = Object.entries(tokens).flatMap(([owner, count]) => (owner === team ? [] : count));
  const days = recordDays();
  const game: PastGame = {
    record: reveal.record,
    at: Date.now(),
    expires: days && Date.now() + days * DAY_MS,
    won: view.winner === team,
    tokens: [tokens[team] ?? 0, Math.max(...theirs)],
    partners: others.filter(isPartner).map(nameOf),
    rivals: others.filter((player) => !isPartner(player)).map(nameOf),
    champion,
    alone: levelAlone(view),
  };
  remember("games", JSON.stringify([game, ...known].slice(0, GAMES_KEPT)));
}

export const forgetGames = () => remember("games", null);
