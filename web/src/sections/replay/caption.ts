/** One sentence for what happens in a scene. */

import { crabName, gestureSeen } from "../../art/names";
import type { Frame, Move, View } from "../../messages";
import { drawable, verdictIn } from "../../playback/scenes";
import { t } from "../../text";
import { lettersOf } from "../../text/letters";
import { nameAt } from "../../view/seats";
import { summary } from "../../view/verdict";

const MAX_GESTURE_LETTERS = 24;

function deed(view: View, name: string, move: Move): string {
  switch (move.do) {
    case "swap":
      return t("replay.swap", { name, give: crabName(move.give), take: crabName(move.take) });
    case "accuse":
      return t("replay.accuse", { name, target: nameAt(view, move.target) });
    case "gesture": {
      const known = drawable(move.gesture);
      const gesture = lettersOf(move.gesture).slice(0, MAX_GESTURE_LETTERS).join("");
      return known ? gestureSeen(known, name) : t("replay.gesture", { name, gesture });
    }
    default:
      return t(`replay.${move.do}`, { name });
  }
}

export function caption(view: View, frame: Frame): string {
  const verdict = verdictIn(frame);
  if (verdict) return summary(view, verdict);
  if (!frame.seat || !frame.move) return t(frame.at > 0 ? "replay.lastOrders" : "replay.deal");
  // The last of the passes, which the tide makes all at once.
  if (frame.events.some(({ is }) => is === "new_ocean")) return t("play.newOcean");
  const what = deed(view, nameAt(view, frame.seat), frame.move);
  if (frame.refused) return t("replay.refused", { what });
  return frame.signal ? t("replay.signalled", { what }) : what;
}
