/** How this browser last played alone with bots. */

import { recall, remember } from "../browser/storage";
import { LEVELS, type Level, type Settings } from "../messages";

export const TABLE_SIZES = [4, 6, 8, 10] as const;

export interface Solo {
  bots: Level;
  sides: boolean;
  size: (typeof TABLE_SIZES)[number];
}

export const lastSolo = (): Solo => ({
  bots: LEVELS.find((level) => level === recall("solo.bots")) ?? "normal",
  sides: recall("solo.sides") !== "false",
  size: TABLE_SIZES.find((size) => `${size}` === recall("solo.size")) ?? TABLE_SIZES[0],
});

export function keepSolo(solo: Solo): void {
  for (const [name, value] of Object.entries(solo)) remember(`solo.${name}`, `${value}`);
}

export function soloSettings({ bots, sides }: Omit<Solo, "size">): Partial<Settings> {
  // Alone with bots, a slow reader holds nobody up.
  return { bots, sides, huddle_seconds: 300 };
}
