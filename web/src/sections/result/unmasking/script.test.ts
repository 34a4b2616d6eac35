import { expect, test } from "vitest";
import type { Frame, GestureName, Moment, Playback, Seat } from "../../../messages";
import { clipOf, demonstration, MOMENT_AT, poseIn, SIGNAL_AT } from "./script";

const STEP_MS = 11_000;
const STOLEN: Moment = {
  kind: "stolen",
  seat: "A1",
  by: "B1",
  signal: ["wink"],
  at: 9000,
  until: 14_400,
};

const frame = (at: number, seat: Seat, move: Frame["move"]) =>
  ({ at, seat, move, refused: null, crabs: ["A1"], hands: { A1: [7, 7, 7, 7] } }) as Frame;
const made = (at: number, seat: Seat, gesture: GestureName) =>
  frame(at, seat, { do: "gesture", gesture });
const RECORD = {
  frames: [
    made(2000, "A1", "hop"),
    made(9000, "A1", "wink"),
    made(9500, "B1", "duck"),
    made(10_000, "A2", "yawn"),
    frame(12_900, "B1", { do: "accuse", target: "A1" }),
  ],
} as Playback;

test("a moment shows the set, and the gestures of the unmasked team alone", () => {
  const { gestures, hand } = clipOf(STOLEN, RECORD);
  expect(gestures.map(({ gesture }) => gesture)).toEqual(["wink", "yawn"]);
  expect(hand).toEqual([7, 7, 7, 7]);
});

test.each([RECORD, null])("the longest moment leaves time to see its end", (record) => {
  const clip = clipOf({ ...STOLEN, signal: ["hop", "wink"] }, record);
  expect(MOMENT_AT + clip.endsAt).toBeLessThan(STEP_MS - 2000);
});

test("without the record the signal is still made", () => {
  const clip = clipOf(STOLEN, null);
  const at = clip.gestures[0]?.at ?? 0;
  expect([at - 1, at].map((ms) => poseIn(clip, "A1", ms)?.gesture)).toEqual([undefined, "wink"]);
});

test("the team keeps still until its signals are out, and rests between them", () => {
  const times = [-1, 0, 800, 1600, 2400].map((ms) => SIGNAL_AT + ms);
  const poses = times.map((ms) => demonstration([["hop", "wink"], ["duck"]], ms)?.gesture);
  expect(poses).toEqual([undefined, "hop", "wink", undefined, "duck"]);
});
