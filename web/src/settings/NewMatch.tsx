import type { InRoom } from "../net/ask";
import { Confirm } from "../parts/Confirm";
import { t } from "../text";
import { hasPointsAtStake } from "../view/match";
import { isHost, isUnderWay } from "../view/players";

export function NewMatch({ view, ask }: InRoom) {
  const betweenGames = !isUnderWay(view) && view.tables_playing === 0;
  if (!isHost(view) || !betweenGames || !hasPointsAtStake(view)) return null;
  return (
    <Confirm
      action={t("settings.newMatch")}
      question={t("settings.newMatch.sure")}
      onYes={() => ask({ do: "new_match" })}
    />
  );
}
