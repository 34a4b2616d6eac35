import type { Lesson, View } from "../../../messages";
import { signalName } from "../../../parts/SignalSteps";
import { t } from "../../../text";
import { nameAt } from "../../../view/seats";

/** It claims what crabpot/messages/review.py says of its kind, and no more. */
export function sentenceOf(view: View, lesson: Lesson): string {
  const { kind, other, ms, count, signal, stolen } = lesson;
  const values = {
    name: other ? nameAt(view, other) : "",
    seconds: Math.max(1, Math.round(ms / 1000)),
    count,
    signal: signalName(signal ?? []),
  };
  const sentence = t(`review.${kind}`, values);
  return stolen && kind !== "read" ? `${sentence} ${t("review.thenStolen")}` : sentence;
}
