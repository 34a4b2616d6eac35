/**
 * Notices float over nothing. Each section, each sheet and the table's prompt has a place for one,
 * and the place that is on top shows the most pressing.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { Shared, useShared } from "../browser/shared";
import { t } from "../text";
import { Button } from "./controls";
import { Fit } from "./Fit";
import { ranked, type Saying } from "./ranking";

const READING_MS = 5000;

const posted = new Shared<Saying[]>([]);
const places = new Shared<{ inSheet: boolean }[]>([]);

/** Returns the way to take it out again. */
function addTo<Item>(list: Shared<Item[]>, item: Item): () => void {
  list.set([...list.value, item]);
  return () => list.set(list.value.filter((each) => each !== item));
}

export const post = (notice: Saying) => addTo(posted, notice);

let endToast: (() => void) | undefined;

/** A few words that go by themselves. */
export function toast(words: string, rank: Saying["rank"] = "answer"): void {
  endToast?.();
  endToast = post({ rank, words });
  setTimeout(endToast, READING_MS);
}

/** What this place has to show, the most pressing first. `own` competes with the notices. */
export function useNotices(own: Saying[], inSheet = false): Saying[] {
  const [place] = useState({ inSheet });
  useLayoutEffect(() => addTo(places, place), []);
  const all = useShared(places);
  const onTop = all.filter((each) => each.inSheet).at(-1) ?? all.at(-1);
  const notices = useShared(posted);
  const sayings = ranked(onTop === place ? [...own, ...notices] : own);
  const markRead = sayings[0]?.markRead;
  useLayoutEffect(() => {
    const timer = markRead && setTimeout(markRead, READING_MS);
    return () => clearTimeout(timer);
  }, [markRead]);
  return sayings;
}

/** `fitted` is for a place of a fixed size. A screen reader speaks what appears here. */
export function NoticePlace({ notice, fitted }: { notice?: Saying; fitted?: boolean }) {
  const Words = notice?.open ? "button" : "span";
  return (
    <div class="notices" role="status">
      {notice && (
        <div key={notice.words} class="notice" data-rank={notice.rank}>
          <Words class="notice-words" aria-haspopup={notice.open && "dialog"} onClick={notice.open}>
            {fitted ? <Fit text={notice.words} /> : <span>{notice.words}</span>}
            {notice.picture}
          </Words>
          {notice.dismiss && (
            <Button
              look="round"
              icon="check"
              aria-label={t("room.dismiss")}
              onClick={notice.dismiss}
            />
          )}
        </div>
      )}
    </div>
  );
}

export function NoticeBar({ inSheet }: { inSheet?: boolean }) {
  return <NoticePlace notice={useNotices([], inSheet)[0]} />;
}
