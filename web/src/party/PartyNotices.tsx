import type { Player, View } from "../messages";
import type { InRoom } from "../net/ask";
import { Notice } from "../parts/Notice";
import { t } from "../text";
import { nameOf, sittersOf, someOf } from "../view/players";
import { useGivenTable } from "./givenTable";
import { LastOrdersNotice } from "./LastOrders";
import { Split } from "./Split";

const MOST_NAMED = 3;

export function PartyNotices({ view, ask, live }: InRoom & { live: boolean }) {
  useGivenTable({ view, ask }, live);
  return (
    <>
      {view.tables.length > 0 && view.seat && view.phase === "huddle" && <WhereToGo view={view} />}
      <LastOrdersNotice view={view} ask={ask} />
    </>
  );
}

/** The tables may have been mixed, so this is said before every game. */
function WhereToGo({ view }: { view: View }) {
  const { faces, video_call } = view.settings;
  const place = video_call ? "call" : faces ? "room" : "apart";
  const isPartner = ({ seat }: Player) => Number(seat?.[0] === view.seat?.[0]);
  const others = sittersOf(view)
    .filter(({ id }) => id !== view.you)
    .sort((a, b) => isPartner(b) - isPartner(a));
  const names = someOf(others.map(nameOf), MOST_NAMED);
  return (
    <Notice rank="news" words={t(`party.goTo.${place}`, { number: view.table, names })}>
      <Split view={view} />
    </Notice>
  );
}
