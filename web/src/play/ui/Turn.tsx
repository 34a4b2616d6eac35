/** Who may swap, beside the Ocean: the License points at a side, and a Frenzy has none. */

import { License } from "../../art/License";
import { Whirlpool } from "../../art/Whirlpool";
import { measureBox } from "../../browser/measure";
import type { View } from "../../messages";
import { t } from "../../text";
import { nearSide } from "../../view/seats";
import { Still } from "./Still";

export function Turn({ view }: { view: View }) {
  if (!view.settings.sides) {
    return (
      <div key="frenzy" ref={measureBox} class="turn" role="img" aria-label={t("play.noSides")}>
        <Still>
          <Whirlpool />
        </Still>
      </div>
    );
  }
  const bench = view.side === nearSide(view) ? "near" : "far";
  const label = t("play.license", { bench: t(`play.${bench}Bench`) });
  return (
    <div ref={measureBox} class="turn license" role="img" aria-label={label} data-at={bench}>
      <span class="pointer">
        <Still>
          <License />
        </Still>
      </span>
    </div>
  );
}
