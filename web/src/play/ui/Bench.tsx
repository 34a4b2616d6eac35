/** One side of the table: its players' crabs. */

import { useLayoutEffect, useState } from "preact/hooks";
import { CardFace } from "../../art/CardFace";
import { Crab } from "../../art/Crab";
import { Icon } from "../../art/Icon";
import { crabName } from "../../art/names";
import { TeamBadge } from "../../art/TeamBadge";
import { measureBox } from "../../browser/measure";
import type { GestureName, Kind, Player, Seat, View } from "../../messages";
import { Fit } from "../../parts/Fit";
import { t } from "../../text";
import { nameOf } from "../../view/players";
import * as seats from "../../view/seats";
import { teamTitle } from "../../view/teams";
import { isAloof, moodOf, roleOf } from "../../view/verdict";
import { KEYS } from "../input/keys";
import { isDown } from "../state/state";
import type { Live } from "../state/usePlay";
import { Still } from "./Still";

export type OpenHands = Partial<Record<Seat, Kind[]>>;

/** Hears its own gestures, so that a fidget does not draw the whole table again. */
function LiveCrab({ live, seat, player }: { live: Live; seat: Seat; player: Player }) {
  const { view } = live.play;
  const [making, make] = useState<{ gesture?: GestureName; take: number }>({ take: 0 });
  useLayoutEffect(
    () =>
      live.observe((_before, _after, news) => {
        if (news?.is !== "gestured" || news.seat !== seat) return;
        make(({ take }) => ({ gesture: news.gesture, take: take + 1 }));
      }),
    [live, seat],
  );
  const mood = player.connected || player.minded || player.bot ? moodOf(view, seat) : "asleep";
  return <Crab {...making} avatar={player.avatar} clawed={view.claws === seat} mood={mood} />;
}

function describe(view: View, seat: Seat, player: Player): string {
  const ours = seats.isOurs(view, seats.teamOf(seat));
  const facts = [
    ours && t(seat === view.seat ? "play.you" : "play.partner"),
    teamTitle(view, seats.teamOf(seat)),
    seat === view.seat && seats.canGesture(view) && t("play.gestures"),
    player.bot && t("common.bot"),
    !player.connected && !player.bot && t(player.minded ? "common.minded" : "common.away"),
    view.waits_for === player.id && t("play.isWaitedFor"),
    seats.isOut(view, seat) && t("play.isOut"),
    view.done.includes(seat) && t("play.isDown"),
    view.claws === seat && t("play.hasClaws"),
  ];
  return facts.filter(Boolean).join(", ");
}

interface ChairProps {
  live: Live;
  seat: Seat;
  shortcut?: string;
  hand?: Kind[];
  now: number;
}

function Chair({ live, seat, shortcut, hand, now }: ChairProps) {
  const { view, aim, fumbles } = live.play;
  const player = seats.playerAt(view, seat) as Player;
  const team = seats.teamOf(seat);
  const own = seat === view.seat;
  const pointable = seats.isPlaying(view) && !own && !seats.isOut(view, seat);
  const gestures = own && seats.canGesture(view);
  const Tag = pointable || gestures ? "button" : "div";
  const down = own ? isDown(live.play) : view.done.includes(seat);
  const role = roleOf(view, seat);
  const away = !player.connected && !player.bot;
  return (
    <Tag
      class="chair"
      data-place={`seat:${seat}`}
      data-team={team}
      data-wide={(seats.sideOf(seat) === 2 && seats.widthOf(view, team) > 1) || undefined}
      data-own={own || undefined}
      data-down={down || undefined}
      data-out={seats.isOut(view, seat) || undefined}
      data-aloof={isAloof(view, seat) || undefined}
      data-reaching={live.play.deadline?.heldBy === seat || undefined}
      data-role={aim === seat ? "target" : role}
      data-fumbling={fumbles.some((f) => f.seat === seat && f.endsAt > now) || undefined}
      aria-pressed={pointable ? aim === seat : undefined}
      aria-expanded={gestures ? live.play.padOpen : undefined}
      onClick={Tag === "button" ? () => live.act({ to: "point", seat }) : undefined}
    >
      <span ref={measureBox} class="perch">
        <span class="sitter">
          <LiveCrab live={live} seat={seat} player={player} />
          {!hand && <span class="fan">{down ? <Icon name="check" /> : [<i />, <i />, <i />]}</span>}
          {(away || player.bot) && (
            <span class="presence" data-away={away || undefined}>
              <Icon name={player.bot || player.minded ? "bot" : "away"} />
            </span>
          )}
          {!away && view.waits_for === player.id && (
            <span class="presence" data-slow title={t("play.isWaitedFor")}>
              <Icon name="hourglass" />
            </span>
          )}
          {gestures && (
            <span class="presence">
              <Icon name="eye" />
            </span>
          )}
          {role === "accuser" && <span class="cry" aria-hidden="true" />}
        </span>
      </span>
      <span class="plate">
        <Still>
          <TeamBadge team={team} class="crest" />
        </Still>
        <Fit text={own ? t("play.you") : nameOf(player)} />
      </span>
      <span class="visually-hidden">, {describe(view, seat, player)}</span>
      {hand && (
        <span class="open-hand" role="img" aria-label={hand.map(crabName).join(", ")}>
          {hand.map((kind) => (
            <Still of={kind}>
              <CardFace kind={kind} />
            </Still>
          ))}
        </span>
      )}
      {Tag === "button" && (
        <span class="keycap" data-key={own ? KEYS.pad : shortcut} aria-hidden="true" />
      )}
    </Tag>
  );
}

interface BenchProps {
  live: Live;
  bench: seats.BenchName;
  openHands?: OpenHands;
  now: number;
}

export function Bench({ live, bench, openHands, now }: BenchProps) {
  const { view } = live.play;
  const sitters = seats.benchOf(view, bench);
  const moving = view.settings.sides && seats.isOnTurn(view, bench);
  return (
    <section class={`bench ${bench}`} aria-label={t(`play.${bench}Bench`)} data-moving={moving}>
      {sitters.map((seat, place) => (
        <Chair
          key={seat}
          {...{ live, seat, now }}
          shortcut={KEYS[bench][place]}
          hand={openHands?.[seat]}
        />
      ))}
    </section>
  );
}
