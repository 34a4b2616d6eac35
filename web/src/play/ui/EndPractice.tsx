import type { InRoom } from "../../net/ask";
import { Button } from "../../parts/controls";
import { Fit } from "../../parts/Fit";
import { t } from "../../text";
import { mayStart } from "../../view/players";
import { hasPractised } from "../words/hints";

/** So that a team which is stuck holds nobody up. A host who plays first makes their own call. */
export function EndPractice({ view, ask }: InRoom) {
  if (!mayStart(view) || (view.seat && !hasPractised(view))) return null;
  return (
    <Button look="confirm" onClick={() => ask({ do: "start", wait: true })}>
      <Fit text={t("play.endPractice")} />
    </Button>
  );
}
