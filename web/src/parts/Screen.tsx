import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  class: string;
  title?: string;
  phase?: "lobby" | "huddle" | "play" | "over";
  children: ComponentChildren;
}

let firstScreen = true;

/** One whole screen. The tab is named after it, and a screen reader is taken to its heading. */
export function Screen({ class: kind, title, phase, children }: Props) {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title ? `${title} · crabpot` : "crabpot";
  }, [title]);
  useLayoutEffect(() => {
    const heading = main.current?.querySelector("h1");
    if (heading && !firstScreen && !main.current?.contains(document.activeElement)) {
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
    }
    firstScreen = false;
    scrollTo(0, 0);
  }, []);
  return (
    <main ref={main} class={kind} data-phase={phase}>
      {children}
    </main>
  );
}
