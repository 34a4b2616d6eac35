/** What a tap on a chair in the lobby offers. */

import { TeamBadge } from "../../art/TeamBadge";
import { HostTools, SeatAsk } from "../../menu/Players";
import { type Command, LEVELS, type Player, type Seat } from "../../messages";
import type { InRoom } from "../../net/ask";
import { Button, Choice } from "../../parts/controls";
import { Name } from "../../parts/Person";
import { Sheet } from "../../parts/Sheet";
import { isolate, t } from "../../text";
import { isHost, nameOf } from "../../view/players";
import { playerAt, seatsOf, teamOf } from "../../view/seats";
import { teamTitle } from "../../view/teams";

type Props = InRoom & { close: () => void };

export function EmptySeat({ view, ask, close, seat }: Props & { seat: Seat }) {
  const send = (command: Command) => () => ask(command).then((taken) => taken && close());
  return (
    <Sheet title={teamTitle(view, teamOf(seat))} onClose={close}>
      <Button look="primary" onClick={send({ do: "sit", seat })}>
        {t("lobby.sitHere")}
      </Button>
      {view.chairs?.free && (
        <>
          <h3>{t("lobby.addBot")}</h3>
          <div class="row even">
            {LEVELS.map((level) => (
              <Button key={level} onClick={send({ do: "add_bot", seat, level })}>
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
  const sit = (seat: Seat | null) => send({ do: "sit", seat, player: mine ? null : player.id });
  const taken = seatsOf(view);
  const thirds = view.chairs?.thirds[player.seat ?? "watcher"] ?? [];
  const places = [...(view.chairs?.rows.flat() ?? []), ...thirds]
    .filter((seat) => seat !== player.seat && (isHost(view) || !taken.includes(seat)))
    .sort();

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
      <h3>{t(places.length ? "lobby.moveTo" : "lobby.noFreeSeat")}</h3>
      <div class="places">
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
      </div>
      <SeatAsk {...{ view, ask, player }} />
    </Sheet>
  );
}
