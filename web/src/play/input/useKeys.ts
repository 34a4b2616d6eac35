/** Hears the keyboard. Shortcuts of one character can be turned off (WCAG 2.1.4). */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shownWindow } from "../../browser/floating";
import { isStillTyping } from "../../browser/strayInput";
import type { Live } from "../state/usePlay";
import { type Shortcut, shortcut } from "./keys";

let hasTyped = false;

/** Whether a key has been pressed in play. Until then nobody needs to see which keys there are. */
export function useTyping(): boolean {
  const [typing, setTyping] = useState(hasTyped);
  useLayoutEffect(() => {
    const { document } = shownWindow();
    const notice = () => {
      hasTyped = true;
      setTyping(true);
    };
    document.addEventListener("keydown", notice, { once: true });
    return () => document.removeEventListener("keydown", notice);
  }, []);
  return typing;
}

export function useKeys(live: Live, on: boolean, run: (shortcut: Shortcut) => void): void {
  // One listener for good: a key can redraw the table, and a listener replaced meanwhile misses it.
  const latest = useRef({ live, on, run });
  latest.current = { live, on, run };
  useLayoutEffect(() => {
    const { document } = shownWindow();
    const press = (event: KeyboardEvent) => {
      const { live, on, run } = latest.current;
      const elsewhere = (event.target as Element).closest("input, select, textarea, dialog");
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Escape") return live.act({ to: "cancel" });
      if (isStillTyping(event)) return;
      // A key held down must not point at a player and then accuse them too.
      if (event.key === "Enter" && event.repeat) return event.preventDefault();
      const meant = on && shortcut(live.play, event, performance.now(), Math.random());
      if (!meant) return;
      event.preventDefault();
      if (!event.repeat) run(meant);
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}
