/** The buttons under the hand. They are there for the whole game and never move. */

import { GestureIcon } from "../../art/GestureIcon";
import { toggling } from "../../browser/strayInput";
import type { Seat } from "../../messages";
import { Fit } from "../../parts/Fit";
import { isolate, t } from "../../text";
import { canGesture, isMoving, nameAt, partnersOf } from "../../view/seats";
import { KEYS } from "../input/keys";
import { isDown, secondsUntil } from "../state/state";
import type { Live } from "../state/usePlay";
import { Still } from "./Still";

function Call({ live, seat, place, now }: { live: Live; seat: Seat; place: number; now: number }) {
  const { view, mayCallAt } = live.play;
  const name = nameAt(view, seat);
  const back = view.call?.caller === seat && view.call.target === view.seat;
  const wait = back ? 0 : secondsUntil(mayCallAt, now);
  const open = back || (!view.pause && !view.claim && !view.winner && !wait);
  // Whoever has four alike, or is being led to them, is to signal. A call would cost a token.
  const holder = view.crabs || (view.practice && isMoving(view));
  const words = back ? `${t("play.callBack")} ${isolate(name)}` : t("play.callOf", { name });
  return (
    <button
      type="button"
      class={holder ? "button call" : "button primary call"}
      data-act="call"
      data-seat={seat}
      data-back={back || undefined}
      aria-disabled={!open}
      onClick={() => live.act({ to: "call", seat })}
    >
      <Fit text={wait ? t("play.wait", { count: wait }) : words} />
      <span class="keycap" data-key={KEYS.call[place]} aria-hidden="true" />
    </button>
  );
}

/** Of several signals any one is given, so that none is worn out. */
function Signalling({ live: { play, act } }: { live: Live }) {
  const { signals, crabs, settings, code_hidden } = play.view;
  const [first = []] = signals;
  const give = () =>
    act({ to: "gesture", steps: signals[Math.floor(Math.random() * signals.length)] ?? [] });
  // In one room, or on a stream, a rival may be looking at this screen.
  const reminds = signals.length === 1 && !settings.faces && !code_hidden;
  return (
    <div class="signalling">
      <button
        type="button"
        class={crabs ? "button primary signal" : "button signal"}
        data-act="signal"
        onClick={toggling(give)}
      >
        {reminds && (
          <span class="steps" data-pose={first.join(" ")}>
            <Still of={first.join()}>
              {first.map((step) => (
                <GestureIcon gesture={step} />
              ))}
            </Still>
          </span>
        )}
        <Fit text={t("play.signal")} />
        <span class="keycap" data-key={KEYS.signal[0]} aria-hidden="true" />
      </button>
      <button
        type="button"
        class="button decoy"
        data-act="decoy"
        onClick={() => act({ to: "decoy", luck: Math.random() })}
      >
        <Fit text={t("play.decoy")} />
        <span class="keycap" data-key={KEYS.decoy} aria-hidden="true" />
      </button>
    </div>
  );
}

export function Actions({ live, now }: { live: Live; now: number }) {
  const { play, act } = live;
  const { view } = play;
  const down = isDown(play);
  return (
    <div class="actions">
      <button
        type="button"
        class={`button done ${down || view.settings.tide || view.practice ? "" : "go"}`}
        data-act="done"
        data-down={down}
        aria-disabled={!isMoving(view)}
        onClick={toggling(() => act({ to: "done" }))}
      >
        <Fit text={t(down ? "play.up" : "play.down")} />
        <span class="keycap" data-key={KEYS.done} aria-hidden="true" />
      </button>
      {canGesture(view) && <Signalling live={live} />}
      <div class="calls">
        {partnersOf(view).map((seat, place) => (
          <Call key={seat} {...{ live, seat, place, now }} />
        ))}
      </div>
    </div>
  );
}
