/** Everybody in the room, with what the host may do about them and the seats a watcher may ask for. */

import { Fragment } from "preact";
import { Icon } from "../art/Icon";
import { TeamBadge } from "../art/TeamBadge";
import type { Player, Screen, View } from "../messages";
import type { InRoom } from "../net/ask";
import { Confirm } from "../parts/Confirm";
import { Button, Setting, Switch } from "../parts/controls";
import { Person } from "../parts/Person";
import { t } from "../text";
import {
  isHost,
  isUnderWay,
  mayRecover,
  membersOf,
  nameOf,
  ownRequest,
  ownTable,
  playerWith,
  watchersOf,
} from "../view/players";
import { teamsOf } from "../view/seats";
import { everyTable } from "../view/tables";
import { teamTitle } from "../view/teams";
import { whenYouPlay } from "../view/turns";

type Props = InRoom & { player: Player };

export function Players({ view, ask }: InRoom) {
  const me = playerWith(view, view.you);
  const watching = me && !me.seat;
  const watchers = watchersOf(view);
  const row = (player: Player) => (
    <li key={player.id} class="row spread listed">
      <Person view={view} player={player} />
      <span class="row">
        <HostTools {...{ view, ask, player }} />
        <SeatAsk {...{ view, ask, player }} />
      </span>
    </li>
  );

  return (
    <>
      {watching && view.phase !== "lobby" && (
        <Setting label={t("menu.queue")} hint={whenYouPlay(view) ?? t("menu.queue.hint")}>
          <Switch on={me.queued} onFlip={(playing) => ask({ do: "queue", playing })} />
        </Setting>
      )}
      {everyTable(view).map((there) => (
        <Fragment key={there.table}>
          {view.tables.length > 0 && <h3>{t("common.table", { number: there.table })}</h3>}
          {teamsOf(there).map((team) => (
            <div key={team} class="roster">
              <TeamBadge team={team} />
              <ul aria-label={teamTitle(there, team)}>{membersOf(there, team).map(row)}</ul>
            </div>
          ))}
        </Fragment>
      ))}
      {watchers.length > 0 && (
        <>
          <h3>{t("common.watchers", { count: watchers.length })}</h3>
          <ul class="stack">{watchers.map(row)}</ul>
        </>
      )}
      {isHost(view) && view.screens.length > 0 && <Tvs view={view} ask={ask} />}
    </>
  );
}

/** A bot's seat can be asked for, and anybody can ask to be who they were on another device. */
export function SeatAsk({ view, ask, player }: Props) {
  const { id, seat, level } = player;
  if (ownRequest(view)?.as_player === id) return <Button aria-disabled>{t("menu.asked")}</Button>;
  if (mayRecover(view, player)) {
    return (
      <Confirm
        action={t("menu.ask.recover")}
        question={recoverQuestion(view, player)}
        onYes={() => ask({ do: "recover", player: id })}
      />
    );
  }
  if (!seat || !level || view.you === null || ownTable(view) || !isUnderWay(view)) return null;
  if (player.table !== view.table) return null;
  return (
    <Button look="sunny" onClick={() => ask({ do: "take_over", seat })}>
      {t("menu.ask.take_over")}
    </Button>
  );
}

export const recoverQuestion = (view: View, { name }: Player) =>
  t("menu.ask.recover.sure", { name, me: playerWith(view, view.you)?.name ?? "" });

/** What the host can do about somebody else. Neither can be undone, so both ask. */
export function HostTools({ view, ask, player }: Props) {
  if (!isHost(view) || player.id === view.you || player.id === view.absent_host) return null;
  const name = nameOf(player);
  return (
    <>
      {player.connected && !player.bot && (
        <Confirm
          action={t("menu.makeHost")}
          question={t(view.absent_host === null ? "menu.makeHost.sure" : "menu.makeHost.loan", {
            name,
          })}
          onYes={() => ask({ do: "make_host", player: player.id })}
        />
      )}
      {(!player.level || view.phase === "lobby") && (
        <Confirm
          action={t("common.remove")}
          question={t("menu.remove.sure", { name })}
          onYes={() => ask({ do: "kick", player: player.id })}
        />
      )}
    </>
  );
}

function Tvs({ view, ask }: InRoom) {
  const row = ({ id, connected, sponsor }: Screen, place: number) => {
    const opener = playerWith(view, sponsor);
    const name = t("menu.screen", { number: place + 1 });
    const remarks = [
      opener && t("menu.screen.of", { name: opener.name }),
      !connected && t("common.away"),
    ];
    return (
      <li key={id} class="row spread">
        <span>
          <Icon name="tv" /> <b>{name}</b> <small>{remarks.filter(Boolean).join(" · ")}</small>
        </span>
        <Confirm
          action={t("common.remove")}
          question={t("menu.screen.sure", { name })}
          onYes={() => ask({ do: "remove_screen", screen: id })}
        />
      </li>
    );
  };
  return (
    <>
      <h3>{t("menu.screens")}</h3>
      <ul class="stack" aria-label={t("menu.screens")}>
        {view.screens.map(row)}
      </ul>
    </>
  );
}
