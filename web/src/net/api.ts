/** The server's HTTP routes. Every URL is relative, so that a proxy can mount the game anywhere. */

import { recall, remember } from "../browser/storage";
import type { Settings } from "../messages";
import type { Addresses, FoundRoom, LocalKey, RoomCode } from "./answers";
import { withHostKey } from "./hostKey";

const ANSWER_MS = 8000;
const BACKUP_TYPE = "application/vnd.sqlite3";
const FAILURES = [
  "no_room",
  "expired",
  "busy",
  "too_fast",
  "bad_origin",
  "store_down",
  "restarting",
  "host_key",
] as const;
export type Failure = (typeof FAILURES)[number] | "unreachable";
export type Reply<Body> = (Body & { failure?: undefined }) | { failure: Failure; status?: number };

/** Not by `AbortSignal.timeout`, which iOS 15 lacks. */
export function fetchWithin(ms: number, url: string, init?: RequestInit): Promise<Response> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ms);
  return fetch(url, { ...init, signal: patience.signal });
}

async function ask<Body>(url: string, init?: RequestInit, ms = ANSWER_MS): Promise<Reply<Body>> {
  try {
    const response = await fetchWithin(ms, url, init);
    if (response.headers.get("Content-Type") === BACKUP_TYPE) {
      return { file: await response.blob() } as Reply<Body> & { file: Blob };
    }
    const body = await response.json();
    if (response.ok) return body;
    const failure = FAILURES.find((known) => known === body.error) ?? "unreachable";
    return { failure, status: response.status };
  } catch {
    return { failure: "unreachable" };
  }
}

export const serverAddresses = () => ask<Addresses>("api/addresses");

/** What a page on the server's own machine shows in place of the host key, until a restart. */
let localKey: string | undefined;

async function fetchLocalKey(): Promise<string | undefined> {
  const served = await serverAddresses();
  if (served.failure || !served.own_machine) return;
  const reply = await ask<LocalKey>(
    `http://127.0.0.1:${served.own_machine.key_port}/api/local-key`,
  );
  return reply.failure ? undefined : `Bearer ${reply.key}`;
}

/** Tries all that this browser can show, before the player is asked for the host key. */
function askWithKey<Body>(path: string, init: RequestInit, guestOf?: string | null, ms?: number) {
  const show = (Authorization = "") =>
    ask<Body>(`api/${path}`, { ...init, headers: Authorization ? { Authorization } : {} }, ms);
  return withHostKey(async (hostKey) => {
    const reply = await show(localKey ?? hostKey.Authorization);
    if (reply.failure !== "host_key") return reply;
    localKey = await fetchLocalKey();
    return localKey || guestOf ? show(localKey ?? `Guest ${guestOf}`) : reply;
  });
}

export async function askAsOwner<Body>(method: string, path: string, ms?: number) {
  if (!recall("hostKey")) localKey ??= await fetchLocalKey();
  return askWithKey<Body>(path, { method }, null, ms);
}

/** A guest of any room may open one for playing `alone` with bots. */
export function openRoom(settings: Partial<Settings>, alone: boolean) {
  const init = { method: "POST", body: JSON.stringify(settings) };
  return askWithKey<RoomCode>("rooms", init, alone ? recall("guestOf") : null);
}

/** The server forgives case, spaces and look-alike letters, and answers with the true code. */
export async function findRoom(typed: string) {
  const room = await ask<FoundRoom>(`api/rooms/${encodeURIComponent(typed)}`);
  if (room.failure) return room;
  remember("recordDays", `${room.record_days}`);
  // A code that ends in a doubled letter is that of a guest's own room, and opens no other.
  if (!/(.)\1$/.test(room.code)) remember("guestOf", room.code);
  return room;
}

/** How long the server keeps a game's record, as it last said of a room. */
export const recordDays = (): number | undefined => Number(recall("recordDays")) || undefined;

/** Whether the server is there to say anything of a room, if only that there is none. */
export async function isServing(code: string): Promise<boolean> {
  const { failure } = await findRoom(code);
  return failure !== "unreachable" && failure !== "restarting" && failure !== "store_down";
}

export const qrUrl = (link: string) => `api/qr?text=${encodeURIComponent(link)}`;
export const recordUrl = (id: string) => `api/records/${encodeURIComponent(id)}`;
