/** The sections with nothing to play: one that waits, and one that says what went wrong. */

import type { ComponentChildren } from "preact";
import { Crab } from "../art/Crab";
import { go } from "../browser/route";
import type { Failure } from "../net/api";
import type { Ending, Setback } from "../net/socket";
import { t } from "../text";
import { Section } from "./Section";

export function Loading() {
  return (
    <Section class="section centred loading">
      <Crab avatar={0} class="mascot" />
      <h1>{t("common.loading")}</h1>
    </Section>
  );
}

/** Why a device is not let in. */
type Barred = "locked" | "moved" | "screen_removed" | "screens_full";

interface Props {
  what: Failure | Setback | Exclude<Ending, "left"> | "no_upgrade" | "safari" | "broken" | Barred;
  retry?: () => void;
  children?: ComponentChildren;
}

export function Trouble({ what, retry, children }: Props) {
  const title = t(`trouble.${what}`);
  return (
    <Section key={what} class="section centred" title={title}>
      <Crab avatar={0} mood={what === "replaced" ? "asleep" : "sad"} class="mascot" />
      <div class="panel stack">
        <h1>{title}</h1>
        <p>{t(`trouble.${what}.advice`)}</p>
        {children}
        {retry && (
          <button type="button" class="button primary" onClick={retry}>
            {t("common.retry")}
          </button>
        )}
        <button type="button" class="button quiet" onClick={() => go("")}>
          {t("common.toFront")}
        </button>
      </div>
    </Section>
  );
}
