/** What nobody could see during the game. */

import "./reveal.css";
import { Icon } from "../../art/Icon";
import { TeamBadge } from "../../art/TeamBadge";
import type { Player, Reveal, TeamStory, View } from "../../messages";
import { Fit } from "../../parts/Fit";
import { Signals } from "../../parts/SignalSteps";
import { listOf, t } from "../../text";
import { realSignal } from "../../view/ideas";
import { membersOf, nameOf, someOf } from "../../view/players";
import { nameAt } from "../../view/seats";
import { teamTitle } from "../../view/teams";
import { BetResults } from "./guessing/Bets";
import { ScoreChart } from "./ScoreChart";
import { evening, standings } from "./scores";

interface Props {
  view: View;
  reveal: Reveal;
}

/** With more teams than this, each gets a slimmer card. */
const ROOMY_TEAMS = 3;
/** With more teams than this, there is no room to name several signals of each. */
const WORDY_TEAMS = 2;
/** Of those who have won games: a party of forty must fit as well. */
const MOST_NAMED = 6;
const MOST_COUNTS = 4;
const TALLIES = ["called", "missed", "caught"] as const satisfies (keyof TeamStory)[];

export function TeamSignals({ view, reveal }: Props) {
  const teams = standings(view);
  return (
    <ul
      class={teams.length > ROOMY_TEAMS ? "stories crowded" : "stories"}
      style={{ "--teams": teams.length }}
    >
      {teams.map((team, place) => {
        const story = reveal.teams[team];
        if (!story) return null;
        const described = realSignal(story);
        const tallies = TALLIES.filter((tally) => story[tally] > 0);
        const wordless = story.signals.length > 1 && teams.length > WORDY_TEAMS;
        return (
          <li key={team} class="panel" data-team={team} style={{ "--place": place }}>
            <TeamBadge team={team} />
            <p class="story-names">
              <span class="visually-hidden">{teamTitle(view, team)}: </span>
              {listOf(membersOf(view, team).map(nameOf))}
            </p>
            <div class="story-signals">
              {/* A team that typed its signal has gestures only while a bot minds a seat. */}
              {described || story.signals.length === 0 ? (
                <Fit
                  class="described"
                  text={described ? t("result.quoted", { text: described }) : t("result.askThem")}
                />
              ) : (
                <Signals of={story.signals} wordless={wordless} class="story-signal" />
              )}
            </div>
            <small class="soft">
              {tallies
                .map((tally) => t(`result.tally.${tally}`, { count: story[tally] }))
                .join(" · ")}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

export function Story({ view, reveal, present }: Props & { present: Player[] }) {
  const steal = reveal.best_steal;
  const role = steal?.thief === view.seat ? ".byYou" : steal?.victim === view.seat ? ".ofYou" : "";
  return (
    <div class="story stack filling">
      <section class="panel story-chart">
        <h2>{t("result.scoreOverTime")}</h2>
        <ScoreChart view={view} reveal={reveal} teams={standings(view).reverse()} />
      </section>
      <section class="pool">
        <h2>
          <Icon name="eye" /> {t("result.bestSteal")}
        </h2>
        <p>
          {steal
            ? t(`result.steal${role}`, {
                thief: nameAt(view, steal.thief),
                victim: nameAt(view, steal.victim),
                seconds: Math.round(steal.after_ms / 100) / 10,
              })
            : t("result.noSteal")}
        </p>
      </section>
      {reveal.bets.length > 0 ? (
        <BetResults bets={reveal.bets} you={view.you} />
      ) : (
        <section class="pool">
          <h2>
            <Icon name="crown" /> {t("result.evening")}
          </h2>
          <ol class="evening">
            {evening(present)
              .slice(0, MOST_COUNTS)
              .map(([count, names]) => (
                <li key={count}>
                  <b>{t("result.wins", { count })}</b> {someOf(names, MOST_NAMED)}
                </li>
              ))}
          </ol>
        </section>
      )}
    </div>
  );
}
