import { beforeAll, expect, test } from "vitest";
import type { Moment } from "../../../messages";
import { viewOf } from "../../../play/state/testing";
import { loadWords } from "../../../text";
import { momentInWords } from "./Flashback";

beforeAll(() => loadWords("result"));

const STEAL: Moment = { kind: "stolen", seat: "A1", by: "B1", signal: ["wink"], at: 0, until: 1 };

test.each<[number | null, Partial<Moment>, string]>([
  [0, {}, "You signal… and Cleo pounces!"],
  [2, {}, "Ana signals… and you pounce!"],
  [1, { kind: "missed", by: null }, "Ana signals… and it’s lost on you!"],
  [null, {}, "Ana signals… and Cleo pounces!"],
])("the flashback speaks to reader %s", (you, changes, words) => {
  expect(momentInWords(viewOf({ you }), { ...STEAL, ...changes }).join(" ")).toBe(words);
});
