import { afterEach, expect, test } from "vitest";
import { remember } from "../browser/storage";
import { language, listOf, loadWords, minutesAndSeconds, preferredLanguage, speak, t } from ".";
import { fill } from "./catalogue";
import { lettersOf } from "./letters";

afterEach(() => {
  remember("language", null);
  return speak("en");
});

test.each(["%s {0} $1", "{b}", "$& $`", "[A] <b>"])("the name %s appears as typed", (name) => {
  expect(fill("{a} calls {b}", { a: name, b: "Ben" }, "en")).toBe(`${name} calls Ben`);
});

test("a right-to-left name is isolated, and an override in a name is dropped", () => {
  expect(fill("{a} calls {b}", { a: "שרה", b: "\u202eBen" }, "en")).toBe(
    "\u2068שרה\u2069 calls Ben",
  );
  expect(listOf(["سارة", "Ben"])).toBe("\u2068سارة\u2069 and Ben");
});

test("plurals and numbers follow the language", () => {
  const line = { one: "{count} jeton", other: "{count} jetons" };
  expect(fill(line, { count: 0 }, "fr")).toBe("0 jeton");
  expect(fill(line, { count: 0 }, "en")).toBe("0 jetons");
  expect(fill("{seconds} s", { seconds: 1.5 }, "de")).toBe("1,5 s");
});

test("the browser's first language that we speak is used, unless the player chose", () => {
  expect(preferredLanguage(["nl-BE", "fr-BE", "en"])).toBe("fr");
  expect(preferredLanguage(["constructor", "ja"])).toBe("en");
  remember("language", "de");
  expect(preferredLanguage(["fr"])).toBe("de");
});

test("of two quick switches the later one holds", async () => {
  await Promise.all([speak("de"), speak("en")]);
  expect([language(), t("huddle.ready")]).toEqual(["en", "Ready"]);
  await speak("es");
  expect([language(), t("huddle.ready")]).toEqual(["es", "Listo"]);
});

test("a clock shows minutes and seconds", () => {
  expect([0, 59_999, 247_000].map(minutesAndSeconds)).toEqual(["0:00", "0:59", "4:07"]);
});

test("a flag and a family are one letter each", () => {
  const scotland = "\u{1f3f4}\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
  const family = "\u{1f468}\u200d\u{1f469}\u200d\u{1f467}";
  expect(lettersOf(`A${scotland}${family}`)).toEqual(["A", scotland, family]);
});

test.each([
  ["de", "Datei"],
  ["es", "archivo"],
  ["fr", "fichier"],
] as const)("in %s, the way to a replay speaks of a file", async (tongue, file) => {
  await speak(tongue);
  await loadWords("front");
  expect(t("front.replayFile")).toContain(file);
});
