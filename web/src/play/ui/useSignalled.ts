import { useLayoutEffect, useState } from "preact/hooks";
import type { Live } from "../state/usePlay";

/** A partner who has not called by then has missed it. */
const PATIENCE_MS = 10_000;

/** Whether the player has just signalled the set that they hold. */
export function useSignalled(live: Live): boolean {
  const [given, setGiven] = useState<object | null>(null);
  useLayoutEffect(
    () =>
      live.observe((before, { view, gestured }) => {
        if (!view.crabs) return setGiven(null);
        const meant = view.signals.some((signal) => `${signal}` === `${gestured?.steps}`);
        if (gestured && gestured !== before.gestured && meant) setGiven(gestured);
      }),
    [live],
  );
  useLayoutEffect(() => {
    if (!given) return;
    const timer = setTimeout(() => setGiven(null), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [given]);
  return given !== null;
}
