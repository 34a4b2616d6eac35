/** The game in under a minute, over and over, for the TV's lobby. It makes no sound. */

import "./demonstration.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Playback } from "../../messages";
import { Button } from "../../parts/controls";
import { Fit } from "../../parts/Fit";
import { Table } from "../../play/ui/Table";
import { OfflineTable } from "../../playback/offline";
import { playBack } from "../../playback/playback";
import { newsOf, scenesOf, viewOf } from "../../playback/scenes";
import { t } from "../../text";
import { type Beat, beatsOf, CAPTIONS, type Caption, RECORD } from "./screenplay";

const { A1: holder, A2: partner, B1: rival } = RECORD.names;
const say = ({ saying }: Caption) => t(`tutorial.${saying}`, { holder, partner, rival });

function Performance({ playback, again }: { playback: Playback; again(): void }) {
  const beats = useMemo(() => beatsOf(scenesOf(playback)), []);
  const [index, setIndex] = useState(0);
  const [running, setRunning] = useState(true);
  const { caption, scene, acts, ms } = beats[index] as Beat;
  const table = useMemo(() => new OfflineTable(viewOf(playback, scene)), []);
  useLayoutEffect(() => {
    // The next caption clears a verdict away.
    if (acts) table.tell(...newsOf(scene), viewOf(playback, scene));
    else table.tell(viewOf(playback, { ...scene, verdict: null }));
  }, [index]);
  useLayoutEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => (beats[index + 1] ? setIndex(index + 1) : again()), ms);
    return () => clearTimeout(timer);
  }, [index, running]);
  return (
    <>
      <div class="demonstration-caption panel">
        <b aria-hidden="true">{CAPTIONS.indexOf(caption) + 1}</b>
        <p aria-hidden="true">
          <Fit text={say(caption)} />
        </p>
        <Button
          look="round"
          icon={running ? "pause" : "play"}
          aria-label={t(running ? "menu.pause" : "common.resume")}
          onClick={() => setRunning(!running)}
        />
      </div>
      <div class="demonstration-table" aria-hidden="true">
        <Table connection={table} openHands={scene.frame.hands} highlight={caption.spots} inset />
      </div>
    </>
  );
}

/** The captions by themselves are for a screen reader, and for a TV that the referee did not answer. */
export function Demonstration() {
  const [playback, setPlayback] = useState<Playback | "failed">();
  const [round, setRound] = useState(0);
  useEffect(() => {
    playBack(new Blob([JSON.stringify(RECORD)])).then(setPlayback, () => setPlayback("failed"));
  }, []);
  return (
    <div class="demonstration">
      <ol class={playback === "failed" ? "panel stack" : "visually-hidden"}>
        {CAPTIONS.map((caption) => (
          <li key={caption.at}>{say(caption)}</li>
        ))}
      </ol>
      {playback && playback !== "failed" && (
        <Performance key={round} playback={playback} again={() => setRound(round + 1)} />
      )}
    </div>
  );
}
