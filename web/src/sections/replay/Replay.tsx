/** The replay page: a finished game's link, or a record dropped or chosen as a file. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Crab } from "../../art/Crab";
import { showAddress } from "../../browser/route";
import type { Playback } from "../../messages";
import { Button } from "../../parts/controls";
import { Section } from "../../parts/Section";
import { fetchRecord, MAX_RECORD_MB, playBack, Unplayable } from "../../playback/playback";
import { t } from "../../text";
import { Projector } from "./Projector";
import "./replay.css";

type Reel =
  | { is: "none" | "loading" }
  | { is: "failed"; fault: Unplayable; file?: string; retry(): void }
  | { is: "loaded"; playback: Playback; record: File; id: string | null };

/** Takes a file dropped anywhere on the page. Returns whether one is being held over it. */
function useDrop(take: (file: File) => void): boolean {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const hear = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Or else the browser leaves the page to show the file.
      event.preventDefault();
      setOver(event.type === "dragover");
      const file = event.type === "drop" && event.dataTransfer.files[0];
      if (file) take(file);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, hear, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return over;
}

function Fault({ fault, file, retry }: Extract<Reel, { is: "failed" }>) {
  const passing = ["unreachable", "busy", "too_fast"].includes(fault.why);
  return (
    <div class="stack" role="alert">
      {file && <bdi>{file}</bdi>}
      <p class="fault">{t(`replay.${fault.why}`, { megabytes: MAX_RECORD_MB })}</p>
      {fault.detail && <code lang="en">{fault.detail}</code>}
      {passing && <Button onClick={retry}>{t("common.retry")}</Button>}
    </div>
  );
}

export function Replay({ id, at }: { id: string | null; at?: number }) {
  const [reel, setReel] = useState<Reel>({ is: id ? "loading" : "none" });
  const latest = useRef(0);

  async function load(source: File | string) {
    const turn = ++latest.current;
    const linked = typeof source === "string";
    if (!linked) showAddress("?replay");
    setReel({ is: "loading" });
    let next: Reel;
    try {
      const record = linked
        ? new File([await fetchRecord(source)], `crabpot-${source}.json`)
        : source;
      next = { is: "loaded", playback: await playBack(record), record, id: linked ? source : null };
    } catch (fault) {
      if (!(fault instanceof Unplayable)) throw fault;
      next = {
        is: "failed",
        fault,
        file: linked ? undefined : source.name,
        retry: () => load(source),
      };
    }
    if (turn === latest.current) setReel(next);
  }

  useLayoutEffect(() => void (id && load(id)), [id]);
  const over = useDrop(load);

  if (reel.is === "loaded")
    return <Projector key={latest.current} {...reel} at={reel.id ? at : undefined} />;
  const mood = reel.is === "failed" ? "sad" : "calm";
  return (
    <Section class="section centred replay-door" title={t("replay.title")}>
      <Crab class="mascot" avatar={5} mood={over ? "happy" : mood} />
      <div class="panel stack" data-over={over}>
        <h1>{t("replay.title")}</h1>
        {reel.is === "failed" ? (
          <Fault {...reel} />
        ) : (
          <p role="status">{t(reel.is === "loading" ? "replay.loading" : "replay.invitation")}</p>
        )}
        <div class="row even">
          <label class="button primary">
            {t("replay.choose")}
            <input
              type="file"
              class="visually-hidden"
              onChange={({ currentTarget: input }) => {
                if (input.files?.[0]) load(input.files[0]);
                // So that the same file, once mended, can be chosen again.
                input.value = "";
              }}
            />
          </label>
          <a class="button quiet" href="./">
            {t("common.toFront")}
          </a>
        </div>
      </div>
    </Section>
  );
}
