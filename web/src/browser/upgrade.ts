/** A tab can outlive the release that it came from, and then the server has its files no more. */

import { keepsAll, recall, remember } from "./storage";

const scriptOf = (page: Document) => page.querySelector("script[type=module]")?.getAttribute("src");

/** Reloads if the server has another page by now, unless a reload would lose the seat. */
export async function reloadIfOutdated(): Promise<void> {
  const html = await fetch("./", { cache: "no-cache" })
    .then((answer) => (answer.ok ? answer.text() : ""))
    .catch(() => "");
  const latest = scriptOf(new DOMParser().parseFromString(html, "text/html"));
  // Once for each release, or a cache that keeps serving the old page would make a loop.
  const tried = recall("reloadedFor", "sessionStorage");
  if (!latest || latest === scriptOf(document) || latest === tried) return;
  remember("reloadedFor", latest, "sessionStorage");
  if (keepsAll()) location.reload();
}
