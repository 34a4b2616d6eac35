import { LEVELS } from "../../messages";
import { Button, Choice } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { FrenzySwitch } from "../../settings/RoomSettings";
import { type Solo, TABLE_SIZES } from "../../settings/solo";
import { t } from "../../text";

interface Props {
  solo: Solo;
  change: (changes: Partial<Solo>) => void;
  play: () => void;
  close: () => void;
}

export const soloInBrief = ({ bots, sides, size }: Solo) =>
  [t(`common.level.${bots}`), t("front.size", { size }), !sides && t("settings.frenzy")]
    .filter(Boolean)
    .join(" · ");

export function SoloOptions({ solo, change, play, close }: Props) {
  const footer = (
    <Button look="primary big" onClick={play}>
      {t("common.start")}
    </Button>
  );
  return (
    <Sheet title={t("front.playBots")} onClose={close} footer={footer}>
      <Choice
        legend={t("settings.setting.bots")}
        values={LEVELS}
        chosen={solo.bots}
        draw={(level) => t(`common.level.${level}`)}
        onPick={(bots) => change({ bots })}
      />
      <Choice
        legend={t("front.tableSize")}
        values={TABLE_SIZES}
        chosen={solo.size}
        draw={(size) => size}
        onPick={(size) => change({ size })}
      />
      <FrenzySwitch sides={solo.sides} change={change} />
    </Sheet>
  );
}
