import { useLayoutEffect, useRef } from "preact/hooks";
import { shownWindow } from "../../browser/floating";

/** Gives the focus to the element while `wanted`, and then back to where it came from. */
export function useBorrowedFocus<T extends HTMLElement>(wanted: unknown = true) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const borrower = ref.current;
    const { document } = shownWindow();
    const lender = document.activeElement as HTMLElement | null;
    if (!wanted || !borrower) return;
    borrower.focus({ preventScroll: true });
    return () => {
      const holder = document.activeElement;
      const movedOn = holder !== document.body && !borrower.parentElement?.contains(holder);
      if (!movedOn) lender?.focus({ preventScroll: true });
    };
  }, [wanted]);
  return ref;
}
