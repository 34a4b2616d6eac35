import { describe, expect, test } from "vitest";
import { LANGUAGES } from ".";
import { type Catalogue, type Phrase, PLACEHOLDER } from "./catalogue";

const FILES = import.meta.glob<Catalogue>(["./*/*.ts", "!./*/index.ts"], {
  eager: true,
  import: "default",
});
const AREAS = Object.keys(FILES)
  .filter((path) => path.startsWith("./en/"))
  .map((path) => path.slice("./en/".length));

const forms = (line: Phrase) => (typeof line === "string" ? [line] : Object.values(line));

/** A plural's forms may spell the count out, as in "a token". */
function placeholders(form: string, line: Phrase): string {
  const names = [...form.matchAll(PLACEHOLDER)].map((match) => match[1]);
  return [...new Set(typeof line === "string" ? names : [...names, "count"])].sort().join();
}

function faults(english: Catalogue, translation: Catalogue): string[] {
  return Object.keys({ ...english, ...translation }).flatMap((key) => {
    const [source, line] = [english[key], translation[key]];
    if (source === undefined) return `${key} is not in English`;
    if (line === undefined || forms(line).includes("")) return `${key} is missing`;
    if (typeof line !== typeof source) return `${key} is a plural in one language only`;
    const needed = placeholders(typeof source === "string" ? source : source.other, source);
    const agrees = forms(line).every((form) => placeholders(form, line) === needed);
    return agrees ? [] : `${key} needs {${needed}}`;
  });
}

describe.each(Object.keys(LANGUAGES))("%s", (language) => {
  test.each(AREAS)("%s has every key and placeholder", (area) => {
    expect(faults(FILES[`./en/${area}`] ?? {}, FILES[`./${language}/${area}`] ?? {})).toEqual([]);
  });

  test("has the ideas for signals in one order, so that partners are shown the same", () => {
    const ideas = (of: string) =>
      Object.keys(FILES[`./${of}/faces.ts`] ?? {}).filter((key) => key.startsWith("idea."));
    expect(ideas(language)).toEqual(ideas("en"));
  });
});

test("the check finds each kind of fault", () => {
  const english = { a: "A", b: "Hi {name}", c: { one: "one", other: "{count}" } };
  expect(faults(english, { b: "Hola {nombre}", c: "uno", d: "D" })).toEqual([
    "a is missing",
    "b needs {name}",
    "c is a plural in one language only",
    "d is not in English",
  ]);
});
