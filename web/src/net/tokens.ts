/** Seat tokens: in storage, and in the join message, and nowhere else. */

import { isNovice } from "../browser/profile";
import { recall, remember } from "../browser/storage";
import type { Join } from "../messages";

const ROOMS_KEPT = 8;
/** The front page offers the way back to a room for this long. */
const RECENT_MS = 3 * 3600 * 1000;

interface KeptToken {
  code: string;
  token: string;
  at: number;
}

/** The latest first. */
function visits(): KeptToken[] {
  try {
    return JSON.parse(recall("visits") ?? "[]").filter((visit: KeptToken) => visit.token);
  } catch {
    return [];
  }
}

/** A tab's own token comes first, so that two tabs of one browser can be two players. */
export function tokenFor(code: string): string | undefined {
  const own = recall(`token.${code}`, "sessionStorage");
  return own ?? visits().find((visit) => visit.code === code)?.token;
}

export function keepToken(code: string, token: string): void {
  remember(`token.${code}`, token, "sessionStorage");
  remember(keyName(code, false), null, "sessionStorage");
  const others = visits().filter((visit) => visit.token !== token);
  const latest = [{ code, token, at: Date.now() }, ...others].slice(0, ROOMS_KEPT);
  remember("visits", JSON.stringify(latest));
}

export function forgetToken(code: string): void {
  const token = tokenFor(code);
  remember(`token.${code}`, null, "sessionStorage");
  remember("visits", JSON.stringify(visits().filter((visit) => visit.token !== token)));
}

export function recentRoom(): string | undefined {
  return visits().find((visit) => Date.now() - visit.at < RECENT_MS)?.code;
}

/** A TV's token lets it back into a locked room. It is kept apart from any seat's. */
export const tvTokenFor = (code: string) => recall(`screen.${code}`, "sessionStorage");

export function keepTvToken(code: string, token: string | null): void {
  remember(`screen.${code}`, token, "sessionStorage");
  remember(keyName(code, true), null, "sessionStorage");
}

const keyName = (code: string, screen: boolean) => `key.${screen ? "screen" : "token"}.${code}`;

/** Until it has been welcomed it has the same key, so a lost answer leaves no second player. */
export function firstJoin(code: string, who: Omit<Join, "do" | "key">): Join {
  const name = keyName(code, !!who.screen);
  const key = recall(name, "sessionStorage") ?? randomKey();
  remember(name, key, "sessionStorage");
  return { do: "join", ...who, key, novice: isNovice() };
}

const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
