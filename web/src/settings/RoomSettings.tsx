/** The room's settings: the host changes them, and everybody can read them. */

import { useState } from "preact/hooks";
import { DEFAULT_SETTINGS, LEVELS, MAX_TABLES, type Settings } from "../messages";
import type { InRoom } from "../net/ask";
import { Button, Choice, Setting, Switch } from "../parts/controls";
import { toast } from "../parts/NoticeBar";
import { useOpening } from "../parts/onDemand";
import { Sheet } from "../parts/Sheet";
import { listOf, t } from "../text";
import { isHost } from "../view/players";
import { MATCH_LENGTHS, MatchPick } from "./MatchPick";
import {
  changedBy,
  isMoot,
  PRESETS,
  type Preset,
  presetOf,
  presetSettings,
  stretchOf,
} from "./presets";
import { SlowTide } from "./SlowTide";

type Change = (changes: Partial<Settings>) => void;

export interface Props {
  settings: Settings;
  /** Only the host has it. */
  change?: Change;
}

/** The settings in the order shown, with the values on offer. A switch has none. */
export const OFFERS = {
  faces: null,
  video_call: null,
  games: MATCH_LENGTHS,
  new_partners: null,
  sides: [true, false],
  tide: [null, 2500, DEFAULT_SETTINGS.tide, 5000, 8000, 15_000],
  wild: null,
  relaxed: null,
  bots: LEVELS,
  pot: [2, 4, 6, 8, 12, 16, 20, 30],
  tokens: [0, 1, 2, 3, 4, 6, 10],
  window: [1000, 1500, 2000, 3000, 5000],
  fresh_signals: null,
  side: [null, 1, 2],
  countdown: null,
  last_look: null,
  turn_seconds: [10, 20, 30, 60, 120, 600],
  huddle_seconds: [30, 60, 90, 180, 300, 600],
  verdict_ms: [1500, 2500, 4000, 6000, 10_000],
  unmasking: null,
  tables: [1, 2, 3, MAX_TABLES],
  rotation: null,
  fair: null,
} satisfies { [N in keyof Settings]?: readonly Settings[N][] | null };
export type SettingName = keyof typeof OFFERS;
export const ALL = Object.keys(OFFERS) as SettingName[];
/** A short screen shows the first five. */
const AT_A_GLANCE: SettingName[] = [
  "games",
  "faces",
  "sides",
  "tide",
  "bots",
  "pot",
  "wild",
  "window",
  "relaxed",
];

export function spell(name: SettingName, value: Settings[SettingName], settings: Settings): string {
  if (value === null) return t(name === "side" ? "settings.byLot" : "settings.off");
  if (name === "sides") return t(value ? "settings.inTurns" : "settings.frenzy");
  if (typeof value === "boolean") return t(value ? "settings.on" : "settings.off");
  if (typeof value === "string") return t(`common.level.${value}`);
  if (name === "side") return t(value === 1 ? "settings.leftSeats" : "settings.rightSeats");
  if (name === "games") return t("settings.games", { count: value });
  if (name === "pot" || name === "tokens" || name === "tables") return String(value);
  const seconds = name.endsWith("_seconds") ? value : value / 1000;
  return t("settings.seconds", { seconds: seconds * stretchOf(name, settings) });
}

/** A change shows at once, and the next builds on it even if the table has not answered yet. */
export function useSettings({ view, ask }: InRoom): [Settings, Change | undefined] {
  const [pending, setPending] = useState<Settings | null>(null);
  const settings = pending ?? view.settings;
  async function change(changes: Partial<Settings>) {
    const next = { ...settings, ...changes };
    next.video_call &&= next.faces;
    setPending(next);
    const taken = await ask({ do: "configure", settings: next });
    if (taken && changes.bots) ask({ do: "set_level", level: changes.bots });
    setPending((latest) => (latest === next ? null : latest));
  }
  return [settings, isHost(view) ? change : undefined];
}

export function FrenzySwitch({
  sides,
  change,
}: {
  sides: boolean;
  change: (to: { sides: boolean }) => void;
}) {
  return (
    <Setting label={t("settings.frenzy")} hint={t("settings.frenzy.hint")}>
      <Switch on={!sides} onFlip={(on) => change({ sides: !on })} />
    </Setting>
  );
}

export const inEffect = (names: SettingName[], settings: Settings) =>
  names.filter((name) => !isMoot(name, settings));

export function SettingsList({
  settings,
  names = ALL,
}: {
  settings: Settings;
  names?: SettingName[];
}) {
  return (
    <dl class="facts">
      {inEffect(names, settings).map((name) => (
        <div key={name}>
          <dt>{t(`settings.setting.${name}`)}</dt>
          <dd>{spell(name, settings[name], settings)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function RoomSettings({ settings, change, view, ask }: Props & InRoom) {
  // What any player sets for themselves. A short screen has it only in the sheet.
  const own = <SlowTide view={view} ask={ask} />;
  const [all, setOpen] = useOpening(() => import("./AllSettings"), []);
  const preset = presetOf(settings);

  function pick(picked: Preset) {
    change?.(presetSettings(picked));
    if (preset) return;
    // Some of these were the host's own choice.
    const changed = changedBy(picked, settings);
    const names = ALL.filter((name) => changed.includes(name)).map((name) =>
      t(`settings.setting.${name}`),
    );
    toast(t("settings.changed", { names: listOf(names) }));
  }

  return (
    <>
      {change ? (
        <Choice
          legend={t("settings.style")}
          class="presets"
          values={PRESETS}
          chosen={preset}
          onPick={pick}
          draw={(each) => (
            <>
              <b>{t(`settings.preset.${each}`)}</b>{" "}
              <small>{t(`settings.preset.${each}.hint`)}</small>
            </>
          )}
        />
      ) : (
        <div class="panel glance">
          <div>
            <h2>{t(`settings.preset.${preset ?? "custom"}`)}</h2>
            <p class="soft">{t(`settings.preset.${preset ?? "custom"}.hint`)}</p>
          </div>
          <SettingsList settings={settings} names={AT_A_GLANCE} />
        </div>
      )}
      {change && <FrenzySwitch sides={settings.sides} change={change} />}
      <div class={change ? "own-settings spare" : "own-settings"}>{own}</div>
      <div class="row even tools">
        {change && <MatchPick {...{ settings, change, view, ask }} />}
        <Button look="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {t(change && !preset ? "settings.allSettingsCustom" : "settings.allSettings")}
        </Button>
      </div>
      {all && (
        <Sheet title={t("settings.allSettings")} onClose={() => setOpen(false)}>
          {change && own}
          <all.AllSettings settings={settings} change={change} />
        </Sheet>
      )}
    </>
  );
}
