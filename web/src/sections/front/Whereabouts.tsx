/** The one question that sets a room up. */

import type { IconName } from "../../art/Icon";
import type { Arrival } from "../../browser/route";
import type { Settings } from "../../messages";
import { Button } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { t } from "../../text";

const ANSWERS = [
  { where: "tv", icon: "tv", arrival: "tv", settings: { faces: true } },
  { where: "phones", icon: "home", arrival: "host", settings: { faces: true } },
  { where: "call", icon: "eye", arrival: "host", settings: { faces: true, video_call: true } },
  { where: "apart", icon: "link", arrival: "host", settings: {} },
] as const satisfies { where: string; icon: IconName; arrival: Arrival; settings: object }[];

interface Props {
  play: (arrival: Arrival, settings: Partial<Settings>) => void;
  close: () => void;
}

export function Whereabouts({ play, close }: Props) {
  return (
    <Sheet title={t("front.where")} onClose={close}>
      {ANSWERS.map(({ where, icon, arrival, settings }) => (
        <Button key={where} look="sunny answer" icon={icon} onClick={() => play(arrival, settings)}>
          <span>
            {t(`front.where.${where}`)} <small>{t(`front.where.${where}.hint`)}</small>
          </span>
        </Button>
      ))}
    </Sheet>
  );
}
