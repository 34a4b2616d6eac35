/** A player, as every list shows one. */

import type { ComponentProps } from "preact";
import { Crab } from "../art/Crab";
import { Icon } from "../art/Icon";
import type { Player, View } from "../messages";
import { t } from "../text";
import { lettersOf } from "../text/letters";
import { isLearning, nameOf } from "../view/players";
import { turnRemark } from "../view/turns";
import { useWholeWords } from "./Fit";

/** Past this many letters a name is set smaller. */
const SHORT_NAME_LETTERS = 9;

export function Name({ of }: { of: Player }) {
  const name = nameOf(of);
  const ref = useWholeWords(name);
  const long = lettersOf(name).length > SHORT_NAME_LETTERS;
  return (
    <bdi class={long ? "who long" : "who"}>
      <span ref={ref}>{name}</span>
    </bdi>
  );
}

function remarks(view: View, player: Player): string[] {
  const away = player.minded ? "common.minded" : "common.away";
  return [
    player.id === view.you && t("common.you"),
    player.id === view.absent_host && t("common.host"),
    player.id === view.host && t(view.absent_host === null ? "common.host" : "common.standIn"),
    player.bot && t(player.level ? `common.bot.${player.level}` : "common.bot"),
    !player.connected && t(away),
    isLearning(view, player) && t("common.learning"),
    turnRemark(view, player),
  ].filter((remark) => typeof remark === "string");
}

export function Person({ view, player }: { view: View; player: Player }) {
  return (
    <span class="person">
      <Crab avatar={player.avatar} mood={player.connected ? "calm" : "asleep"} />
      <span>
        <Name of={player} /> <small>{remarks(view, player).join(" · ")}</small>
      </span>
    </span>
  );
}

type PortraitProps = Omit<ComponentProps<typeof Crab>, "avatar"> & {
  player: Player;
  ready?: boolean;
};

/** A big crab with its name beneath. */
export function Portrait({ player, ready, ...pose }: PortraitProps) {
  return (
    <li class="portrait">
      <Crab avatar={player.avatar} mood={player.connected ? "calm" : "asleep"} {...pose} />
      <Name of={player} />
      {ready && <ReadyTick />}
    </li>
  );
}

export const ReadyTick = () => (
  <span class="tick pop" role="img" aria-label={t("common.isReady")}>
    <Icon name="check" />
  </span>
);
