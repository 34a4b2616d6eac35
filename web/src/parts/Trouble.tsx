/** The sections with nothing to play: one that waits, and one that says what went wrong. */

import type { ComponentChildren } from "preact";
import { Crab } from "../art/Crab";
import { go } from "../browser/route";
import type { Failure } from "../net/api";
import type { Ending, Setback } from "../net/socket";
import { type LazyArea, t } from "../text";
import { Button } from "./controls";
import { arrived, useOnDemand } from "./onDemand";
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
          <Button look="primary" onClick={retry}>
            {t("common.retry")}
          </Button>
        )}
        <Button look="quiet" onClick={() => go("")}>
          {t("common.toFront")}
        </Button>
      </div>
    </Section>
  );
}

/** In the place of a section that has yet to be fetched. */
export const Awaited = ({ failed }: { failed: boolean }) =>
  failed ? <Trouble what="unreachable" retry={() => location.reload()} /> : <Loading />;

interface OnDemandProps<Module> {
  load: () => Promise<Module>;
  words: LazyArea;
  children: (module: Module) => ComponentChildren;
}

export function OnDemand<Module extends object>({ load, words, children }: OnDemandProps<Module>) {
  const loaded = useOnDemand(load, words);
  const module = arrived(loaded);
  return module ? children(module) : <Awaited failed={!!loaded} />;
}
