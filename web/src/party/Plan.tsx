/** The host gives the party a title and a starting time. */

import { useId, useState } from "preact/hooks";
import { Lasts, useExpiry } from "../invite/Lasts";
import { useAddress } from "../invite/links";
import { MAX_TITLE_LETTERS } from "../messages";
import type { InRoom } from "../net/ask";
import { Sheet } from "../parts/Sheet";
import { t } from "../text";
import { AddToCalendar, whenInWords } from "./Occasion";

/** As a `datetime-local` field has it: the wall clock here, with no zone. */
function wallClock(seconds: number): string {
  const date = new Date(seconds * 1000);
  return new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function Plan({ view, ask, close }: InRoom & { close: () => void }) {
  const { settings } = view;
  const now = Date.now() / 1000;
  const planned = settings.starts_at && settings.starts_at > now ? settings.starts_at : null;
  const [title, setTitle] = useState(settings.title);
  const [time, setTime] = useState(planned ? wallClock(planned) : "");
  const { address, served } = useAddress();
  const expiry = useExpiry(view.code);
  const form = useId();
  const starts_at = time ? Date.parse(time) / 1000 : null;
  const fault = !starts_at
    ? null
    : starts_at < now - 60
      ? "past"
      : expiry && starts_at > expiry
        ? "tooLate"
        : null;

  async function save(event: Event) {
    event.preventDefault();
    if (fault) return;
    const next = { ...settings, title: title.trim(), starts_at };
    if (await ask({ do: "configure", settings: next })) close();
  }

  const footer = (
    <>
      {planned && planned === starts_at && title === settings.title && (
        <AddToCalendar code={view.code} plan={settings} startsAt={planned} />
      )}
      <button type="submit" form={form} class="button primary" aria-disabled={!!fault}>
        {t("common.save")}
      </button>
    </>
  );
  return (
    <Sheet title={t("invite.plan")} onClose={close} footer={footer}>
      <form id={form} class="plan stack" onSubmit={save}>
        <label>
          <b>{t("party.title")}</b>
          <input
            class="field"
            dir="auto"
            value={title}
            maxLength={MAX_TITLE_LETTERS}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <label>
          <b>{t("party.startsAt")}</b>
          <input
            class="field"
            type="datetime-local"
            max="9998-12-31T23:59"
            value={time}
            aria-invalid={!!fault}
            onInput={(event) => setTime(event.currentTarget.value)}
          />
        </label>
        <p class={fault ? "fault" : "soft"} role="status">
          {fault ? t(`party.plan.${fault}`) : starts_at && whenInWords(starts_at)}
        </p>
        <p>{t("party.plan.how")}</p>
        <Lasts view={view} address={address} />
        {served?.home_only && <p class="invite-note">{t("party.plan.homeOnly")}</p>}
      </form>
    </Sheet>
  );
}
