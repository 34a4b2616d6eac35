/** The lobby, with the tutorial for whoever waits and a demonstration for the TV. Fetched on demand. */

import { useEffect } from "preact/hooks";
import type { InRoom } from "../net/ask";
import { arrived, useOnDemand, useOpening } from "../parts/onDemand";
import { Lobby } from "../sections/lobby/Lobby";
import { playerWith } from "../view/players";

/** The tutorial opens in this same page, so the socket stays, and a start ends it. */
export function Waiting({ view, ask, live }: InRoom & { live: boolean }) {
  const me = playerWith(view, view.you);
  const [tutorial, setLearning] = useOpening(
    () => import("../sections/tutorial/Tutorial"),
    "tutorial",
  );
  const learning = tutorial !== null;
  const show = arrived(
    useOnDemand(() => import("../sections/tutorial/Demonstration"), "tutorial", !me),
  );
  useEffect(() => {
    if (live && me && me.learning !== learning) ask({ do: "profile", learning });
  }, [learning, me?.learning, live]);

  if (tutorial) {
    return (
      <main class="whole-window">
        <tutorial.Tutorial frenzy={false} leave={() => setLearning(false)} />
      </main>
    );
  }
  return (
    <Lobby
      view={view}
      ask={ask}
      demonstration={show && <show.Demonstration />}
      learn={() => setLearning(true)}
    />
  );
}
