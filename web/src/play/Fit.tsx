import { useLayoutEffect, useRef } from "preact/hooks";

// Smaller type is better than a broken word, but only so far. A negative scale breaks words.
const SCALES = [1, 0.9, 0.8, 0.72, -0.85, -0.75, -0.65, -0.55, -0.45];

function shrink(box: HTMLElement): void {
  const line = box.firstElementChild as HTMLElement;
  for (const scale of SCALES) {
    line.style.fontSize = `${Math.abs(scale)}em`;
    line.style.overflowWrap = scale < 0 ? "anywhere" : "normal";
    if (line.offsetHeight <= box.clientHeight && line.scrollWidth <= box.clientWidth) return;
  }
}

/** Text that shrinks to the room it is given, so that no name or language moves the table. */
export function Fit({ text, class: name = "" }: { text: string; class?: string }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    // It reports once at the start too, after layout and before paint.
    const sizes = new ResizeObserver(() => shrink(box));
    sizes.observe(box);
    return () => sizes.disconnect();
  }, [text]);
  return (
    <span class={`fit ${name}`} ref={ref}>
      <bdi>{text}</bdi>
    </span>
  );
}
