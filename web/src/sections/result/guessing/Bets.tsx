/** Real faces have no gesture to name, so watchers bet on who holds four alike. */

import { useEffect, useMemo } from "preact/hooks";
import { Icon } from "../../../art/Icon";
import { TeamBadge } from "../../../art/TeamBadge";
import type { Bettor, View } from "../../../messages";
import type { InRoom } from "../../../net/ask";
import { Button } from "../../../parts/controls";
import { toast } from "../../../parts/NoticeBar";
import { Name } from "../../../parts/Person";
import { t } from "../../../text";
import { membersOf } from "../../../view/players";
import { nameAt } from "../../../view/seats";
import { useLeftMs } from "../../../view/timer";

const TICK_MS = 250;
const MOST_BETTORS = 3;

export const mayBet = ({ playing, gesturing }: View) =>
  playing.some((team) => !gesturing.includes(team));

export function BetPad({ view, ask, heardAt }: InRoom & { heardAt: number }) {
  const timer = useMemo(() => {
    const left_ms = view.bet_wait_ms - (performance.now() - heardAt);
    return { left_ms, total_ms: view.bet_wait_ms };
  }, [view]);
  const wait = Math.ceil(useLeftMs({ timer, pause: null }, TICK_MS) / 1000);
  const last = view.bets.at(-1);
  return (
    <>
      <div class="places">
        {view.playing.flatMap((team) =>
          membersOf(view, team).map((player) => (
            <Button
              key={player.id}
              aria-disabled={wait > 0}
              onClick={() => wait > 0 || ask({ do: "bet", seat: player.seat })}
            >
              <TeamBadge team={team} />
              <Name of={player} />
            </Button>
          )),
        )}
      </div>
      <p class="bet-status">
        <b role="status">
          {last && t("result.bet.placed", { name: nameAt(view, last), count: view.bets.length })}
        </b>{" "}
        {wait > 0 && <span role="timer">{t("result.bet.wait", { count: wait })}</span>}
      </p>
      <p class="soft">{t("result.bet.how")}</p>
    </>
  );
}

const tally = ({ right, wrong, points }: Bettor) => t("result.bet.tally", { right, wrong, points });

/** A bettor hears how they did as soon as it is known, whichever page of the ending is open. */
export function useBetsTold({ reveal, you }: View): void {
  const own = reveal?.bets.find(({ player }) => player === you);
  useEffect(() => void (own && toast(`${t("result.bet.own")} ${tally(own)}`, "news")), [!own]);
}

/** The reader's, and the best. */
export function BetResults({ bets, you }: { bets: Bettor[]; you: number | null }) {
  const shown = [...bets]
    .sort((a, b) => Number(b.player === you) - Number(a.player === you) || b.points - a.points)
    .slice(0, MOST_BETTORS);
  return (
    <section class="pool">
      <h2>
        <Icon name="eye" /> {t("result.bets")}
      </h2>
      <ol class="evening">
        {shown.map((bettor) => (
          <li key={bettor.player}>
            <b>
              <bdi>{bettor.player === you ? t("result.you") : bettor.name}</bdi>
            </b>{" "}
            {tally(bettor)}
          </li>
        ))}
      </ol>
    </section>
  );
}
