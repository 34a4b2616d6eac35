import { useLayoutEffect, useState } from "preact/hooks";
import { baseUrl } from "../browser/route";
import { reloadIfOutdated } from "../browser/upgrade";
import type { Join, View } from "../messages";
import { isServing } from "./api";
import { RoomSocket, type Status } from "./socket";
import { forgetToken, keepToken, keepTvToken } from "./tokens";

/** After these the token opens nothing. */
const TOKEN_SPENT = ["kicked", "left", "no_room", "expired", "by_owner", "bad_token"];
/** A page that is younger than this came from the server that it first joins. */
const FRESH_MS = 60_000;
const DOUBTS = ["online", "offline", "visibilitychange"];

/** The page's own scheme, host, port and base: whatever a proxy has made of them. */
export const socketUrl = (base: string, code: string) =>
  `${base.replace(/^http/, "ws")}ws/${encodeURIComponent(code)}`;

/** Stays connected while the component is drawn. `view` is the last whole one that was sent. */
export function useSocket(code: string, greeting: Join) {
  const [status, setStatus] = useState<Status>({ is: "dialling" });
  const [view, setView] = useState<View | null>(null);
  function report(next: Status) {
    const spent = "why" in next && TOKEN_SPENT.includes(next.why ?? "");
    if (spent && !greeting.screen) forgetToken(code);
    setStatus(next);
  }
  const page = { report, isServing: () => isServing(code) };
  const [connection] = useState(() => new RoomSocket(socketUrl(baseUrl(), code), greeting, page));

  useLayoutEffect(() => {
    const keep = greeting.screen ? keepTvToken : keepToken;
    let mayBeOutdated = performance.now() > FRESH_MS;
    const stopListening = connection.listen((news) => {
      if (news.is === "view") setView(news);
      if (news.is !== "welcome") return;
      if (news.token) keep(code, news.token);
      // An upgrade of the server drops every socket, so this is when to look for one.
      if (mayBeOutdated) reloadIfOutdated();
      mayBeOutdated = true;
    });
    const doubt = () => document.hidden || connection.doubt();
    for (const event of DOUBTS) addEventListener(event, doubt, true);
    connection.dial();
    return () => {
      for (const event of DOUBTS) removeEventListener(event, doubt, true);
      stopListening();
      connection.hangUp();
    };
  }, [connection]);

  return { connection, status, view };
}
