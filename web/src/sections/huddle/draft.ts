/** A team's signals while somebody is choosing them. */

import { type GestureName, MAX_SIGNALS, type Signal } from "../../messages";

export interface Draft {
  signals: Signal[];
  /** The signal and the step that the next gesture fills. Either may be one past the last. */
  at: [number, number];
}

export const canAdd = ({ signals }: Draft) => signals.length < MAX_SIGNALS;

export function withGesture({ signals, at }: Draft, gesture: GestureName): Draft {
  const [row, step] = at;
  const next = signals.map((signal) => [...signal]);
  const signal = next[row] ?? [];
  signal[step] = gesture;
  next[row] = signal;
  return { signals: next, at };
}

/** Takes away a second step, or else the whole signal. */
export function shortened({ signals }: Draft, row: number): Draft {
  const next = signals.map((signal, index) => (index === row ? signal.slice(0, -1) : signal));
  return { signals: next.filter((signal) => signal.length), at: [0, 0] };
}

/** The same signal twice is one signal. */
export const agreed = ({ signals }: Draft): Signal[] => [
  ...new Map(signals.map((signal) => [signal.join(), signal])).values(),
];
