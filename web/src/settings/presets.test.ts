import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, type Settings } from "../messages";
import {
  isMoot,
  PRESETS,
  type Preset,
  presetOf,
  presetSettings,
  type SettingName,
} from "./presets";

const pick = (settings: Settings, preset: Preset) => ({ ...settings, ...presetSettings(preset) });

test("a changed rule makes the style the host's own", () => {
  expect(presetOf({ ...pick(DEFAULT_SETTINGS, "classic"), wild: true })).toBeUndefined();
});

test.each(PRESETS)("%s replaces any other, has a tide, and keeps the host's own", (preset) => {
  const own = { faces: true, pot: 20, countdown: true, sides: false };
  const settings = pick(pick({ ...DEFAULT_SETTINGS, ...own }, "cutthroat"), preset);
  expect(presetOf(settings)).toBe(preset);
  expect(settings).toMatchObject({ ...own, tide: expect.any(Number) });
});

test.each([
  [{}, ["last_look", "turn_seconds", "video_call"]],
  [{ tide: null, faces: true }, []],
  [{ tide: null, sides: false }, ["side", "video_call"]],
])("with %o, %o have no effect", (changes, moot) => {
  const names = Object.keys(DEFAULT_SETTINGS) as SettingName[];
  expect(names.filter((name) => isMoot(name, { ...DEFAULT_SETTINGS, ...changes }))).toEqual(moot);
});
