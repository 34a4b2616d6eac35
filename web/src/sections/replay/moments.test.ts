import { expect, test } from "vitest";
import type { ClaimDue, Frame, GameEvent, Playback } from "../../messages";
import { scenesOf } from "../../playback/scenes";
import { lengthMs } from "./moments";

const VERDICT = { findings: [], payments: [] };
const JUDGED: GameEvent = { is: "judged", seq: 7, verdict: VERDICT };

const scenes = (...frames: Partial<Frame>[]) =>
  scenesOf({ frames: frames.map((frame) => ({ at: 0, events: [], ...frame })) } as Playback);

test("a scene lasts as long as it did at the table, but for long waits", () => {
  const game = scenes({}, { at: 2000 }, { at: 2400 }, { at: 900_000 });
  expect([0, 1, 2, 3].map((index) => lengthMs(game, index))).toEqual([2000, 400, 2500, 0]);
});

test("a verdict can be read even in a record that leaves it no time", () => {
  expect(lengthMs(scenes({}, { events: [JUDGED] }, {}), 1)).toBeGreaterThan(2000);
});

test("a verdict stays through its claim, and goes when play goes on", () => {
  const claim = { team: "A", count: 3, endings: [] } satisfies ClaimDue;
  const game = scenes({}, { events: [JUDGED], claim }, { claim }, {});
  expect(game.map(({ verdict }) => verdict)).toEqual([null, VERDICT, VERDICT, null]);
  expect(game.map(({ seq }) => seq)).toEqual([0, 7, 7, 7]);
});
