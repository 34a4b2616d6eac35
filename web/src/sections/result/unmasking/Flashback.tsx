/** A team's moment, acted out by the crabs concerned. */

import { useEffect, useMemo } from "preact/hooks";
import { CardFan } from "../../../art/CardFan";
import { Crab, type Mood } from "../../../art/Crab";
import { Icon } from "../../../art/Icon";
import type { Moment, Playback, Seat, View } from "../../../messages";
import { Name } from "../../../parts/Person";
import { cue } from "../../../sound/cue";
import { listOf, minutesAndSeconds, t } from "../../../text";
import { membersOf, sittersOf } from "../../../view/players";
import { nameAt, playerAt, teamOf } from "../../../view/seats";
import { clipOf, poseIn } from "./script";

const partnersOf = (view: View, seat: Seat) =>
  membersOf(view, teamOf(seat)).filter((player) => player.seat !== seat);

/** How it began, and how it ended. */
export function momentInWords(view: View, { kind, seat, by, signal }: Moment): [string, string] {
  const others = by ? [by] : partnersOf(view, seat).map((player) => player.seat);
  const reader = view.you !== null && sittersOf(view).find(({ id }) => id === view.you)?.seat;
  const you = (seats: Seat[]) => (reader && seats.includes(reader) ? ".you" : "");
  return [
    t(`result.moment.${signal ? "signals" : "holds"}${you([seat])}`, { name: nameAt(view, seat) }),
    t(`result.moment.${kind}${you(others)}`, {
      name: listOf(others.map((each) => nameAt(view, each))),
    }),
  ];
}

const ENDINGS = {
  stolen: { holder: "shocked", other: "smug", sound: "accuse" },
  missed: { holder: "sad", other: "asleep", sound: "wrong" },
  called: { holder: "happy", other: "happy", sound: "call" },
} as const;

interface Props {
  view: View;
  moment: Moment;
  playback: Playback | null;
  /** Since it began: below 0 while it is still to come. */
  ms: number;
}

export function Flashback({ view, moment, playback, ms }: Props) {
  const { kind, seat, by, at } = moment;
  const clip = useMemo(() => clipOf(moment, playback), [seat, at, playback]);
  const ended = ms >= clip.endsAt;
  const ending = ENDINGS[kind];
  useEffect(() => void (ended && cue(ending.sound)), [ended]);

  function actor(place: Seat | undefined, mood: Mood) {
    const player = place && playerAt(view, place);
    if (!place || !player) return null;
    return (
      <div class="portrait" data-team={teamOf(place)}>
        {ended && place === by && <b class="cry pop">{t("play.call")}</b>}
        <Crab avatar={player.avatar} mood={ended ? mood : "calm"} {...poseIn(clip, place, ms)} />
        <Name of={player} />
      </div>
    );
  }

  const [opening, close] = momentInWords(view, moment);
  return (
    <section class="pool flashback" data-playing={ms >= 0} data-ended={ended && kind}>
      <h2>
        <Icon name="rewind" /> {t("result.flashback", { time: minutesAndSeconds(at) })}
      </h2>
      <div class="flashback-scene">
        {actor(seat, ending.holder)}
        <CardFan kinds={clip.hand} />
        {actor(by ?? partnersOf(view, seat)[0]?.seat, ending.other)}
      </div>
      <p>
        {opening} <b>{close}</b>
      </p>
    </section>
  );
}
