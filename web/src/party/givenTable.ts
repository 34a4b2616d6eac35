/** A TV that is given to one table. The server forgets that at each reconnect, so its tab keeps it. */

import { useEffect } from "preact/hooks";
import { recall, remember } from "../browser/storage";
import type { View } from "../messages";
import type { InRoom } from "../net/ask";

export const givenTable = ({ code }: View) =>
  Number(recall(`table.${code}`, "sessionStorage")) || null;

export const giveTable = ({ code }: View, table: number | null) =>
  remember(`table.${code}`, table === null ? null : `${table}`, "sessionStorage");

/** Before the deal, such a TV tells everybody where to go. */
export const showsAllTables = (view: View) =>
  view.you === null && view.tables.length > 0 && !givenTable(view);

export function useGivenTable({ view, ask }: InRoom, live: boolean): void {
  const table = view.you === null ? givenTable(view) : null;
  const exists = view.tables.some(({ number }) => number === table);
  useEffect(() => void (live && exists && ask({ do: "watch", table })), [live, exists]);
}
