/** The team's signals and every gesture, behind a tap on the player's own crab. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { GestureIcon } from "../../art/GestureIcon";
import { gestureName } from "../../art/names";
import { disarm } from "../../browser/strayInput";
import { GESTURES } from "../../messages";
import { Button } from "../../parts/controls";
import { Fit } from "../../parts/Fit";
import { Or, signalName } from "../../parts/SignalSteps";
import { t } from "../../text";
import { KEYS } from "../input/keys";
import type { Live } from "../state/usePlay";
import { useBorrowedFocus } from "./useBorrowedFocus";

export function Pad({ live: { play, act } }: { live: Live }) {
  const { signals } = play.view;
  const first = useBorrowedFocus<HTMLButtonElement>();
  const pad = useRef<HTMLElement>(null);
  useLayoutEffect(() => disarm(pad.current), []);
  return (
    <section ref={pad} class="pad panel" aria-label={t("play.gestures")}>
      <div class="pad-signals">
        {signals.map((steps, place) => (
          <>
            {place > 0 && <Or />}
            <button
              ref={place === 0 ? first : undefined}
              type="button"
              class="button sunny"
              data-signal={steps.join(" ")}
              aria-label={t("play.signalLabel", { steps: signalName(steps) })}
              onClick={() => act({ to: "gesture", steps })}
            >
              {steps.map((step) => (
                <GestureIcon gesture={step} />
              ))}
              {signals.length === 1 && <Fit text={signalName(steps)} />}
              <span class="keycap" data-key={KEYS.signal[place]} aria-hidden="true" />
            </button>
          </>
        ))}
        <Button
          look="round"
          icon="close"
          data-act="shut"
          aria-label={t("common.close")}
          onClick={() => act({ to: "pad" })}
        />
      </div>
      {GESTURES.map((gesture) => (
        <button
          key={gesture}
          type="button"
          class="pad-gesture"
          title={gestureName(gesture)}
          aria-label={gestureName(gesture)}
          onClick={() => act({ to: "gesture", steps: [gesture] })}
        >
          <GestureIcon gesture={gesture} />
        </button>
      ))}
    </section>
  );
}
