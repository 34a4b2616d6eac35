import type { InRoom } from "../net/ask";
import { isUnderWay } from "../view/players";
import { FloatButton } from "./Floating";
import { LastOrdersClock } from "./LastOrders";
import { TablesButton } from "./OtherTables";

/** What stands beside the menu's button. */
export function Tools({ view, ask }: InRoom) {
  const busy = view.you !== null && (view.phase === "lobby" || (view.seat && isUnderWay(view)));
  const closing = view.last_orders && isUnderWay(view);
  return (
    <>
      {view.tables.length > 0 && !busy && <TablesButton view={view} ask={ask} />}
      {view.settings.video_call && view.seat && isUnderWay(view) && !closing && <FloatButton />}
      {closing && <LastOrdersClock view={view} />}
    </>
  );
}
