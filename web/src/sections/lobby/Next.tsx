/** The foot of the lobby: the host's ways to start, and what the others can do meanwhile. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { isNovice } from "../../browser/profile";
import { recall } from "../../browser/storage";
import { disarm } from "../../browser/strayInput";
import type { View } from "../../messages";
import type { InRoom } from "../../net/ask";
import { Button } from "../../parts/controls";
import { useRoomy } from "../../parts/Tabs";
import { t } from "../../text";
import { gameOf } from "../../view/match";
import { isHost, isLearning, mayStart, nameOf, playerWith, someOf } from "../../view/players";
import { everyTable } from "../../view/tables";
import { nextIn, whenYouPlay } from "../../view/turns";

const MOST_NAMED = 5;
const MOST_LEARNERS_NAMED = 2;

/** Why the reader has no seat, if that is so. */
function unseated(view: View): string | undefined {
  const me = playerWith(view, view.you);
  if (!me || me.seat) return undefined;
  return whenYouPlay(view) ?? t(view.chairs?.free ? "lobby.watching" : "lobby.full");
}

function readiness(view: View): string {
  const learners = view.players.filter((player) => isLearning(view, player)).map(nameOf);
  if (learners.length > 0) {
    const names = someOf(learners, MOST_LEARNERS_NAMED);
    return t("lobby.learning", { names, count: learners.length });
  }
  const bots = everyTable(view).flatMap(({ chairs }) => chairs?.missing ?? []).length;
  return bots ? t("lobby.botsFill", { count: bots }) : t("lobby.allSeated");
}

function Starting({ view, ask }: InRoom) {
  const people = view.players.filter(({ seat, bot }) => seat && !bot);
  const mostAreNew = people.filter(({ novice }) => novice).length > people.length / 2;
  // No clock runs while people read the rules or change chairs.
  const wait = view.game === 0 || view.settings.faces;
  const status = useRef<HTMLParagraphElement>(null);
  // A guest who arrives can make the buttons trade sizes under the host's finger.
  useLayoutEffect(() => () => disarm(status.current?.parentElement), [mostAreNew]);
  return (
    <>
      <p ref={status} role="status">
        {unseated(view) ?? readiness(view)}
      </p>
      <Button
        look={mostAreNew ? "primary big practise" : "practise"}
        onClick={() => ask({ do: "start", practice: true })}
      >
        {t("common.practice")}
      </Button>
      <Button
        look={mostAreNew ? "start" : "primary big start"}
        onClick={() => ask({ do: "start", wait })}
      >
        {gameOf(view) ?? t("common.start")}
      </Button>
    </>
  );
}

function Waiting({ view, learn }: { view: View; learn: () => void }) {
  const host = playerWith(view, view.host);
  const awaited = host ? t("lobby.waitStart", { name: host.name }) : t("lobby.waitPlayers");
  return (
    <>
      <p class="waiting" role="status">
        {unseated(view) ?? awaited}
      </p>
      {view.you !== null && isNovice() && (
        <Button look={recall("learned") ? "learn" : "sunny learn"} onClick={learn}>
          {t("common.learn")}
        </Button>
      )}
    </>
  );
}

export function Next({ view, ask, learn }: InRoom & { learn: () => void }) {
  const roomy = useRoomy();
  const coming = nextIn(view).map(nameOf);
  // A TV has nothing to start before somebody has come.
  const starts = mayStart(view) && view.players.length > 0;
  return (
    <footer class={starts ? "next starting" : "next"}>
      {starts ? <Starting view={view} ask={ask} /> : <Waiting view={view} learn={learn} />}
      {roomy && !isHost(view) && coming.length > 0 && (
        <p class="waiting">{t("lobby.nextIn", { names: someOf(coming, MOST_NAMED) })}</p>
      )}
    </footer>
  );
}
