/** The show that ends a game: everybody guesses, and then one team after another is given away. */

import "./unmasking.css";
import { TeamBadge } from "../../../art/TeamBadge";
import { toggling } from "../../../browser/strayInput";
import { Menu } from "../../../menu/Menu";
import type { Unmasking as Steps, Team, View } from "../../../messages";
import type { InRoom } from "../../../net/ask";
import { Button } from "../../../parts/controls";
import { Portrait } from "../../../parts/Person";
import { Section } from "../../../parts/Section";
import { t } from "../../../text";
import { mayStart, membersOf } from "../../../view/players";
import { isOurs } from "../../../view/seats";
import { teamTitle } from "../../../view/teams";
import { useLeftMs } from "../../../view/timer";
import { GuessPad, guessable } from "../guessing/GuessPad";
import { DISARMED_MS, Shower, winnerTitle } from "../Victory";
import { usePlayback } from "./recorded";
import { Unmasked } from "./Unmasked";

const FUSE_TICK_MS = 250;

export function Unmasking(props: InRoom & { unmasking: Steps; winner: Team }) {
  const { view, ask, unmasking, winner } = props;
  const { order, step } = unmasking;
  const { reveal } = view;
  const team = order[step - 1];
  const playback = usePlayback(reveal);
  const title = team ? teamTitle(view, team) : winnerTitle(view, winner);
  return (
    <Section
      key={!team}
      class={`section framed unmasking ${view.you === null ? "on-tv" : ""}`}
      title={title}
      phase="unmasking"
      disarmedMs={team ? undefined : DISARMED_MS}
    >
      <header class="topbar">
        <h1 key={step} class="shout pop">
          {title}
        </h1>
        <Menu view={view} ask={ask} />
      </header>
      {team && reveal ? (
        <Unmasked view={{ ...view, players: reveal.cast }} {...{ team, reveal, playback }} />
      ) : (
        <Guessing view={view} ask={ask} />
      )}
      {!team && (isOurs(view, winner) || !view.seat) && <Shower />}
      <footer class="next">
        <ol class="running-order" aria-label={t("result.runningOrder")}>
          {order.map((each, place) => (
            <li key={each} aria-current={each === team && "step"} data-done={place < step - 1}>
              <TeamBadge team={each} />
              <span class="visually-hidden">{teamTitle(view, each)}</span>
            </li>
          ))}
        </ol>
        <TimeLeft key={step} view={view} />
        {mayStart(view) && (
          <Button icon="skip" onClick={toggling(() => ask({ do: "skip" }))}>
            {t("result.skip")}
          </Button>
        )}
      </footer>
    </Section>
  );
}

function TimeLeft({ view }: { view: View }) {
  const left = useLeftMs(view, FUSE_TICK_MS);
  return (
    <div
      class="time-left"
      role="timer"
      aria-label={t("result.secondsLeft", { count: Math.ceil(left / 1000) })}
    >
      <i style={{ transform: `scaleX(${left / (view.timer?.total_ms || 1)})` }} />
    </div>
  );
}

function Guessing({ view, ask }: InRoom) {
  const rivals = view.unmasking?.order.filter((team) => !isOurs(view, team)) ?? [];
  const aloud = rivals.some((team) => !view.gesturing.includes(team));
  if (guessable(view).length > 0) {
    return (
      <section class="panel stack last-guess">
        <h2>{t(aloud ? "result.guessSome" : "result.guessNow")}</h2>
        <GuessPad view={view} ask={ask} />
      </section>
    );
  }
  return (
    <section class="suspects stack filling">
      <h2>{t(aloud ? "result.guessAloud" : "result.guessOnPhones")}</h2>
      <div class="huddles">
        {rivals.map((team) => (
          <div key={team} class="pool" data-team={team}>
            <TeamBadge team={team} />
            <ul class="portraits" aria-label={teamTitle(view, team)}>
              {membersOf(view, team).map((player) => (
                <Portrait key={player.id} player={player} mood="smug" />
              ))}
            </ul>
            <b class="shout" aria-hidden="true">
              ?
            </b>
          </div>
        ))}
      </div>
    </section>
  );
}
