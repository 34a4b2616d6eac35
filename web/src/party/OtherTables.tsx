/** For whoever is not playing just now: how the tables stand, and the way to look at one. */

import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { replayUrl } from "../browser/route";
import type { TableSummary } from "../messages";
import type { InRoom } from "../net/ask";
import { Button } from "../parts/controls";
import { Sheet } from "../parts/Sheet";
import { listOf, t } from "../text";
import { nameOf, ownTable, sittersOf } from "../view/players";
import { viewAt } from "../view/tables";
import { givenTable, giveTable, showsAllTables } from "./givenTable";
import { LastOrdersButton } from "./LastOrders";
import { Score, Scores } from "./Scores";

export function TablesButton({ view, ask }: InRoom) {
  const [open, setOpen] = useState(false);
  const name = t("common.table", { number: view.table });
  const showsAll = view.phase === "lobby" || (view.phase === "huddle" && showsAllTables(view));
  return (
    <>
      <Button
        look="tables-button"
        icon="tables"
        aria-label={showsAll ? t("party.tables") : `${name}. ${t("party.tables")}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {!showsAll && <span>{name}</span>}
        {!showsAll && <b>{view.table}</b>}
      </Button>
      {open && <OtherTables view={view} ask={ask} close={() => setOpen(false)} />}
    </>
  );
}

function OtherTables({ view, ask, close }: InRoom & { close: () => void }) {
  const onTv = view.you === null;
  const given = onTv ? givenTable(view) : null;

  function watch(table: number | null) {
    if (onTv) giveTable(view, table);
    close();
    ask({ do: "watch", table });
  }

  function action({ number, winner }: TableSummary) {
    if (onTv) return t("party.stayAt", { number });
    if (number === ownTable(view)) return t("party.ownTable");
    return t(winner ? "party.resultOf" : "party.watch", { number });
  }

  const footer = (
    <>
      {onTv && (
        <Button icon="tv" aria-pressed={!given} onClick={() => watch(null)}>
          {t("party.follow")}
        </Button>
      )}
      <LastOrdersButton view={view} ask={ask} />
    </>
  );
  return (
    <Sheet title={t("party.tables")} onClose={close} footer={footer}>
      {view.tables.map((table) => {
        const { number, record } = table;
        const there = viewAt(view, table);
        return (
          <section key={number} class="other-table">
            <h3>{t("common.table", { number })}</h3>
            {view.phase !== "lobby" && <Score view={there} />}
            <small class="soft">{listOf(sittersOf(there).map(nameOf))}</small>
            <div class="row even">
              <Button
                aria-pressed={number === (onTv ? given : view.table)}
                onClick={() => watch(number)}
              >
                {action(table)}
              </Button>
              {record && !onTv && (
                <a class="button quiet" href={replayUrl(record)} target="_blank" rel="noopener">
                  <Icon name="play" />
                  {t("party.replayOf", { number })}
                </a>
              )}
            </div>
          </section>
        );
      })}
    </Sheet>
  );
}

/** The foot of a result, for as long as another table is still at it. */
export function Meanwhile({ view, ask }: InRoom) {
  const playing = view.tables.find(({ phase }) => phase !== "over");
  if (view.you === null) return <Scores view={view} />;
  if (!playing) return <p class="waiting">{t("party.finishing")}</p>;
  return (
    <div class="row even meanwhile">
      <Button look="primary" onClick={() => ask({ do: "watch", table: playing.number })}>
        {t("party.watch", { number: playing.number })}
      </Button>
      <LastOrdersButton view={view} ask={ask} />
    </div>
  );
}
