/** Text that shrinks to its room. Smaller type is better than a broken word, down to a point. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { shownWindow } from "../browser/floating";

const WHOLE_WORDS_PX = 9;
const SMALLEST_PX = 6;
/** Of the usual size, so that a name on a TV can still be read from the sofa. */
const LEAST_SHARE = 0.6;
const STEP = 0.92;
/** In small type, letters may stand this much closer before a word is broken. */
const TIGHT = "-0.07em";

const fullPx = (line: Element) =>
  Number.parseFloat(getComputedStyle(line.parentElement as Element).fontSize);

/** Sets `line` in the largest type that `fits`, and tells whether one did. */
function shrink(line: HTMLElement, leastPx: number, fits: () => boolean): boolean {
  const full = fullPx(line);
  const fitsAt = (px: number, letterSpacing = "") => {
    Object.assign(line.style, { fontSize: `${px / full}em`, letterSpacing });
    return fits();
  };
  for (let px = full; px > leastPx; px *= STEP) if (fitsAt(px)) return true;
  return fitsAt(leastPx) || fitsAt(leastPx, TIGHT);
}

function fill(box: HTMLElement): void {
  const line = box.firstElementChild as HTMLElement;
  const fits = () => line.offsetHeight <= box.clientHeight && line.scrollWidth <= box.clientWidth;
  line.style.overflowWrap = "normal";
  if (shrink(line, WHOLE_WORDS_PX, fits)) return;
  line.style.overflowWrap = "anywhere";
  shrink(line, SMALLEST_PX, fits);
}

/** Calls `fit` whenever the box changes size, and once at the start: after layout, before paint. */
function watch(box: Element, fit: () => void): () => void {
  const sizes = new (shownWindow().ResizeObserver)(fit);
  sizes.observe(box);
  return () => sizes.disconnect();
}

/** In a box of a given size, so that no name or language moves the table. */
export function Fit({ text, class: name = "" }: { text: string; class?: string }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    return watch(box, () => fill(box));
  }, [text]);
  return (
    <span class={`fit ${name}`} ref={ref}>
      <bdi>{text}</bdi>
    </span>
  );
}

function hasWholeWords(text: Text): boolean {
  return [...text.data.matchAll(/[^\s-]+/g)].every(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return new Set(Array.from(range.getClientRects(), ({ top }) => top)).size <= 1;
  });
}

/** For a name that may take as many lines as it has words. */
export function useWholeWords(name: string) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const line = ref.current as HTMLElement;
    const fit = () => {
      const text = line.firstChild as Text | null;
      const leastPx = Math.max(WHOLE_WORDS_PX, fullPx(line) * LEAST_SHARE);
      if (text && !shrink(line, leastPx, () => hasWholeWords(text))) line.style.cssText = "";
    };
    // Not at once: a sheet opens only after its contents are drawn.
    const shown = shownWindow();
    const frame = shown.requestAnimationFrame(fit);
    shown.addEventListener("resize", fit);
    return () => {
      shown.cancelAnimationFrame(frame);
      shown.removeEventListener("resize", fit);
    };
  }, [name]);
  return ref;
}
