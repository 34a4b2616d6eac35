/** What is no part of the first load. */

import { useEffect, useState } from "preact/hooks";
import { reloadIfOutdated } from "../browser/upgrade";
import { type LazyArea, loadWords, t } from "../text";
import { toast } from "./NoticeBar";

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

/** For what a button opens: the module while it is open, and the way to open or close it. */
export function useOpening<Module extends object>(
  load: () => Promise<Module>,
  areas: LazyArea | LazyArea[],
): [Module | null, (open: boolean) => void] {
  const [open, setOpen] = useState(false);
  const loaded = useOnDemand(load, areas, open);
  useEffect(() => {
    if (loaded !== "failed") return;
    toast(t("trouble.unreachable"));
    setOpen(false);
  }, [loaded]);
  return [open ? arrived(loaded) : null, setOpen];
}
