/** Every word on the page: `t("common.watchers", { count: 2 })`. English is the source. */

import { Shared, useShared } from "../browser/shared";
import { recall, remember } from "../browser/storage";
import { reloadIfOutdated } from "../browser/upgrade";
import { type Catalogue, fill, isolate, type Placeholders, type Values } from "./catalogue";
import type * as english from "./en";

export { isolate };

export const LANGUAGES = { en: "English", es: "Español", fr: "Français", de: "Deutsch" };
export type Language = keyof typeof LANGUAGES;

/** The catalogues that `useOnDemand` fetches. `EXTRAS` names them too. */
type Lazy = {
  faces: typeof import("./en/faces").default;
  front: typeof import("./en/front").default;
  lobby: typeof import("./en/lobby").default;
  owner: typeof import("./en/owner").default;
  party: typeof import("./en/party").default;
  progress: typeof import("./en/progress").default;
  replay: typeof import("./en/replay").default;
  result: typeof import("./en/result").default;
  review: typeof import("./en/review").default;
  tutorial: typeof import("./en/tutorial").default;
  tv: typeof import("./en/tv").default;
};
export type LazyArea = keyof Lazy;
type Areas = typeof english & Lazy;
export type Key = { [A in keyof Areas]: `${A}.${keyof Areas[A] & string}` }[keyof Areas];
type PhraseOf<K> = K extends `${infer A extends keyof Areas}.${infer Name}`
  ? Areas[A][Name & keyof Areas[A]]
  : never;
type Needs<K> = [Placeholders<PhraseOf<K>>] extends [never]
  ? [values?: Values]
  : [values: Record<Placeholders<PhraseOf<K>>, string | number>];

type Words = Record<string, Catalogue>;
const CORES = import.meta.glob<Words>("./*/index.ts");
const EXTRAS = import.meta.glob<Catalogue>(
  "./*/{faces,front,lobby,owner,party,progress,replay,result,review,tutorial,tv}.ts",
  {
    import: "default",
  },
);

const current = new Shared<Language>("en");
let wanted = current.value;
let words: Words = {};
const extras = new Set<LazyArea>();

export function t<K extends Key>(key: K, ...[values]: Needs<K>): string {
  const path = String(key);
  const dot = path.indexOf(".");
  const phrase = words[path.slice(0, dot)]?.[path.slice(dot + 1)];
  return phrase === undefined ? path : fill(phrase, values ?? {}, current.value);
}

/** In the order in which the catalogue has them. */
export const keysOf = (area: LazyArea) => Object.keys(words[area] ?? {});

/** "Ana, Ben and Cleo". */
export function listOf(names: string[]): string {
  return new Intl.ListFormat(current.value).format(names.map(isolate));
}

/** "4:07". */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export const language = (): Language => current.value;

/** The player's own choice, or else the first of the browser's that we speak. */
export function preferredLanguage(asked: readonly string[] = navigator.languages): Language {
  const codes = [recall("language") ?? "", ...asked].map((tag) => tag.split("-")[0]?.toLowerCase());
  return (codes.find((code) => code && Object.hasOwn(LANGUAGES, code)) as Language) ?? "en";
}

/** Fetches a language and switches to it. If the fetch fails, the words stay as they were. */
export async function speak(next: Language): Promise<void> {
  wanted = next;
  const areas = [...extras];
  const [core, ...more] = await Promise.all([
    CORES[`./${next}/index.ts`]?.(),
    ...areas.map((area) => EXTRAS[`./${next}/${area}.ts`]?.() ?? {}),
  ]);
  if (wanted !== next) return;
  words = { ...words, ...core, ...Object.fromEntries(areas.map((a, i) => [a, more[i] ?? {}])) };
  current.set(next);
}

export async function chooseLanguage(next: Language): Promise<void> {
  remember("language", next);
  await speak(next).catch(async (fault) => {
    await reloadIfOutdated();
    throw fault;
  });
}

/** Fetches the words of a page that loads on demand. */
export function loadWords(...areas: LazyArea[]): Promise<void> {
  for (const area of areas) extras.add(area);
  return speak(wanted);
}

/** Draws the component again when the language changes. The root calls it, and memoized parts. */
export const useLanguage = () => useShared(current);
