/** Somebody asks for a bot's seat, or to be who they were on another device. */

import { useState } from "preact/hooks";
import { Crab } from "../art/Crab";
import { go } from "../browser/route";
import { recoverQuestion } from "../menu/Players";
import type { Player, SeatRequest, View } from "../messages";
import type { InRoom } from "../net/ask";
import { Button } from "../parts/controls";
import { Notice } from "../parts/Notice";
import { Section } from "../parts/Section";
import { t } from "../text";
import { formerSelf, nameOf, ownRequest, playerWith } from "../view/players";
import { teamOf } from "../view/seats";
import { teamName } from "../view/teams";

function nameWith(view: View, id: number): string {
  const player = playerWith(view, id);
  return player ? nameOf(player) : "";
}

export function Requests({ view, ask }: InRoom) {
  const request = view.requests.find(({ deciders }) => deciders.some((id) => id === view.you));
  const own = ownRequest(view);
  const holder = formerSelf(view);
  return (
    <>
      {request && (
        <Decision key={`${request.player} ${request.as_player}`} {...{ view, ask, request }} />
      )}
      {own && (
        <Notice rank="news" words={waitingWords(view, own)}>
          {own.kind === "recover" && !own.deciders.length && <p>{t("room.waiting.owner")}</p>}
          <Button onClick={() => ask({ do: "answer", player: own.player, yes: false })}>
            {t("room.withdraw")}
          </Button>
        </Notice>
      )}
      {holder && <AreYou key={holder.id} {...{ view, ask, holder }} />}
    </>
  );
}

function waitingWords(view: View, { kind, as_player, deciders: [first, second] }: SeatRequest) {
  const holder = nameWith(view, as_player);
  if (kind === "take_over") return t("room.waiting.seat", { holder });
  if (first === as_player) return t("room.waiting.device");
  if (first === undefined || second !== undefined) return t("room.waiting.anybody", { holder });
  return t("room.waiting", { name: nameWith(view, first), holder });
}

function YesOrNo({ yes, answer }: { yes: string; answer: (yes: boolean) => void }) {
  return (
    <div class="row even">
      <Button onClick={() => answer(false)}>{t("room.deny")}</Button>
      <Button look="go" onClick={() => answer(true)}>
        {yes}
      </Button>
    </div>
  );
}

function Decision({ view, ask, request }: InRoom & { request: SeatRequest }) {
  const { player, as_player, seat, kind } = request;
  const names = {
    name: nameWith(view, player),
    holder: nameWith(view, as_player),
    team: seat ? teamName(view, teamOf(seat)) : "",
  };
  return (
    <Notice rank="request" words={t(kind === "recover" ? "room.asksToBe" : "room.request", names)}>
      <p>{t(`room.request.${as_player === view.you ? "own" : kind}`, names)}</p>
      <YesOrNo yes={t("room.allow")} answer={(yes) => ask({ do: "answer", player, yes })} />
    </Notice>
  );
}

/** Somebody who has joined again under the same name need not look for their old place. */
function AreYou({ view, ask, holder }: InRoom & { holder: Player }) {
  const [answered, setAnswered] = useState(false);
  if (answered || ownRequest(view)) return null;
  async function answer(yes: boolean) {
    setAnswered(!yes || (await ask({ do: "recover", player: holder.id })));
  }
  return (
    <Notice rank="request" words={t("room.areYou", { name: holder.name })}>
      <p>{recoverQuestion(view, holder)}</p>
      <YesOrNo yes={t("menu.ask.recover")} answer={answer} />
    </Notice>
  );
}

/** All that somebody sees of a locked or full room until they are known again. */
export function AtTheDoor({ view, ask }: InRoom) {
  const title = t("room.welcomeBack");
  return (
    <Section class="section centred" title={title}>
      <Crab avatar={playerWith(view, view.you)?.avatar ?? 0} gesture="wave" class="mascot" />
      <div class="panel stack">
        <h1>{title}</h1>
        <p>{t("room.atTheDoor")}</p>
        <Button look="quiet" onClick={() => ask({ do: "leave" }).then(() => go(""))}>
          {t("common.cancel")}
        </Button>
      </div>
    </Section>
  );
}
