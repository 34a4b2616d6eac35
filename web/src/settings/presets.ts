import { PRESETS as CHANGES, DEFAULT_SETTINGS, type Settings } from "../messages";

export type Preset = keyof typeof CHANGES;
export const PRESETS = Object.keys(CHANGES) as Preset[];

export type SettingName = keyof Settings;

/** What a preset sets. All the rest stays as the host has it. */
const STYLE = [...new Set(Object.values(CHANGES).flatMap(Object.keys))] as SettingName[];

export function presetSettings(preset: Preset): Partial<Settings> {
  const whole = { ...DEFAULT_SETTINGS, ...CHANGES[preset] };
  return Object.fromEntries(STYLE.map((name) => [name, whole[name]]));
}

export function changedBy(preset: Preset, settings: Settings): SettingName[] {
  const next = presetSettings(preset);
  return STYLE.filter((name) => next[name] !== settings[name]);
}

/** Undefined for the host's own mix. */
export const presetOf = (settings: Settings): Preset | undefined =>
  PRESETS.find((preset) => changedBy(preset, settings).length === 0);

/** Whether a setting has no effect beside the others. */
export function isMoot(name: SettingName, { tide, sides, faces }: Settings): boolean {
  if (name === "video_call") return !faces;
  if (name === "last_look" || name === "turn_seconds") return tide !== null;
  return name === "side" && !sides;
}

/** The relaxed pace and a video call make some times longer than they are set. */
export function stretchOf(name: SettingName, { relaxed, video_call }: Settings): number {
  const eased = relaxed && (name === "tide" || name === "turn_seconds") ? 2 : 1;
  return video_call && name === "tide" ? 2 * eased : eased;
}
