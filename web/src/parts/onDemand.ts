/** What is no part of the first load. */

import { useEffect, useState } from "preact/hooks";
import { reloadIfOutdated } from "../browser/upgrade";
import { type LazyArea, loadWords } from "../text";

export type Loaded<Module> = Module | "failed" | null;

/** A module and its words, fetched once they are `wanted`. Null until they are here. */
export function useOnDemand<Module extends object>(
  load: () => Promise<Module>,
  areas: LazyArea | LazyArea[],
  wanted = true,
): Loaded<Module> {
  const [loaded, setLoaded] = useState<Loaded<Module>>(null);
  useEffect(() => {
    if (loaded && loaded !== "failed") return;
    // A failure is forgotten, so that the next wish is a new try.
    if (!wanted) return setLoaded(null);
    Promise.all([load(), loadWords(...[areas].flat())]).then(
      ([module]) => setLoaded(module),
      () => reloadIfOutdated().then(() => setLoaded("failed")),
    );
  }, [wanted]);
  return loaded;
}

export const arrived = <Module extends object>(loaded: Loaded<Module>): Module | null =>
  loaded === "failed" ? null : loaded;
