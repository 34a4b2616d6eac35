/** The lobby, with the tutorial for whoever waits and a demonstration for the TV. Fetched on demand. */

import { useEffect, useState } from "preact/hooks";
import type { InRoom } from "../net/ask";
import { toast } from "../parts/NoticeBar";
import { arrived, useOnDemand } from "../parts/onDemand";
import { Lobby } from "../screens/lobby/Lobby";
import { t } from "../text";
import { playerWith } from "../view/players";

/** The tutorial opens in this same page, so the socket stays, and a start ends it. */
export function Waiting({ view, ask, live }: InRoom & { live: boolean }) {
  const [learning, setLearning] = useState(false);
  const me = playerWith(view, view.you);
  const tutorial = useOnDemand(() => import("../screens/tutorial/Tutorial"), "tutorial", learning);
  const show = arrived(
    useOnDemand(() => import("../screens/tutorial/Demonstration"), "tutorial", !me),
  );
  useEffect(() => {
    if (live && me && me.learning !== learning) ask({ do: "profile", learning });
  }, [learning, me?.learning, live]);
  useEffect(() => {
    if (tutorial !== "failed" || !learning) return;
    toast(t("trouble.unreachable"));
    setLearning(false);
  }, [tutorial, learning]);

  const Tutorial = arrived(tutorial)?.Tutorial;
  if (learning && Tutorial) {
    return (
      <main class="whole-screen">
        <Tutorial frenzy={false} leave={() => setLearning(false)} />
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
