/** The party's title and its starting time, and what an early visitor can do. */

import { useEffect, useState } from "preact/hooks";
import { useAddress } from "../invite/links";
import type { Settings } from "../messages";
import { Button } from "../parts/controls";
import { isolate, language, t } from "../text";
import { calendarFile } from "./calendar";

const CHECK_MS = 10_000;
/** A weekly group's last starting time is of no use to anybody. */
const STALE_MS = 6 * 3_600_000;

/** In the reader's own time zone, which it names, and with their country's order of day and month. */
export function whenInWords(seconds: number): string {
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language()) ?? language();
  const date = new Date(seconds * 1000);
  return date.toLocaleString(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), CHECK_MS);
    return () => clearInterval(ticking);
  }, []);
  return now;
}

interface Props {
  code: string;
  plan: Pick<Settings, "title" | "starts_at">;
}

export function AddToCalendar({ code, plan, startsAt }: Props & { startsAt: number }) {
  const { address } = useAddress();
  function download() {
    const link = address + code;
    const title = plan.title || t("party.untitled");
    const description = t("party.calendar.join", { link });
    const file = calendarFile({ title, startsAt, link, description });
    const href = URL.createObjectURL(new Blob([file], { type: "text/calendar;charset=utf-8" }));
    Object.assign(document.createElement("a"), { href, download: "crabpot.ics" }).click();
  }
  return (
    <Button look="sunny" icon="calendar" disabled={!address} onClick={download}>
      {t("party.calendar")}
    </Button>
  );
}

export function Occasion({ code, plan, guest }: Props & { guest: boolean }) {
  const { title, starts_at } = plan;
  const toGoMs = (starts_at ?? 0) * 1000 - useNow();
  const startsAt = toGoMs > -STALE_MS ? starts_at : null;
  if (!title && !startsAt) return null;
  return (
    <div class="occasion pool">
      <p>
        {title && <b>{isolate(title)} </b>}
        {startsAt && (
          <time dateTime={new Date(startsAt * 1000).toISOString()}>{whenInWords(startsAt)}</time>
        )}
      </p>
      {guest && toGoMs > 0 && startsAt && (
        <div class="row even">
          <AddToCalendar {...{ code, plan, startsAt }} />
          {/* In a tab of its own, so that this one is there when the game starts. */}
          <a class="button" href="./?bots" target="_blank" rel="noopener">
            {t("party.practise")}
          </a>
        </div>
      )}
    </div>
  );
}
