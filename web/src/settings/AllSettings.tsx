/** Every setting, each with a line that says what it does. Fetched on demand. */

import type { Settings } from "../messages";
import { Select, Setting, Switch } from "../parts/controls";
import { t } from "../text";
import { ALL, inEffect, OFFERS, type Props, type SettingName, spell } from "./RoomSettings";

/** What a host most often changes. The rest is folded away. */
const FEW: SettingName[] = ["bots", "pot", "tide", "relaxed", "wild"];
/** The lobby has controls of its own for these. The match's asks before one is given up. */
const IN_THE_LOBBY: SettingName[] = ["sides", "games", "new_partners"];

export function AllSettings({ settings, change }: Props) {
  const more = ALL.filter(
    (name) => !FEW.includes(name) && !(change && IN_THE_LOBBY.includes(name)),
  );
  return (
    <>
      <Rows names={FEW} {...{ settings, change }} />
      <details class="folded">
        <summary>{t("settings.more")}</summary>
        <div class="stack">
          <Rows names={more} {...{ settings, change }} />
        </div>
      </details>
    </>
  );
}

function Rows({ names, settings, change }: Props & { names: SettingName[] }) {
  return inEffect(names, settings).map((name) => {
    const value = settings[name];
    const offers: readonly Settings[SettingName][] | null = OFFERS[name];
    return (
      <Setting key={name} label={t(`settings.setting.${name}`)} hint={t(`settings.hint.${name}`)}>
        {!change ? (
          <b class="chip">{spell(name, value, settings)}</b>
        ) : offers ? (
          <Select
            values={offers.includes(value) ? offers : [value, ...offers]}
            chosen={value}
            draw={(each) => spell(name, each, settings)}
            onPick={(each) => change({ [name]: each })}
          />
        ) : (
          <Switch on={value === true} onFlip={(on) => change({ [name]: on })} />
        )}
      </Setting>
    );
  });
}
