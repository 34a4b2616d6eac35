/** What a tap on a chair in the lobby offers. */

import { TeamBadge } from "../../art/TeamBadge";
import { HostTools, SeatAsk } from "../../menu/Players";
import { type Command, LEVELS, type Player, type Seat, type View } from "../../messages";
import type { InRoom } from "../../net/ask";
import { Button, Choice } from "../../parts/controls";
import { Name } from "../../parts/Person";
import { Sheet } from "../../parts/Sheet";
import { isolate, t } from "../../text";
import { isHost, nameOf } from "../../view/players";
import { playerAt, seatsOf, teamOf } from "../../view/seats";
import { everyTable } from "../../view/tables";
import { teamTitle } from "../../view/teams";

type Props = InRoom & { close: () => void };

export function EmptySeat({ view, ask, close, seat }: Props & { seat: Seat }) {
  const send = (command: Command) => () => ask(command).then((taken) => taken && close());
  return (
    <Sheet title={teamTitle(view, teamOf(seat))} onClose={close}>
      <Button look="primary" onClick={send({ do: "sit", seat, table: view.table })}>
        {t("lobby.sitHere")}
      </Button>
      {view.chairs?.free && (
        <>
          <h3>{t("lobby.addBot")}</h3>
          <div class="row even">
            {LEVELS.map((level) => (
              <Button key={level} onClick={send({ do: "add_bot", seat, level, table: view.table })}>
                {t(`common.level.${level}`)}
              </Button>
            ))}
          </div>
        </>
      )}
    </Sheet>
  );
}

export function SeatedPlayer({ view, ask, close, player }: Props & { player: Player }) {
  const send = (command: Command) => () => ask(command).then((taken) => taken && close());
  const mine = player.id === view.you;
  const sit = (seat: Seat | null, table?: number) =>
    send({ do: "sit", seat, table, player: mine ? null : player.id });
  const tables = everyTable(view)
    .filter(({ table }) => isHost(view) || table === (player.table ?? table))
    .sort((a, b) => Number(b.table === player.table) - Number(a.table === player.table));

  if (!mine && !isHost(view)) {
    return (
      <Sheet title={isolate(player.name)} onClose={close}>
        <p>{t("lobby.sameAs", { name: player.name })}</p>
        <SeatAsk {...{ view, ask, player }} />
      </Sheet>
    );
  }

  const footer = (
    <>
      {player.seat && !player.bot && (
        <Button icon="eye" onClick={sit(null)}>
          {t("lobby.standUp")}
        </Button>
      )}
      <HostTools {...{ view, ask, player }} />
    </>
  );

  return (
    <Sheet title={isolate(nameOf(player))} onClose={close} footer={footer}>
      {player.level && (
        <Choice
          legend={t("lobby.botLevel")}
          values={LEVELS}
          chosen={player.level}
          draw={(level) => t(`common.level.${level}`)}
          onPick={(level) => ask({ do: "set_level", level, player: player.id })}
        />
      )}
      {tables.map((there) => (
        <Places
          key={there.table}
          view={there}
          player={player}
          sit={(seat) => sit(seat, there.table)}
        />
      ))}
      <SeatAsk {...{ view, ask, player }} />
    </Sheet>
  );
}

/** Where at one table a player can go. The host may also have them change places with somebody. */
function Places({
  view,
  player,
  sit,
}: {
  view: View;
  player: Player;
  sit: (seat: Seat) => () => void;
}) {
  const own = player.table === view.table ? player.seat : null;
  const taken = seatsOf(view);
  const thirds = view.chairs?.thirds[own ?? "watcher"] ?? [];
  const places = [...(view.chairs?.rows.flat() ?? []), ...thirds]
    .filter((seat) => seat !== own && (isHost(view) || !taken.includes(seat)))
    .sort();
  const elsewhere = view.tables.length > 0 && !own;
  const title = elsewhere ? t("lobby.moveToTable", { number: view.table }) : t("lobby.moveTo");
  return (
    <>
      <h3>{places.length ? title : t("lobby.noFreeSeat")}</h3>
      <fieldset class="places" aria-label={title}>
        {places.map((seat) => {
          const sitter = playerAt(view, seat);
          const free = seat[1] === "3" ? "lobby.thirdSeat" : "lobby.freeSeat";
          return (
            <Button key={seat} look={sitter ? "" : "quiet"} onClick={sit(seat)}>
              <TeamBadge team={teamOf(seat)} />
              <span class="visually-hidden">{teamTitle(view, teamOf(seat))}</span>
              {sitter ? <Name of={sitter} /> : <span class="who long">{t(free)}</span>}
            </Button>
          );
        })}
      </fieldset>
    </>
  );
}
