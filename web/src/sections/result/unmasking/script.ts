/** What happens when in one team's unmasking. All follows from the time, so a reload falls in step. */

import {
  GESTURE_MS,
  type GestureName,
  type Kind,
  type Moment,
  type Playback,
  type Seat,
  SIGNAL_GAP_MS,
  type Signal,
} from "../../../messages";
import { drawable } from "../../../playback/scenes";
import { teamOf } from "../../../view/seats";

/** From the start of the step, which the table gives 11 s. */
export const SIGNAL_AT = 1200;
export const GUESSERS_AT = 3000;
export const MOMENT_AT = 4600;
/** A longer moment is played faster, so that its end can be seen. */
const LONGEST_MOMENT_MS = 3800;
const LEAD_MS = 900;

export interface Pose {
  gesture: GestureName;
  take: number;
}

/** The team makes its signals over and over, with a rest after each. */
export function demonstration(signals: Signal[], ms: number): Pose | undefined {
  const beats = signals.flatMap((signal) => [...signal, undefined]);
  const take = Math.floor((ms - SIGNAL_AT) / GESTURE_MS);
  const gesture = take < 0 ? undefined : beats[take % beats.length];
  return gesture && { gesture, take };
}

/** Times are from the start of the clip. */
export interface Clip {
  gestures: { at: number; seat: Seat; gesture: GestureName }[];
  hand: Kind[];
  endsAt: number;
}

/** Only the unmasked team gestures in it, as another's might give a later step away. */
export function clipOf(moment: Moment, playback: Playback | null): Clip {
  const { seat, by, signal, at, until } = moment;
  const frames = playback?.frames ?? [];
  const from = at - LEAD_MS - ((signal?.length ?? 1) - 1) * SIGNAL_GAP_MS;
  const during = frames.filter((frame) => frame.at >= from && frame.at <= until && !frame.refused);
  const call = during.filter((frame) => frame.seat === by && frame.move?.do === "accuse").at(-1);
  const end = call?.at ?? until;
  const made = playback
    ? during.flatMap((frame) => {
        const gesture = frame.move?.do === "gesture" && drawable(frame.move.gesture);
        const ours = frame.seat && teamOf(frame.seat) === teamOf(seat) && frame.seat;
        return gesture && ours && frame.at <= end ? { at: frame.at, seat: ours, gesture } : [];
      })
    : (signal ?? []).map((gesture, step, { length }) => {
        return { at: at - (length - 1 - step) * GESTURE_MS, seat, gesture };
      });
  const pace = Math.min(1, LONGEST_MOMENT_MS / (end - from));
  const holding = frames.filter((frame) => frame.at <= at && frame.crabs.includes(seat)).at(-1);
  return {
    gestures: made.map((each) => ({ ...each, at: (each.at - from) * pace })),
    hand: holding?.hands[seat] ?? [],
    endsAt: (end - from) * pace,
  };
}

export function poseIn({ gestures }: Clip, seat: Seat, ms: number): Pose | undefined {
  const made = gestures.filter((each) => each.seat === seat && each.at <= ms);
  const last = made.at(-1);
  return last && ms - last.at < GESTURE_MS
    ? { gesture: last.gesture, take: made.length }
    : undefined;
}
