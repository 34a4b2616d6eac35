/** One switch for sound and buzzing, remembered on this device. */

import { Shared } from "../browser/shared";
import { recall, remember } from "../browser/storage";

export const muted = new Shared(recall("muted") === "yes");

export function setMuted(next: boolean): void {
  remember("muted", next ? "yes" : "no");
  muted.set(next);
}
