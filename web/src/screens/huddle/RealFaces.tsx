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
import { benchOf, nameAt, playerAt, teamOf } from "../../view/seats";
import { teamTitle } from "../../view/teams";
import { shuffledIdeas } from "./ideas";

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

export function RealSignal({ view: { described }, ask }: InRoom) {
  const [deck] = useState(shuffledIdeas);
  // Which idea is on show, and what the team had when it was dealt: a partner's choice replaces it.
  const [dealt, setDealt] = useState({ count: 0, over: null as string | null });
  const [typing, setTyping] = useState(false);
  const idea = t(deck[dealt.count % deck.length] ?? "faces.idea.ear");
  const agreed = described !== null && (described !== dealt.over || described === idea);
  const describe = async (text: string) => {
    const taken = await ask({ do: "describe", text });
    if (taken) setDealt((last) => ({ ...last, over: null }));
    return taken;
  };
  return (
    <>
      <div class="idea" data-agreed={agreed} aria-live="polite">
        <small>{t(agreed ? "faces.ours" : "faces.howAbout")}</small>
        <Fit text={agreed ? described : idea} />
      </div>
      <div class="row even idea-tools">
        <Button look="quiet" onClick={() => setDealt({ count: dealt.count + 1, over: described })}>
          {t("huddle.suggest")}
        </Button>
        <Button look="sunny" aria-disabled={agreed} onClick={() => agreed || describe(idea)}>
          {t("faces.take")}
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
          save={describe}
          close={() => setTyping(false)}
        />
      )}
    </>
  );
}
