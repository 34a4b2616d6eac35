/** The arithmetic of the result. */

import type { Player, Reveal, Team, View } from "../../messages";
import { nameOf } from "../../view/players";
import { teamsOf } from "../../view/seats";

/** The winner first, since a tie-break leaves the tokens level. */
export function standings(view: View): Team[] {
  const rank = (team: Team) => (team === view.winner ? Infinity : (view.tokens[team] ?? 0));
  return teamsOf(view).sort((a, b) => rank(b) - rank(a));
}

/** Who has won how often since the room opened, the most wins first. */
export function evening(players: Player[]): [wins: number, names: string[]][] {
  const counts = new Set(players.map(({ wins }) => wins).filter((wins) => wins > 0));
  return [...counts]
    .sort((a, b) => b - a)
    .map((count) => [count, players.filter(({ wins }) => wins === count).map(nameOf)]);
}

/** Where each score lies in a chart of 100 by 100, with the deal on the left. */
export function scales({ scores, length_ms }: Reveal) {
  const counts = scores.flatMap(({ tokens }) => Object.values(tokens));
  const least = Math.min(...counts);
  const most = Math.max(...counts, least + 1);
  const length = Math.max(1, length_ms, ...scores.map(({ at }) => at));
  return {
    least,
    most,
    length,
    x: (at: number) => (100 * at) / length,
    y: (tokens: number) => (100 * (most - tokens)) / (most - least),
  };
}

/** The corners of a team's line: it keeps each score until the next, and the last until the end. */
export function steps({ scores, length_ms }: Reveal, team: Team): [at: number, tokens: number][] {
  return scores.flatMap(({ at, tokens }, index) => {
    const held = tokens[team] ?? 0;
    return [
      [at, held],
      [scores[index + 1]?.at ?? Math.max(at, length_ms), held],
    ];
  });
}
