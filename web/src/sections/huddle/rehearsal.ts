import { useEffect, useRef, useState } from "preact/hooks";
import { gestureSeen } from "../../art/names";
import { GESTURE_MS, type GestureName, type Seat, type Signal, type View } from "../../messages";
import type { Connection } from "../../net/connection";
import { nameAt } from "../../view/seats";

interface Rehearsal {
  seat: Seat;
  gesture: GestureName;
  take: number;
}

/** The team's crabs trying signals out, at the pace that they will have in the game. */
export function useRehearsal(view: View, connection: Connection) {
  const [poses, setPoses] = useState<Rehearsal[]>([]);
  const busyUntil = useRef(0);
  useEffect(
    () =>
      connection.listen((news) => {
        if (news.is !== "rehearsed") return;
        const { seat, gesture } = news;
        setPoses((last) => [
          ...last.filter((pose) => pose.seat !== seat),
          { seat, gesture, take: (last.at(-1)?.take ?? 0) + 1 },
        ]);
      }),
    [connection],
  );

  /** Taps during a rehearsal would pile up at the table. */
  function rehearse(signal: Signal) {
    if (performance.now() < busyUntil.current) return;
    busyUntil.current = performance.now() + signal.length * GESTURE_MS;
    for (const gesture of signal) connection.send({ do: "gesture", gesture });
  }

  const latest = poses.at(-1);
  return {
    poses: Object.fromEntries(poses.map(({ seat, ...pose }) => [seat, pose])),
    spoken: latest && gestureSeen(latest.gesture, nameAt(view, latest.seat)),
    rehearse,
  };
}
