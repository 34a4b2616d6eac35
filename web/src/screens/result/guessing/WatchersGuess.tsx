import { useState } from "preact/hooks";
import type { InRoom } from "../../../net/ask";
import { Button } from "../../../parts/controls";
import { Sheet } from "../../../parts/Sheet";
import { t } from "../../../text";
import { whenYouPlay } from "../../../view/turns";
import { Ranking } from "../standings/Ranking";
import { GuessPad, guessable } from "./GuessPad";

const AUDIENCE_ROWS = 7;

/** A watcher's button at the table. */
export function WatchersGuess({ view, ask }: InRoom) {
  const [open, setOpen] = useState(false);
  const teams = guessable(view);
  const made = teams.filter((team) => view.guesses[team]).length;
  if (teams.length === 0) return null;
  const close = () => setOpen(false);
  const footer = (
    <Button look="primary" icon="eye" onClick={close}>
      {t("result.watchOn")}
    </Button>
  );
  return (
    <>
      <Button
        look={made < teams.length ? "sunny guess" : "guess"}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t("result.guess", { made, teams: teams.length })}
      </Button>
      {open && (
        <Sheet title={t("result.guessTitle")} onClose={close} footer={footer}>
          <GuessPad view={view} ask={ask} />
          <p class="soft">
            {t("result.guessHow")} <b>{whenYouPlay(view)}</b>
          </p>
          {view.audience.length > 0 && (
            <>
              <h3>{t("result.audience")}</h3>
              <Ranking rows={view.audience} you={view.you} most={AUDIENCE_ROWS} />
            </>
          )}
        </Sheet>
      )}
    </>
  );
}
