/** The huddle of people in one room: where to sit, and a signal for real faces. Fetched on demand. */

import "./faces.css";
import { useState } from "preact/hooks";
import { Crab } from "../../art/Crab";
import { TeamBadge } from "../../art/TeamBadge";
import type { Seat, View } from "../../messages";
import type { InRoom } from "../../net/ask";
import { Button } from "../../parts/controls";
import { Fit } from "../../parts/Fit";
import { ReadyTick } from "../../parts/Person";
import { TextSheet } from "../../parts/TextSheet";
import { t } from "../../text";
import { realSignal, suggestionOf } from "../../view/ideas";
import { benchOf, nameAt, playerAt, teamOf } from "../../view/seats";
import { teamTitle } from "../../view/teams";

export function Seating({ view }: { view: View }) {
  // The TV's table, so that every device shows the same plan.
  const far = benchOf({ ...view, seat: null }, "far");
  const near = benchOf({ ...view, seat: null }, "near");
  const chair = (seat: Seat) => (
    <li key={seat} data-team={teamOf(seat)} class={seat === view.seat ? "own" : undefined}>
      <Crab avatar={playerAt(view, seat)?.avatar ?? 0} />
      <TeamBadge team={teamOf(seat)} />
      <Fit text={nameAt(view, seat)} />
      <span class="visually-hidden">{teamTitle(view, teamOf(seat))}</span>
      {view.ready.includes(seat) && <ReadyTick />}
    </li>
  );
  return (
    <div class="seating" style={{ "--chairs": Math.max(far.length, near.length) }}>
      <ol aria-label={t("faces.oneSide")}>{far.map(chair)}</ol>
      <p>{t("faces.sit")}</p>
      <ol aria-label={t("faces.otherSide")}>{near.map(chair)}</ol>
    </div>
  );
}

/** Ready accepts the suggestion, so partners cannot start with two signals. */
export function RealSignal({ view, ask }: InRoom) {
  const [typing, setTyping] = useState(false);
  const described = realSignal(view);
  return (
    <>
      <div class="idea" aria-live="polite">
        <small>{t("faces.ours")}</small>
        <Fit text={described ?? suggestionOf(view).text} />
      </div>
      <div class="row even idea-tools">
        <Button look="quiet" onClick={() => ask({ do: "suggest" })}>
          {t("huddle.suggest")}
        </Button>
        <Button look="quiet" aria-haspopup="dialog" onClick={() => setTyping(true)}>
          {t("faces.type")}
        </Button>
      </div>
      {typing && (
        <TextSheet
          title={t("faces.ours")}
          hint={t("faces.typeHow")}
          initial={described ?? ""}
          save={(text) => ask({ do: "describe", text })}
          close={() => setTyping(false)}
        />
      )}
    </>
  );
}
