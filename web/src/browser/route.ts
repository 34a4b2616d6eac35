/** Which page the address names. Every page is one level deep, under whatever base we are given. */

import { useLayoutEffect, useState } from "preact/hooks";

/** How somebody comes to a room: by its link, as a TV, or having just opened it. */
export type Arrival = "guest" | "tv" | "host" | "bots" | "ladder";

export type Route =
  | { page: "front" | "bots" | "owner" }
  | { page: "learn"; frenzy: boolean }
  | { page: "replay"; id: string | null; at?: number }
  | { page: "room"; code: string; arrival: Arrival };

/** What a history entry holds beside its address. It lasts through a reload. */
interface Kept {
  code?: string;
  arrival?: Arrival;
  /** An entry that is there only to be taken by Back, and the one that it was copied from. */
  copy?: "spare" | "original";
}

/** No vowel, so no word of a message around it looks like one. */
const CODE = "([b-df-hj-np-tv-xz]{6})\\b";
/** A TV's tab is told its room by its name, which no address bar shows. */
const TV_TAB = "crabpot-tv-";

/** The code in a link, or in a whole message. The server forgives what else is wrong with it. */
export function codeIn(text: string): string {
  const found =
    RegExp(`[^/]/${CODE}`, "i").exec(text) ?? RegExp(`(?:^|\\s)${CODE}`, "i").exec(text);
  return found?.[1] ?? text.split("?")[0]?.split("/").filter(Boolean).pop()?.trim() ?? "";
}

export function readRoute(
  { pathname, search }: URL | Location,
  kept: Kept | null,
  tab = "",
): Route {
  const query = new URLSearchParams(search);
  const typed = new URLSearchParams(`code=${pathname.split("/").pop()}`).get("code");
  const named = query.has("tv") && tab.startsWith(TV_TAB) && tab.slice(TV_TAB.length);
  const code = codeIn(typed ?? "") || kept?.code || named;
  if (code) {
    return { page: "room", code, arrival: query.has("tv") ? "tv" : (kept?.arrival ?? "guest") };
  }
  if (query.has("replay")) {
    const at = Number(query.get("at")) || undefined;
    return { page: "replay", id: query.get("replay") || null, at };
  }
  if (query.has("owner")) return { page: "owner" };
  if (query.has("learn")) return { page: "learn", frenzy: query.get("learn") === "frenzy" };
  return { page: query.has("bots") ? "bots" : "front" };
}

/** With `at`, in ms since the deal, the replay begins just before that moment. */
export const replayUrl = (id: string, at?: number) =>
  `./?replay=${encodeURIComponent(id)}${at ? `&at=${at}` : ""}`;

/** The game's own address, ending in a slash. */
export const baseUrl = (): string => new URL(".", location.href).href;

const followers = new Set<() => void>();
const closers: (() => void)[] = [];
/** The entry on show. By the time that Back is told of, the browser has forgotten it. */
let shown: { kept: Kept | null; url: string };

function write(how: "pushState" | "replaceState", kept: Kept, url = location.href): void {
  history[how](kept, "", url);
  shown = { kept, url: location.href };
}

/** Moves to "" or "?learn", without loading the page again. */
export function go(to: string, { replace = false, ...kept }: Kept & { replace?: boolean } = {}) {
  write(replace || history.state?.copy === "spare" ? "replaceState" : "pushState", kept, `./${to}`);
  for (const follow of followers) follow();
}

/** The code stays out of the address bar until the room has said that it is not hidden. */
export const goToRoom = (code: string, arrival: Arrival = "guest", replace = false) =>
  go(arrival === "tv" ? "?tv" : "", { code, arrival, replace });

export const openTvTab = (code: string) => open("./?tv", TV_TAB + code);

/** Changes the address of the page on show, which stays as it is. */
export function showAddress(to: string, code?: string): void {
  write("replaceState", { code, copy: history.state?.copy }, `./${to}`);
}

/** A hidden code leaves the address bar too, which a stream would show. */
export const showRoomAddress = (code: string, hidden: boolean) =>
  showAddress(`${hidden ? "" : code}${location.search}`, code);

function addSpareEntry(): void {
  if (history.state?.copy === "spare") return;
  write("replaceState", { ...history.state, copy: "original" });
  write("pushState", { ...history.state, copy: "spare" });
}

/** Has Back call `close`, and not leave the page. Returns the way to stop. */
export function onBack(close: () => void): () => void {
  closers.push(close);
  addSpareEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

function travelled(): void {
  const left = shown;
  shown = { kept: history.state, url: location.href };
  if (left.kept?.copy === "spare" && shown.kept?.copy === "original") {
    write("replaceState", { ...left.kept, copy: "original" }, left.url);
    if (closers.length > 1) addSpareEntry();
    // With nothing left to close, the player did mean to leave.
    (closers.at(-1) ?? (() => history.back()))();
  } else if (left.kept?.copy !== "original" || shown.kept?.copy !== "spare") {
    for (const follow of followers) follow();
  }
}

export function useRoute(): Route {
  const read = () => readRoute(location, history.state, window.name);
  const [route, setRoute] = useState(read);
  useLayoutEffect(() => {
    const follow = () => setRoute(read());
    shown ??= { kept: history.state, url: location.href };
    followers.add(follow);
    addEventListener("popstate", travelled);
    return () => void followers.delete(follow);
  }, []);
  return route;
}
