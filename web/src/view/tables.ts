/** A room with several tables. */

import type { View } from "../messages";

/** Differs between any two games. The lobby is one place for all tables. */
export const gameKey = ({ game, table, phase }: View) => `${game} ${phase === "lobby" ? 0 : table}`;

/** The game in view is over, but one at another table has yet to be added to the standings. */
export const awaitsOthers = ({ phase, tables }: View) =>
  phase === "over" && tables.some(({ record }) => !record);
