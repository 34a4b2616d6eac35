/** Plays a playback on the table, with every hand open. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { IconName } from "../../art/Icon";
import { disarm } from "../../browser/strayInput";
import type { Playback } from "../../messages";
import { Button } from "../../parts/controls";
import { Fit } from "../../parts/Fit";
import { NoticeBar } from "../../parts/NoticeBar";
import { Table } from "../../play/ui/Table";
import { Corner } from "../../playback/Corner";
import { OfflineTable } from "../../playback/offline";
import { newsOf, type Scene, scenesOf, viewOf } from "../../playback/scenes";
import { minutesAndSeconds, t } from "../../text";
import { caption } from "./caption";
import { Keepsakes } from "./Keepsakes";
import { leadIn, lengthMs, momentsOf } from "./moments";
import { Legend, Timeline } from "./Timeline";

const SPEEDS = [1, 2, 4, 0.5];

function DeckButton(props: {
  icon: IconName;
  label: string;
  off?: boolean;
  main?: boolean;
  press(): void;
}) {
  return (
    <Button
      look={props.main ? "round primary" : "round"}
      icon={props.icon}
      title={props.label}
      aria-label={props.label}
      aria-disabled={props.off}
      onClick={(click) => {
        if (props.main) disarm(click.currentTarget);
        if (!props.off) props.press();
      }}
    />
  );
}

interface Props {
  playback: Playback;
  record: File;
  /** Null for a file of the viewer's own. */
  id: string | null;
  /** The moment to begin just before. */
  at?: number;
}

export function Projector({ playback, record, id, at = 0 }: Props) {
  const scenes = useMemo(() => scenesOf(playback), [playback]);
  const moments = useMemo(() => momentsOf(scenes), [scenes]);
  const last = scenes.length - 1;
  const [index, setIndex] = useState(() => leadIn(scenes, at));
  const [running, setRunning] = useState(true);
  const [speed, setSpeed] = useState(1);
  const playing = running && index < last;
  const scene = scenes[index] as Scene;
  const view = useMemo(() => viewOf(playback, scene), [playback, scene]);
  const table = useMemo(() => new OfflineTable(view), []);

  /** One step on is acted out. A jump only changes the picture, but for the gesture it lands on. */
  function show(next: number) {
    const target = scenes[next];
    if (!target) return;
    const news = newsOf(target).filter(({ is }) => next === index + 1 || is === "gestured");
    table.tell(...news, viewOf(playback, target));
    setIndex(next);
  }
  function seek(next: number) {
    setRunning(false);
    show(next);
  }
  function toggle() {
    if (index === last) show(0);
    setRunning(!playing);
  }

  useLayoutEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => show(index + 1), lengthMs(scenes, index) / speed);
    return () => clearTimeout(timer);
  }, [playing, index, speed]);

  const { frame } = scene;
  const words = caption(view, frame);
  // In play only the moments are spoken, as swaps come faster than speech. The slider speaks for itself.
  const latest = playing
    ? (moments.filter((moment) => moment.index <= index).at(-1)?.index ?? 0)
    : index;
  const sliding = !playing && document.activeElement?.matches("[type=range]");
  const spoken = sliding ? "" : caption(view, (scenes[latest] as Scene).frame);
  const earlier = moments.filter((moment) => moment.index < index).at(-1)?.index ?? 0;
  const later = moments.find((moment) => moment.index > index)?.index ?? last;
  const [atStart, atEnd] = [index === 0, index === last];
  return (
    <main class="replay">
      <h1 class="visually-hidden">{t("replay.title")}</h1>
      <div class="replay-table">
        <Table
          connection={table}
          openHands={frame.hands}
          highlight={frame.signal && frame.seat ? [`seat:${frame.seat}`] : []}
          menu={<Corner />}
        />
      </div>
      <section class="replay-deck" aria-label={t("replay.controls")}>
        <p class="replay-caption" data-signal={frame.signal || undefined}>
          <span class="replay-clock">{minutesAndSeconds(frame.at)}</span>
          <Fit text={words} />
        </p>
        <Legend />
        <div class="replay-keys">
          <DeckButton
            icon="rewind"
            label={t("replay.earlier")}
            off={atStart}
            press={() => seek(earlier)}
          />
          <DeckButton
            icon="previous"
            label={t("replay.back")}
            off={atStart}
            press={() => seek(index - 1)}
          />
          <DeckButton
            main
            icon={playing ? "pause" : "play"}
            label={t(playing ? "menu.pause" : "replay.play")}
            press={toggle}
          />
          <DeckButton
            icon="next"
            label={t("replay.forward")}
            off={atEnd}
            press={() => seek(index + 1)}
          />
          <DeckButton icon="skip" label={t("replay.later")} off={atEnd} press={() => seek(later)} />
          <button
            type="button"
            class="button round"
            onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
          >
            <span class="visually-hidden">{t("replay.speed")} </span>
            {speed < 1 ? "½" : speed}×
          </button>
        </div>
        <Timeline
          {...{ index, last, moments, seek, toggle }}
          spoken={`${minutesAndSeconds(frame.at)}, ${words}`}
        />
        <Keepsakes record={record} id={id} />
      </section>
      <p class="visually-hidden" aria-live="polite">
        {spoken}
      </p>
      <NoticeBar />
    </main>
  );
}
