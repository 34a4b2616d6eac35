import { toggling } from "../../browser/strayInput";
import type { InRoom } from "../../net/ask";
import { Button } from "../../parts/controls";
import { beaten, nextRung, RUNGS, rungSettings, rungWon } from "../../progress/ladder";
import { t } from "../../text";
import { isHost } from "../../view/players";
import { playAgainWith } from "./playAgain";

/** A win that counts on the ladder, and the way to its next rung in this same room. */
export function Climb({ view, ask }: InRoom) {
  const rung = rungWon(view);
  if (!rung) return null;
  const won = [...new Set([...beaten(), rung])];
  const next = nextRung(won);

  return (
    <div class="pool row spread climb">
      <p>
        {next ? t("result.climbed", { won: won.length, rungs: RUNGS.length }) : t("result.summit")}
      </p>
      {next && isHost(view) && (
        <Button
          look="go"
          icon="ladder"
          onClick={toggling(() => playAgainWith({ view, ask }, rungSettings(next)))}
        >
          {t("result.nextRung")}
        </Button>
      )}
    </div>
  );
}
