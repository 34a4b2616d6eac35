/** What a player must hear of on any screen: a lost connection, a pause, a seat, new signals. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { TunnelNotice } from "../invite/Reach";
import { SeatAsk } from "../menu/Players";
import type { Player, SeatRequest, View } from "../messages";
import type { InRoom } from "../net/ask";
import type { Status } from "../net/socket";
import { Button } from "../parts/controls";
import { Sheet } from "../parts/Sheet";
import { SignalSteps } from "../parts/SignalSteps";
import { Toast, toast } from "../parts/Toast";
import { t } from "../text";
import { formerSelf, isHost, isUnderWay, playerWith } from "../view/players";
import { nameAt, teamOf } from "../view/seats";
import { teamName } from "../view/teams";
import { whenYouPlay } from "../view/turns";
import { newsFor } from "./news";

/** Most drops are mended before anybody needs to know. */
const QUIET_MS = 500;

export function Notices({ view, ask, status }: InRoom & { status: Status }) {
  const request = view.requests.find(({ deciders }) => deciders.some((id) => id === view.you));
  const holder = formerSelf(view);
  // A screen reader says only what appears in a region that was there already.
  const [settled, setSettled] = useState(false);
  useEffect(() => setSettled(true), []);
  useNews(view);
  return (
    <section class="notices" aria-label={t("room.notices")}>
      <div role="alert">
        {status.is === "lost" ? (
          <Reconnecting why={status.why} />
        ) : (
          request && (
            <Request key={`${request.player} ${request.seat}`} {...{ view, ask, request }} />
          )
        )}
      </div>
      <div role="status">
        {isHost(view) && view.phase !== "lobby" && <TunnelNotice view={view} />}
        {settled && holder && <OldSeat key={holder.id} {...{ view, ask, holder }} />}
        {settled && isUnderWay(view) && view.unread.length > 0 && <Unread {...{ view, ask }} />}
      </div>
      {/* The table has a button of its own. */}
      {view.phase === "huddle" && view.pause === "host" && isHost(view) && (
        <Button look="go pop" icon="play" onClick={() => ask({ do: "pause", paused: false })}>
          {t("common.resume")}
        </Button>
      )}
      <Toast />
    </section>
  );
}

function Reconnecting({ why }: Pick<Status & { is: "lost" }, "why">) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <p class="notice offline pop">
      <Icon name="away" />
      <span>
        {why && `${t(`trouble.${why}`)}. `}
        {t("room.reconnecting")}
      </span>
    </p>
  );
}

/** Only a slim button until it is pressed: a watcher must not be able to cover the table. */
function Request({ view, ask, request }: InRoom & { request: SeatRequest }) {
  const [open, setOpen] = useState(false);
  const { player, seat, kind } = request;
  const name = playerWith(view, player)?.name ?? "";
  const title = t("room.request", { name });
  const question = seat === view.seat ? "own" : kind;
  const answer = (yes: boolean) => () => ask({ do: "answer", player, yes });
  return (
    <>
      <Button look="sunny request pop" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <p>
            {t(`room.request.${question}`, {
              name,
              holder: nameAt(view, seat),
              team: teamName(view, teamOf(seat)),
            })}
          </p>
          <div class="row even">
            <Button onClick={answer(false)}>{t("room.deny")}</Button>
            <Button look="go" onClick={answer(true)}>
              {t("room.allow")}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}

/** Somebody who has joined again, from another browser, need not look for their old seat. */
function OldSeat({ view, ask, holder }: InRoom & { holder: Player }) {
  const [declined, setDeclined] = useState(false);
  if (declined) return null;
  return (
    <div class="notice lasting pop">
      <span>{t("room.areYou", { name: holder.name })}</span>
      <SeatAsk {...{ view, ask }} player={holder} />
      <Button
        look="round"
        icon="close"
        aria-label={t("room.deny")}
        onClick={() => setDeclined(true)}
      />
    </div>
  );
}

/** What happened to the player, perhaps while they were away. It stays until they have seen it. */
function Unread({ view: { unread, signals }, ask }: InRoom) {
  const dealt = unread.includes("new_signals");
  return (
    <div class="notice lasting pop">
      <span>
        {unread.includes("minded") && t("room.unread.minded")}{" "}
        {dealt && t("room.unread.new_signals", { count: signals.length })}
      </span>
      {dealt && (
        <span class="new-signals">
          {signals.map((signal) => (
            <span key={signal.join()}>
              <SignalSteps signal={signal} wordless={signals.flat().length > 1} />
            </span>
          ))}
        </span>
      )}
      <Button
        look="round"
        icon="check"
        aria-label={t("room.dismiss")}
        onClick={() => ask({ do: "dismiss" })}
      />
    </div>
  );
}

function useNews(view: View) {
  const before = useRef<View | null>(null);
  useEffect(() => {
    const news = newsFor(before.current, view);
    before.current = view;
    // Where people take turns, a watcher need ask for nothing.
    if (news) toast((news === "room.news.watching" && whenYouPlay(view)) || t(news));
  }, [view.host, view.requests]);
}
