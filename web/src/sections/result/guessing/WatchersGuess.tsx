import { useMemo, useState } from "preact/hooks";
import type { InRoom } from "../../../net/ask";
import { Button } from "../../../parts/controls";
import { Sheet } from "../../../parts/Sheet";
import { Tabs } from "../../../parts/Tabs";
import { t } from "../../../text";
import { whenYouPlay } from "../../../view/turns";
import { Ranking } from "../standings/Ranking";
import { BetPad, mayBet } from "./Bets";
import { GuessPad, guessable } from "./GuessPad";

const AUDIENCE_ROWS = 7;

/** A watcher's button at the table. */
export function WatchersGuess({ view, ask }: InRoom) {
  const [open, setOpen] = useState(false);
  const teams = guessable(view);
  const made = teams.filter((team) => view.guesses[team]).length;
  const heardAt = useMemo(() => performance.now(), [view]);
  if (teams.length === 0 && !mayBet(view)) return null;
  const guessing = teams.length > 0;
  const guesses = (
    <>
      <GuessPad view={view} ask={ask} />
      <p class="soft">{t("result.guessHow")}</p>
    </>
  );
  const panes = [
    guessing && { name: "guess", label: t("result.signals"), content: guesses },
    mayBet(view) && {
      name: "bet",
      label: t("result.bets"),
      content: <BetPad {...{ view, ask, heardAt }} />,
    },
  ].flatMap((pane) => pane || []);
  const close = () => setOpen(false);
  const footer = (
    <Button look="primary" icon="eye" onClick={close}>
      {t("result.watchOn")}
    </Button>
  );
  return (
    <>
      <Button
        look={made < teams.length || !guessing ? "sunny guess" : "guess"}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {guessing ? t("result.guess", { made, teams: teams.length }) : t("result.bet")}
      </Button>
      {open && (
        <Sheet
          title={t(guessing ? "result.guessTitle" : "result.bet.title")}
          onClose={close}
          footer={footer}
        >
          {panes.length > 1 ? <Tabs panes={panes} /> : panes[0]?.content}
          {whenYouPlay(view) && <b>{whenYouPlay(view)}</b>}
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
