import { Fragment } from "preact";
import { GestureIcon } from "../art/GestureIcon";
import { gestureName } from "../art/names";
import type { Signal } from "../messages";
import { t } from "../text";

export function signalName([first, second]: Signal): string {
  if (!first) return "";
  if (!second) return gestureName(first);
  return t("common.twoSteps", { first: gestureName(first), second: gestureName(second) });
}

/** Between two signals, which would otherwise read as the two steps of one. */
export const Or = () => <small class="or">{t("common.or")}</small>;

/** A team's signals side by side, each in a box of the given class. */
export function Signals({
  of,
  wordless,
  class: kind,
}: {
  of: Signal[];
  wordless?: boolean;
  class?: string;
}) {
  return of.map((signal, place) => (
    <Fragment key={signal.join()}>
      {place > 0 && <Or />}
      <span class={kind}>
        <SignalSteps signal={signal} wordless={wordless} />
      </span>
    </Fragment>
  ));
}

/** A signal in pictures and in words. Where it is `wordless`, only a screen reader has the words. */
export function SignalSteps({ signal, wordless }: { signal: Signal; wordless?: boolean }) {
  return (
    <>
      <span class="steps">
        {signal.map((gesture, step) => (
          <GestureIcon key={step} gesture={gesture} />
        ))}
      </span>
      <span class={wordless ? "visually-hidden" : "steps-name"}>{signalName(signal)}</span>
    </>
  );
}
