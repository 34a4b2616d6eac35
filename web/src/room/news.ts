import type { View } from "../messages";
import { t } from "../text";
import { formerSelf, isHost, isUnderWay, ownTable, playerWith, sittersOf } from "../view/players";
import { gameKey } from "../view/tables";
import { whenYouPlay } from "../view/turns";

const isWatching = (view: View) => !ownTable(view) && view.phase !== "lobby";

function leaverOf(before: View, view: View) {
  if (!isUnderWay(view) || gameKey(before) !== gameKey(view)) return undefined;
  return sittersOf(before).find(({ id, bot }) => !bot && !playerWith(view, id));
}

/** What changed for this player between two views, if it would otherwise go unnoticed. */
export function newsFor(before: View | null, view: View): string | undefined {
  if (before?.practice && !view.practice && view.phase === "huddle") return t("room.news.forReal");
  const gone = before && leaverOf(before, view);
  if (gone) return t("room.news.left", { name: gone.name });
  if (view.you === null) return undefined;
  if (isWatching(view) && !(before && isWatching(before)) && !formerSelf(view)) {
    // Where people take turns, a watcher need ask for nothing.
    return whenYouPlay(view) ?? t("room.news.watching");
  }
  if (!before || !isHost(view) || isHost(before)) return undefined;
  const absent = playerWith(view, view.absent_host);
  return absent ? t("room.news.standIn", { name: absent.name }) : t("room.news.host");
}
