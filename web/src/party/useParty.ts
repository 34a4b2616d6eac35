/** With PlanButton, all that a plain room loads of this folder. */

import type { View } from "../messages";
import { arrived, useOnDemand } from "../parts/onDemand";

let fetched: typeof import("./parts") | null = null;

const needsParty = (view: View) =>
  view.tables.length > 0 ||
  view.settings.video_call ||
  (view.phase === "lobby" && (!!view.settings.title || !!view.settings.starts_at));

/** The parts for several tables, a video call and a link sent ahead, once the room needs any. */
export function useParty(view: View) {
  const loaded = arrived(useOnDemand(() => import("./parts"), "party", needsParty(view)));
  // Each cut to another table draws a new section, which must not be without them for a frame.
  fetched ??= loaded;
  return fetched;
}
