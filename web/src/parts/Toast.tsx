/** A short line that comes and goes. An open sheet covers the page, so it has its own. */

import { useLayoutEffect, useState } from "preact/hooks";

const TOAST_MS = 5000;
const outlets: ((words: string) => void)[] = [];

export function toast(words: string): void {
  outlets.at(-1)?.(words);
}

export function Toast() {
  const [shown, setShown] = useState<{ words: string } | null>(null);
  useLayoutEffect(() => {
    const outlet = (words: string) => setShown({ words });
    outlets.push(outlet);
    return () => void outlets.splice(outlets.indexOf(outlet), 1);
  }, []);
  useLayoutEffect(() => {
    const timer = shown && setTimeout(() => setShown(null), TOAST_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [shown]);
  return <div role="status">{shown && <p class="notice pop">{shown.words}</p>}</div>;
}
