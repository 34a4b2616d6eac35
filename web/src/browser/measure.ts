import { shownWindow } from "./floating";

/**
 * A ref that tells an element's styles its size: `--NAME-w` and `--NAME-h` are 1% of its width and
 * height. Container units would do this, but iOS 15 and the browsers of TVs have none.
 */
const measure = (name: string) => (element: HTMLElement | null) => {
  if (!element) return;
  const sizes = new (shownWindow().ResizeObserver)((entries) => {
    for (const { contentRect } of entries) {
      element.style.setProperty(`--${name}-w`, `${contentRect.width / 100}px`);
      element.style.setProperty(`--${name}-h`, `${contentRect.height / 100}px`);
    }
  });
  sizes.observe(element);
  return () => sizes.disconnect();
};

export const measureTable = measure("table");
/** For a box whose size does not depend on what is in it. */
export const measureBox = measure("box");
