import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusHome } from "../browser/focus";
import { disarm } from "../browser/strayInput";
import { NoticeBar } from "./NoticeBar";

interface Props {
  class: string;
  title?: string;
  phase?: "lobby" | "huddle" | "play" | "unmasking" | "over";
  /** How long it takes no taps at first, if not for the usual moment. */
  disarmedMs?: number;
  children: ComponentChildren;
}

let firstSection = true;

/** What fills the window: the lobby, the huddle, the table. The tab is named after it, and a screen reader is taken to its heading. */
export function Section({ class: kind, title, phase, disarmedMs, children }: Props) {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title ? `${title} · crabpot` : "crabpot";
  }, [title]);
  useLayoutEffect(() => {
    if (!firstSection) {
      disarm(main.current, disarmedMs);
      if (!main.current?.contains(document.activeElement)) focusHome();
    }
    firstSection = false;
    scrollTo(0, 0);
  }, []);
  return (
    <main ref={main} class={kind} data-phase={phase}>
      {/* The table shows them in its prompt. */}
      {phase !== "play" && <NoticeBar />}
      {children}
    </main>
  );
}
