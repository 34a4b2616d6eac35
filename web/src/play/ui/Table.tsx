/** The section in which the game is played: for a seat, a watcher, the TV or a replay. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { measureTable } from "../../browser/measure";
import { recall, remember } from "../../browser/storage";
import { disarm } from "../../browser/strayInput";
import type { Connection } from "../../net/connection";
import { Fit } from "../../parts/Fit";
import { buzz } from "../../sound/buzz";
import { cue } from "../../sound/cue";
import { OnTv } from "../../tv/OnTv";
import { isMoving, isPlaying, seatsOf, sideOf } from "../../view/seats";
import { cuesFor } from "../effects/cues";
import { flights } from "../effects/flights";
import { flyCards, flyTokens } from "../effects/motion";
import { light } from "../effects/spots";
import { useTyping } from "../input/useKeys";
import { NO_CARDS } from "../state/cards";
import type { Spot } from "../state/spots";
import { shown, tideOf, warningOf } from "../state/state";
import { usePlay } from "../state/usePlay";
import { practiceStep } from "../words/hints";
import { headline } from "../words/prompt";
import { Access } from "./Access";
import { Actions } from "./Actions";
import { Bench, type OpenHands } from "./Bench";
import { CardRow } from "./CardRow";
import { Drama } from "./Drama";
import { Fuse } from "./Fuse";
import { Pad } from "./Pad";
import { Prompt } from "./Prompt";
import { GameOfMatch, Purses, ThePot } from "./Purses";
import { Tide } from "./Tide";
import { Turn } from "./Turn";
import { useSignalled } from "./useSignalled";
import "./styles/layout.css";
import "./styles/players.css";
import "./styles/cards.css";
import "./styles/controls.css";
import "./styles/tide.css";
import "./styles/purses.css";
import "./styles/pad.css";
import "./styles/keys.css";
import "./styles/drama.css";
import "./styles/faces.css";
import "./styles/landscape.css";

export type { Spot };

interface Props {
  connection: Connection;
  /** A replay's hands, drawn under the crabs. */
  openHands?: OpenHands;
  /** What a tutorial points at. It then gives the hints, too. */
  highlight?: readonly Spot[];
  /** A picture within another section: it makes no sound, and never takes the focus. */
  inset?: boolean;
  menu?: ComponentChildren;
  /** The TV's QR code. */
  aside?: ComponentChildren;
  /** Beside the prompt: a watcher's way to guess the signals, or the host's out of practice. */
  guessing?: ComponentChildren;
}

export function Table(props: Props) {
  const { connection, openHands, highlight, inset, menu, aside, guessing } = props;
  const live = usePlay(connection);
  const { play } = live;
  const { view } = play;
  const now = performance.now();
  const root = useRef<HTMLDivElement>(null);
  const drawn = useRef(NO_CARDS);
  const [shortcuts, setShortcuts] = useState(() => recall("shortcuts") !== "off");
  const signalled = useSignalled(live);
  const typing = useTyping();
  const mode = view.settings.sides ? "played" : "playedFrenzy";
  const [firstGame] = useState(() => recall(mode) === null);

  useLayoutEffect(() => measureTable(root.current), []);
  useLayoutEffect(() => {
    const table = root.current as HTMLElement;
    const cards = shown(play);
    flyCards(table, flights(drawn.current, cards));
    drawn.current = cards;
    if (highlight || view.practice) light(table, highlight ?? practiceStep(play, signalled).spots);
  });

  useLayoutEffect(
    () =>
      live.observe((before, after, news) => {
        if (before.padOpen && !after.padOpen) {
          for (const part of root.current?.querySelectorAll(".middle, .near") ?? []) disarm(part);
        }
        if (!news || !root.current) return;
        const cues = cuesFor(before, after, news);
        if (cues.sound && !inset) cue(cues.sound, !!cues.buzz);
        if (cues.buzz) buzz(cues.buzz);
        if (news.is === "judged") flyTokens(root.current, news.verdict.payments);
        if (news.is === "won" && after.view.seat && !highlight) remember(mode, "yes");
      }),
    [live, !highlight],
  );

  useLayoutEffect(() => {
    if (openHands) return;
    cue("deal");
    disarm(root.current);
  }, []);

  const playing = isPlaying(view);
  const chairs = seatsOf(view).filter((seat) => sideOf(seat) === 1).length;
  const claimTimer = view.claim && !view.pause ? play.timer : null;
  return (
    <div
      ref={root}
      class="table"
      data-phase={view.phase}
      data-pause={view.pause ?? undefined}
      data-seq={view.seq}
      data-moving={isMoving(view)}
      data-sides={view.settings.sides}
      data-tide={!!view.settings.tide}
      data-faces={playing && view.gesturing.length === 0}
      data-seated={playing}
      data-keycaps={shortcuts && typing}
      data-pad={play.padOpen}
      data-open={!!openHands}
      data-aside={!!aside}
      style={{ "--chairs": chairs }}
    >
      {!openHands && <OnTv part="Show" view={view} />}
      <div class="board">
        <div class="bar">
          <div class="bar-end">{menu}</div>
          <p class="headline" data-focus-home={!inset || undefined}>
            <Fit text={headline(play)} />
            <Fuse span={warningOf(play) ?? claimTimer} />
          </p>
          <div class="bar-end">
            <GameOfMatch view={view} />
            <Access
              live={live}
              silent={!!openHands}
              shortcuts={shortcuts}
              setShortcuts={(on) => {
                remember("shortcuts", on ? null : "off");
                setShortcuts(on);
              }}
            />
          </div>
        </div>
        <Purses view={view} />
        <Bench bench="far" {...{ live, openHands, now }} />
        <div class="middle">
          <Drama live={live} />
          <Turn view={view} />
          <CardRow row="ocean" {...{ live, now }} />
          <ThePot view={view} />
          {!!view.settings.tide && <Tide span={tideOf(play)} />}
        </div>
        <Bench bench="near" {...{ live, openHands, now }} />
        {!openHands && (
          <Prompt hints={firstGame && !highlight} {...{ live, now, signalled, guessing }} />
        )}
        {playing && (
          <>
            <div class="dock" />
            <CardRow row="hand" {...{ live, now }} />
            <Actions {...{ live, now }} />
            {play.padOpen && <Pad live={live} />}
          </>
        )}
        {aside && <div class="beside">{aside}</div>}
      </div>
      <div class="sky" />
    </div>
  );
}
