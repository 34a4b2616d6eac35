/** Everybody in the room, with what the host may do about them and the seats a watcher may ask for. */

import { Icon } from "../art/Icon";
import { TeamBadge } from "../art/TeamBadge";
import type { Player, Recover, Screen, TakeOver } from "../messages";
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
  playerWith,
  watchersOf,
} from "../view/players";
import { teamsOf } from "../view/seats";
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
        <SeatAsk {...{ view, ask, player }} />
        <HostTools {...{ view, ask, player }} />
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
      {teamsOf(view).map((team) => (
        <div key={team} class="roster">
          <TeamBadge team={team} />
          <ul aria-label={teamTitle(view, team)}>{membersOf(view, team).map(row)}</ul>
        </div>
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

/** A bot's seat can be taken over, and an absent player's recovered. */
export function SeatAsk({ view, ask, player }: Props) {
  const { seat, level } = player;
  const open = level
    ? view.you !== null && !view.seat && isUnderWay(view)
    : mayRecover(view, player);
  if (!seat || !open) return null;
  const asked = view.requests.some((each) => each.player === view.you && each.seat === seat);
  const request: TakeOver | Recover = level ? { do: "take_over", seat } : { do: "recover", seat };
  return (
    <Button look="sunny" aria-disabled={asked} onClick={() => asked || ask(request)}>
      {t(asked ? "menu.asked" : `menu.ask.${request.do}`)}
    </Button>
  );
}

/** What the host can do about somebody else. Neither can be undone, so both ask. */
export function HostTools({ view, ask, player }: Props) {
  if (!isHost(view) || player.id === view.you) return null;
  const name = nameOf(player);
  return (
    <>
      {player.connected && !player.bot && (
        <Confirm
          action={t("menu.makeHost")}
          question={t("menu.makeHost.sure", { name })}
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
