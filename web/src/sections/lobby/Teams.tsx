import "./teams.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { TeamBadge } from "../../art/TeamBadge";
import { SeatAsk } from "../../menu/Players";
import type { Player, Seat } from "../../messages";
import type { InRoom } from "../../net/ask";
import { Button } from "../../parts/controls";
import { arrived, useOnDemand } from "../../parts/onDemand";
import { Person } from "../../parts/Person";
import { Sheet } from "../../parts/Sheet";
import { useParty } from "../../party/useParty";
import { t } from "../../text";
import { isHost, mayRecover, ownTable, playerWith, watchersOf } from "../../view/players";
import { playerAt, seatsOf, teamOf } from "../../view/seats";
import { everyTable } from "../../view/tables";
import { teamTitle } from "../../view/teams";

const useSheets = (wanted: boolean) =>
  arrived(useOnDemand(() => import("./Arranging"), [], wanted));

/** One table's chairs or, with several, who is at which. */
export function Teams({ view, ask }: InRoom) {
  const party = useParty(view);
  const [opened, setOpened] = useState<number | null>(null);
  const ofTheRoom = <RoomTools view={view} ask={ask} />;
  if (view.tables.length === 0)
    return (
      <Chairs view={view} ask={ask}>
        {ofTheRoom}
      </Chairs>
    );
  const there = everyTable(view).find(({ table }) => table === opened);
  return (
    <>
      {party && (
        <party.Split view={view} open={view.you === null ? undefined : setOpened}>
          {ofTheRoom}
        </party.Split>
      )}
      {there && (
        <Sheet title={t("common.table", { number: there.table })} onClose={() => setOpened(null)}>
          <Chairs view={there} ask={ask} />
        </Sheet>
      )}
    </>
  );
}

function Chairs({ view, ask, children }: InRoom & { children?: ComponentChildren }) {
  // A player's id, or an empty seat.
  const [open, setOpen] = useState<number | Seat | null>(null);
  const close = () => setOpen(null);
  const sheets = useSheets(open !== null);
  const taken = seatsOf(view);
  const hosting = isHost(view);
  const { table } = view;
  // Only the host moves people from one table to another.
  const maySit = view.you !== null && (hosting || (ownTable(view) ?? table) === table);
  const { rows = [], missing = [], free, trio } = view.chairs ?? {};
  const few = rows.length < 5 && rows.every((seats) => seats.length === 2);
  const picked = typeof open === "number" && playerWith(view, open);
  const concerns = (player: Player) =>
    hosting || player.id === view.you || mayRecover(view, player);

  function chair(seat: Seat) {
    const player = playerAt(view, seat);
    const mine = player?.id === view.you;
    const look = `lobby-chair ${player ? "taken" : ""} ${mine ? "mine" : ""}`;
    const sitter = player ? (
      <Person view={view} player={player} />
    ) : (
      <span class="vacant">
        <Icon name="plus" />
        {t(!maySit || hosting ? "lobby.freeSeat" : "lobby.sitHere")}
      </span>
    );
    if (player ? !concerns(player) : !maySit) return <div class={look}>{sitter}</div>;
    const tap = () =>
      player || hosting ? setOpen(player?.id ?? seat) : ask({ do: "sit", seat, table });
    return (
      <button type="button" class={look} data-seat={seat} onClick={tap}>
        {sitter}
      </button>
    );
  }

  return (
    <>
      <div class="team-rows" data-few={few} style={{ "--rows": rows.flat().length / 2 }}>
        {rows.map((seats) => {
          const team = teamOf(seats[0] as Seat);
          const spare = !seats.some((seat) => taken.includes(seat) || missing.includes(seat));
          return (
            <div key={team} class={spare ? "team-row spare" : "team-row"} data-team={team}>
              <TeamBadge team={team} />
              <ul aria-label={teamTitle(view, team)}>
                {seats.map((seat) => (
                  <li key={seat}>{chair(seat)}</li>
                ))}
              </ul>
            </div>
          );
        })}
      </div>

      <div class="row even tools">
        {hosting && free && (
          <Button
            look="quiet"
            onClick={() => ask({ do: "add_bot", seat: missing[0] ?? free, table })}
          >
            {t("lobby.addBot")}
          </Button>
        )}
        {hosting && trio && (
          <Button
            look="quiet"
            onClick={() =>
              ask({ do: "sit", seat: trio.to, player: playerAt(view, trio.mover)?.id })
            }
          >
            {t("lobby.makeThree")}
          </Button>
        )}
        {children}
      </div>

      {picked && concerns(picked) && sheets && (
        <sheets.SeatedPlayer {...{ view, ask, close }} player={picked} />
      )}
      {typeof open === "string" && sheets && (
        <sheets.EmptySeat {...{ view, ask, close }} seat={open} />
      )}
    </>
  );
}

function RoomTools({ view, ask }: InRoom) {
  // A watcher's id, or the list of them.
  const [open, setOpen] = useState<number | "watchers" | null>(null);
  const close = () => setOpen(null);
  const sheets = useSheets(open !== null);
  const hosting = isHost(view);
  const watchers = watchersOf(view);
  const picked = typeof open === "number" && playerWith(view, open);
  return (
    <>
      {hosting && seatsOf(view).length > 1 && (
        <Button look="quiet" onClick={() => ask({ do: "shuffle" })}>
          {t("lobby.shuffle")}
        </Button>
      )}
      {watchers.length > 0 && (
        <Button look="quiet" icon="eye" onClick={() => setOpen("watchers")}>
          {t("common.watchers", { count: watchers.length })}
        </Button>
      )}
      {picked && sheets && <sheets.SeatedPlayer {...{ view, ask, close }} player={picked} />}
      {open === "watchers" && (
        <Sheet title={t("common.watchers", { count: watchers.length })} onClose={close}>
          {watchers.map((player) => (
            <div key={player.id} class="row spread">
              <Person view={view} player={player} />
              {(hosting || player.id === view.you) && (
                <Button onClick={() => setOpen(player.id)}>{t("lobby.giveSeat")}</Button>
              )}
              {!hosting && <SeatAsk {...{ view, ask, player }} />}
            </div>
          ))}
        </Sheet>
      )}
    </>
  );
}
