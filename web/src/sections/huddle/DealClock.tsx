import { Icon } from "../../art/Icon";
import type { View } from "../../messages";
import { minutesAndSeconds, t } from "../../text";
import { useLeftMs } from "../../view/timer";

const HURRY_SECONDS = 20;
const TICK_MS = 250;

/** The time until the deal. */
export function DealClock({ view }: { view: View }) {
  const { timer, pause } = view;
  const seconds = Math.ceil(useLeftMs(view, TICK_MS) / 1000);
  if (!timer) return null;
  const hurry = seconds <= HURRY_SECONDS && !pause;
  return (
    <>
      <p
        class={hurry ? "huddle-clock late" : "huddle-clock"}
        role="timer"
        aria-label={t("huddle.timeLeft")}
      >
        {pause && <Icon name="pause" />}
        {minutesAndSeconds(seconds * 1000)}
      </p>
      <p class="visually-hidden" role="status">
        {hurry && t("huddle.dealSoon")}
      </p>
    </>
  );
}
