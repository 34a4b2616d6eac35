import { useState } from "preact/hooks";
import type { Settings } from "../messages";
import type { InRoom } from "../net/ask";
import { Question } from "../parts/Confirm";
import { Button, Choice } from "../parts/controls";
import { Sheet } from "../parts/Sheet";
import { t } from "../text";
import { hasPointsAtStake } from "../view/match";
import { NewMatch } from "./NewMatch";

export const MATCH_LENGTHS = [1, 3, 5] as const;

interface Props extends InRoom {
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
}

/** One game or a match, and with whom. */
export function MatchPick({ settings: { games, new_partners }, change, view, ask }: Props) {
  const inMatch = hasPointsAtStake(view);
  const [open, setOpen] = useState(false);
  const [givingUp, setGivingUp] = useState(false);
  const close = () => setOpen(false);
  const footer = (
    <>
      <NewMatch view={view} ask={ask} />
      <Button look="primary" onClick={close}>
        {t("room.dismiss")}
      </Button>
    </>
  );
  return (
    <>
      <Button look="match-pick" icon="crown" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("settings.games", { count: games })}
      </Button>
      {open && (
        <Sheet title={t("settings.match")} onClose={close} footer={footer}>
          <Choice
            legend={t("settings.setting.games")}
            values={MATCH_LENGTHS}
            chosen={games}
            draw={(count) => t("settings.games", { count })}
            onPick={(games) => (inMatch && games === 1 ? setGivingUp(true) : change({ games }))}
          />
          <Choice<"stay" | "change">
            legend={t("settings.partners")}
            values={["stay", "change"]}
            chosen={new_partners ? "change" : "stay"}
            draw={(way) => t(`settings.partners.${way}`)}
            onPick={(way) => change({ new_partners: way === "change" })}
          />
          <p class="soft">
            {t("settings.hint.games")} {t("settings.points")}
          </p>
        </Sheet>
      )}
      {givingUp && (
        <Question
          action={t("settings.giveUp")}
          question={t("settings.giveUp.sure")}
          onYes={() => change({ games: 1 })}
          close={() => setGivingUp(false)}
        />
      )}
    </>
  );
}
