/** After a game, on two pages: the game itself, and the standings if there are any. */

import "./result.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { replayUrl } from "../../browser/route";
import { toggling } from "../../browser/strayInput";
import { Menu } from "../../menu/Menu";
import type { Reveal, Team, View } from "../../messages";
import type { InRoom } from "../../net/ask";
import { Button } from "../../parts/controls";
import { Section } from "../../parts/Section";
import { Tabs, useRoomy } from "../../parts/Tabs";
import { useParty } from "../../party/useParty";
import { easierFor } from "../../progress/easier";
import { cue } from "../../sound/cue";
import { t } from "../../text";
import { mayStart, playerWith } from "../../view/players";
import { isOurs } from "../../view/seats";
import { awaitsOthers } from "../../view/tables";
import { whenYouPlay } from "../../view/turns";
import { Climb } from "./Climb";
import { Podium } from "./Podium";
import { Story, TeamSignals } from "./Reveal";
import { lessonsOf, Review } from "./review/Review";
import { hasStandings, Standings, standingsTitle } from "./standings/Standings";
import { DISARMED_MS, Shower, winnerTitle } from "./Victory";

/** Nobody is at hand to turn a TV's page. */
const TV_TURNS_AFTER_MS = 12_000;

type Props = InRoom & { reveal: Reveal; winner: Team };

export function Result({ view, ask, reveal, winner }: Props) {
  const { match, you, settings } = view;
  const [turned, setTurned] = useState<boolean>();
  const atOnce = !!match && (you !== null || settings.unmasking);
  const beyond = (turned ?? atOnce) && hasStandings(view);
  const crowning = beyond && !!match?.champions.length;
  useEffect(() => void (crowning && settings.unmasking && cue("win")), [awaitsOthers(view)]);
  useEffect(() => {
    if (you !== null) return;
    const timer = setTimeout(() => setTurned((chosen) => chosen ?? true), TV_TURNS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const easier = easierFor(view);
  const reviewed = lessonsOf(view).length > 0 || !!easier;
  const title = beyond ? standingsTitle(view) : winnerTitle(view, winner);
  const other = t(beyond ? "result.thisGame" : "result.standings");
  return (
    <Section
      class={`section framed tabbed result ${beyond ? "beyond" : ""} ${you === null ? "on-tv" : ""} ${reviewed && !beyond ? "reviewed" : ""}`}
      title={title}
      phase="over"
      disarmedMs={DISARMED_MS}
    >
      <header class="topbar">
        <h1 class="shout pop" aria-live="polite">
          {title}
        </h1>
        <Menu view={view} ask={ask} />
      </header>
      {beyond ? (
        <Standings view={view} />
      ) : (
        <Game
          {...{ view, ask, reveal, winner }}
          review={reviewed && <Review {...{ view, ask, reveal, easier }} />}
        />
      )}
      {(beyond ? crowning : isOurs(view, winner) || !view.seat) && <Shower />}
      <footer class="next">
        {hasStandings(view) && (
          <Button
            look="keepsake page-turn"
            icon={beyond ? "eye" : "crown"}
            aria-label={other}
            onClick={toggling(() => setTurned(!beyond))}
          >
            <span>{other}</span>
          </Button>
        )}
        {you !== null && !beyond && <ReplayLink record={reveal.record} />}
        <Onward view={view} ask={ask} />
      </footer>
    </Section>
  );
}

function Game({ view, ask, reveal, winner, review }: Props & { review: ComponentChildren }) {
  const roomy = useRoomy();
  // Some of those who played may have left since.
  const game = { view: { ...view, players: reveal.cast }, reveal };
  const podium = (
    <>
      <Podium {...game} winner={winner} />
      <Climb view={view} ask={ask} />
    </>
  );
  const panes = [
    { name: "result", label: t("result.result"), content: podium },
    ...(review ? [{ name: "review", label: t("review.title"), content: review }] : []),
    { name: "signals", label: t("result.signals"), content: <TeamSignals {...game} /> },
    {
      name: "story",
      label: t("result.story"),
      content: <Story {...game} present={view.players} />,
    },
  ];
  // The title has told a loser who won. They want to know why, if the review can say.
  const explains = !!view.review?.slips.length || !!easierFor(view);
  const first = explains && !isOurs(view, winner) ? "review" : "result";
  return <Tabs sideBySide={roomy} panes={panes} first={first} />;
}

/** The replay's page has the record to download. */
function ReplayLink({ record }: { record: string }) {
  return (
    <a class="button keepsake to-replay" href={replayUrl(record)} target="_blank" rel="noopener">
      <Icon name="play" />
      {t("result.watchReplay")}
    </a>
  );
}

const onward = ({ match }: View) =>
  !match ? "rematch" : match.champions.length ? "newMatch" : "nextGame";

function Onward({ view, ask }: InRoom) {
  const turn = whenYouPlay(view);
  const party = useParty(view);
  const { new_partners, faces } = view.settings;
  const mixing = view.tables.length > 0 && (new_partners || !!view.match);
  const teams = mixing
    ? "result.mixedTables"
    : new_partners
      ? "result.newPartners"
      : "result.sameTeams";
  if (awaitsOthers(view)) return party && <party.Meanwhile view={view} ask={ask} />;
  if (!mayStart(view)) {
    const name = playerWith(view, view.host)?.name ?? t("common.host");
    return <p class="waiting">{turn ?? t(`result.${onward(view)}.wait`, { name })}</p>;
  }
  return (
    <Button look="primary big onward" onClick={() => ask({ do: "start", wait: mixing && faces })}>
      {t(`result.${onward(view)}`)} <small>{turn ?? t(teams)}</small>
    </Button>
  );
}
