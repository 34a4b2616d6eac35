/** What a player must hear of in any section. parts/ranking.ts decides which is shown. */

import { useEffect, useRef, useState } from "preact/hooks";
import { linkCanChange } from "../invite/links";
import { TunnelNotice } from "../invite/Reach";
import { SignOutOthers } from "../menu/Menu";
import type { View } from "../messages";
import type { InRoom } from "../net/ask";
import type { Status } from "../net/socket";
import { Notice } from "../parts/Notice";
import { post, toast } from "../parts/NoticeBar";
import { Signals } from "../parts/SignalSteps";
import { t } from "../text";
import { isHost, isUnderWay } from "../view/players";
import { newsFor } from "./news";
import { Requests } from "./Requests";

/** Most drops are mended before anybody needs to know. */
const QUIET_MS = 500;

export function Notices({ view, ask, status }: InRoom & { status: Status }) {
  useNews(view);
  useReconnecting(status);
  return (
    <>
      <Requests view={view} ask={ask} />
      <Unread view={view} ask={ask} />
      {isHost(view) && view.phase !== "lobby" && <TunnelNotice view={view} />}
    </>
  );
}

function useReconnecting(status: Status) {
  const lost = status.is === "lost";
  const [lasts, setLasts] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasts(lost), lost ? QUIET_MS : 0);
    return () => clearTimeout(timer);
  }, [lost]);
  const cause = lost && status.why ? `${t(`trouble.${status.why}`)}. ` : "";
  const advice = linkCanChange() ? ` ${t("invite.askForLink")}` : "";
  const words = lost && lasts && cause + t("room.reconnecting") + advice;
  useEffect(() => (words ? post({ rank: "offline", words }) : undefined), [words]);
}

/** What happened to the player, perhaps while they were away. It stays until they dismiss it. */
function Unread({ view, ask }: InRoom) {
  const { signals } = view;
  const aboutPlay = ["minded", "new_signals"];
  const unread = view.unread.filter((each) => isUnderWay(view) || !aboutPlay.includes(each));
  if (unread.length === 0) return null;
  const words = (["denied", "new_device", "minded", "new_signals"] as const)
    .filter((each) => unread.includes(each))
    .map((each) => t(`room.unread.${each}`, { count: signals.length }));
  const picture = unread.includes("new_signals") && (
    <span class="new-signals">
      <Signals of={signals} />
    </span>
  );
  return (
    <Notice
      rank="news"
      words={words.join(" ")}
      picture={picture}
      dismiss={() => ask({ do: "dismiss" })}
    >
      {unread.includes("new_device") && <SignOutOthers view={view} ask={ask} />}
    </Notice>
  );
}

function useNews(view: View) {
  const before = useRef<View | null>(null);
  useEffect(() => {
    const news = newsFor(before.current, view);
    before.current = view;
    if (news) toast(news, "news");
  }, [view]);
}
