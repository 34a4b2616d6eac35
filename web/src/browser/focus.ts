/** When the control that has the focus goes, a keyboard and a screen reader must not lose their place. */

import { shownWindow } from "./floating";

/** Focuses the open sheet, or else what the section has marked as its home, or else its heading. */
export function focusHome(): void {
  const { document } = shownWindow();
  const last = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)].at(-1);
  const home =
    last("dialog[open] h2") ??
    document.querySelector<HTMLElement>("[data-focus-home]") ??
    last("h1");
  if (!home) return;
  home.tabIndex = -1;
  home.focus({ preventScroll: true });
}

export function keepFocus(): void {
  const { document } = shownWindow();
  let holder: Element | null = null;
  document.addEventListener("focusin", (event) => {
    holder = event.target as Element;
  });
  new MutationObserver(() => {
    if (holder?.isConnected === false && document.activeElement === document.body) focusHome();
  }).observe(document.body, { childList: true, subtree: true });
}
