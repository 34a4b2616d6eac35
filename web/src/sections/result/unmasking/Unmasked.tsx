/** One team's turn: its signal, who guessed it, and its moment. */

import { useEffect, useState } from "preact/hooks";
import type { Playback, Reveal, Team, TeamStory, View } from "../../../messages";
import { Fit } from "../../../parts/Fit";
import { Portrait } from "../../../parts/Person";
import { Signals, signalName } from "../../../parts/SignalSteps";
import { cue } from "../../../sound/cue";
import { listOf, t } from "../../../text";
import { realSignal } from "../../../view/ideas";
import { membersOf, someOf } from "../../../view/players";
import { teamName } from "../../../view/teams";
import { useLeftMs } from "../../../view/timer";
import { Flashback, momentInWords } from "./Flashback";
import { demonstration, GUESSERS_AT, MOMENT_AT, SIGNAL_AT } from "./script";

const TICK_MS = 100;
const MOST_GUESSERS = 4;

interface Props {
  view: View;
  reveal: Reveal;
  team: Team;
  playback: Playback | null;
}

export function Unmasked({ view, reveal, team, playback }: Props) {
  const ms = (view.timer?.total_ms ?? 0) - useLeftMs(view, TICK_MS);
  const story = reveal.teams[team];
  const [shown, judged] = [ms >= SIGNAL_AT, ms >= GUESSERS_AT];
  const read = !!story?.guessers.length;
  useEffect(
    () => cue(judged ? (read ? "right" : "token") : shown ? "go" : "ocean"),
    [shown, judged],
  );
  // A screen reader says only what appears in a region that was there already.
  const [settled, setSettled] = useState(false);
  useEffect(() => setSettled(true), []);
  if (!story) return null;

  const { signals, moment } = story;
  const described = realSignal(story);
  const secret = described ?? (listOf(signals.map(signalName)) || t("result.showUs"));
  const spoken = [
    t("result.signalOf", { team: teamName(view, team), signal: secret }),
    whoGuessed(view, story),
    moment && momentInWords(view, moment).join(" "),
  ];
  const pose = demonstration(described ? [] : signals, ms);
  const mood = !judged ? "smug" : read ? "shocked" : "happy";
  return (
    <div class="unmasked" data-team={team}>
      <section key={team} class="giveaway">
        <ul class="portraits">
          {membersOf(view, team).map((player) => (
            <Portrait key={player.id} player={player} mood={mood} {...pose} />
          ))}
        </ul>
        <div key={shown} class="panel secret pop" data-shown={shown}>
          {!shown ? (
            <b>{t("result.signalWas")}</b>
          ) : described || signals.length === 0 ? (
            <Fit text={described ? t("result.quoted", { text: described }) : secret} />
          ) : (
            <Signals of={signals} class="secret-signal" />
          )}
        </div>
        <p key={judged} class="guessers pop" data-read={read}>
          {judged && whoGuessed(view, story)}
        </p>
      </section>
      {moment && <Flashback {...{ view, moment, playback }} ms={ms - MOMENT_AT} />}
      <p class="visually-hidden" role="status">
        {settled && shown && spoken.join(" ")}
      </p>
    </div>
  );
}

function whoGuessed({ you }: View, { guessers, signals, described }: TeamStory): string {
  if (guessers.length === 0 && (described || signals.length === 0)) return t("result.whoKnew");
  if (guessers.length === 0) return t("result.nobodyGuessed");
  // The reader wants to find themselves, however many were right.
  const names = [...guessers]
    .sort((a, b) => +(b.player === you) - +(a.player === you))
    .map(({ player, name, points }) =>
      t("result.guesser", { name: player === you ? t("result.byYou") : name, points }),
    );
  return t("result.guessedBy", { names: someOf(names, MOST_GUESSERS) });
}
