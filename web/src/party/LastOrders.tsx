import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import type { View } from "../messages";
import type { InRoom } from "../net/ask";
import { Confirm } from "../parts/Confirm";
import { Button } from "../parts/controls";
import { Notice } from "../parts/Notice";
import { toast } from "../parts/NoticeBar";
import { cue } from "../sound/cue";
import { t } from "../text";
import { isHost, isUnderWay, mayStart } from "../view/players";
import { useLeftMs } from "../view/timer";

const TICK_MS = 250;
const HURRY_SECONDS = 10;

const mayCall = (view: View) => view.may_call_last_orders && mayStart(view);

export function LastOrdersButton({ view, ask }: InRoom) {
  if (!mayCall(view)) return null;
  return (
    <Confirm
      action={t("party.lastOrders")}
      question={t("party.lastOrders.how")}
      onYes={() => ask({ do: "last_orders" })}
    />
  );
}

/** Tells a table of last orders, and a host who is still playing that another table waits. */
export function LastOrdersNotice({ view, ask }: InRoom) {
  const called = !!view.last_orders && isUnderWay(view);
  useEffect(() => {
    if (!called) return;
    cue("tie");
    toast(t(view.tie_break ? "party.lastOrders.tie" : "party.lastOrders.called"), "news");
  }, [called]);
  if (!(isHost(view) && view.may_call_last_orders && isUnderWay(view))) return null;
  return (
    <Notice rank="news" words={t("party.lastOrders.offer")}>
      <p>{t("party.lastOrders.how")}</p>
      <Button look="primary" onClick={() => ask({ do: "last_orders" })}>
        {t("party.lastOrders")}
      </Button>
    </Notice>
  );
}

export function LastOrdersClock({ view: { last_orders, pause } }: { view: View }) {
  const stopped = pause === "host" || pause === "away" ? pause : null;
  const count = Math.ceil(useLeftMs({ timer: last_orders, pause: stopped }, TICK_MS) / 1000);
  const hurry = count <= HURRY_SECONDS;
  return (
    <>
      <b
        class="last-orders"
        role="timer"
        aria-label={t("party.lastOrders.left", { count })}
        data-hurry={hurry}
      >
        <Icon name="hourglass" />
        {count}
      </b>
      <span class="visually-hidden" role="status">
        {hurry && t("party.lastOrders.left", { count: HURRY_SECONDS })}
      </span>
    </>
  );
}
