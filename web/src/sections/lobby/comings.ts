/** Who has come, gone or changed places, in words for a screen reader. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Player, View } from "../../messages";
import { t } from "../../text";
import { nameOf, playerWith } from "../../view/players";
import { teamOf } from "../../view/seats";
import { teamName } from "../../view/teams";

function change(view: View, player: Player, was: Player | undefined): string | [] {
  if (was && was.seat?.[0] === player.seat?.[0] && was.table === player.table) return [];
  const [name, own] = [nameOf(player), player.id === view.you];
  if (player.table && player.table !== view.table) {
    // Each arrival can reseat a few people at any table, and that is too much to listen to.
    return was ? [] : t("lobby.said.joinsTable", { name, number: player.table });
  }
  if (!player.seat) return own ? t("lobby.said.youWatch") : t("lobby.said.watches", { name });
  const team = teamName(view, teamOf(player.seat));
  if (!own) return t("lobby.said.joins", { name, team });
  const table = view.tables.length > 0 ? `${t("common.table", { number: view.table })}. ` : "";
  return table + t("lobby.said.youJoin", { team });
}

export function useComings(view: View) {
  const last = useRef(view);
  const [said, setSaid] = useState({ key: 0, words: "" });
  useEffect(() => {
    const before = last.current;
    last.current = view;
    const gone = before.players.filter(({ id }) => !playerWith(view, id));
    const words = [
      ...view.players.flatMap((player) => change(view, player, playerWith(before, player.id))),
      ...gone.map((player) => t("lobby.said.left", { name: nameOf(player) })),
    ].join(" ");
    if (words) setSaid(({ key }) => ({ key: key + 1, words }));
  }, [view]);
  return said;
}
