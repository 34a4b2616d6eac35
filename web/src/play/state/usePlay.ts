/** Runs the pure state against a connection and the clock, and tells the other layers of it. */

import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import type { Announcement } from "../../messages";
import type { Connection } from "../../net/connection";
import { gameKey } from "../../view/tables";
import { type Act, holdTide, intend } from "./intents";
import { begin, hear, nextTickMs, type Play } from "./state";

/** `news` is null if the player made the change. */
type Observer = (before: Play, after: Play, news: Announcement | null) => void;

export interface Live {
  /** Ahead of what is drawn, as two keys can come between two frames. */
  readonly play: Play;
  act: Act;
  /** Returns the way to stop. */
  observe(observer: Observer): () => void;
}

function run(connection: Connection, redraw: () => void) {
  let play = begin(connection.view, performance.now());
  const observers = new Set<Observer>();
  const send = connection.send.bind(connection);
  const change = (after: Play, news: Announcement | null) => {
    const before = play;
    play = holdTide(after, send);
    for (const observer of observers) observer(before, play, news);
    if (after !== before) redraw();
  };
  const live: Live = {
    get play() {
      return play;
    },
    act(intent) {
      change(intend(play, intent, performance.now(), send), null);
    },
    observe(observer) {
      observers.add(observer);
      return () => void observers.delete(observer);
    },
  };
  const listen = () =>
    connection.listen((news, view) => {
      // The next game, and one at another table, is drawn afresh.
      if (gameKey(view) === gameKey(play.view))
        change(hear(play, news, view, performance.now()), news);
    });
  return { live, listen };
}

export function usePlay(connection: Connection): Live {
  const [, redraw] = useReducer((draws: number, _: null) => draws + 1, 0);
  const game = useMemo(() => run(connection, () => redraw(null)), [connection]);
  useLayoutEffect(game.listen, [game]);
  const now = performance.now();
  useLayoutEffect(() => {
    const ms = nextTickMs(game.live.play, now);
    if (ms === null) return;
    const tick = setTimeout(() => redraw(null), ms);
    return () => clearTimeout(tick);
  });
  return game.live;
}
