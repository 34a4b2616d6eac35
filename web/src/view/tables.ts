/** A room with several tables. */

import type { TableSummary, View } from "../messages";

/** Differs between any two games. The lobby is one place for all tables. */
export const gameKey = ({ game, table, phase }: View) => `${game} ${phase === "lobby" ? 0 : table}`;

/** As much of a view of another table as its summary gives. */
export function viewAt(view: View, { number, record, ...summary }: TableSummary): View {
  return { ...view, ...summary, table: number, seat: number === view.table ? view.seat : null };
}

/** A view of each table, be there one or several. */
export const everyTable = (view: View): View[] =>
  view.tables.length ? view.tables.map((table) => viewAt(view, table)) : [view];

/** The game in view is over, but one at another table has yet to be added to the standings. */
export const awaitsOthers = ({ phase, tables }: View) =>
  phase === "over" && tables.some(({ record }) => !record);
