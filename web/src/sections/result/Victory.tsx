/** What every section of the ending shares. */

import { Token } from "../../art/Token";
import type { Team, View } from "../../messages";
import { t } from "../../text";
import { isOurs } from "../../view/seats";
import { teamName } from "../../view/teams";

/** Long enough for a thumb that was still hammering the call button to stop. */
export const DISARMED_MS = 1200;

export const winnerTitle = (view: View, winner: Team) =>
  isOurs(view, winner) ? t("result.youWin") : t("play.wins", { team: teamName(view, winner) });

/** Left to right, when each token starts to fall. */
const SHOWER = [3, 9, 0, 12, 6, 1, 10, 4, 13, 7, 2, 11, 5, 8];

export function Shower() {
  return (
    <div class="shower" aria-hidden="true">
      {SHOWER.map((turn) => (
        <span key={turn} style={{ "--turn": turn }}>
          <Token />
        </span>
      ))}
    </div>
  );
}
