/** In a room: the section for its phase, and its notices. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { floating } from "../browser/floating";
import { type Arrival, showRoomAddress } from "../browser/route";
import { useShared } from "../browser/shared";
import { useWakeLock } from "../browser/wakeLock";
import { CornerInvite } from "../invite/Invite";
import { Menu } from "../menu/Menu";
import { MIN_PLAYERS, type View } from "../messages";
import { type Ask, askOver, type InRoom } from "../net/ask";
import type { Connection } from "../net/connection";
import type { Status } from "../net/socket";
import { toast } from "../parts/NoticeBar";
import { arrived, type Loaded, useOnDemand } from "../parts/onDemand";
import { Section } from "../parts/Section";
import { Awaited, Loading, OnDemand } from "../parts/Trouble";
import { useParty } from "../party/useParty";
import { EndPractice } from "../play/ui/EndPractice";
import { Table } from "../play/ui/Table";
import { noteRungWon } from "../progress/ladder";
import { Huddle } from "../sections/huddle/Huddle";
import { useSlowTideWish } from "../settings/SlowTide";
import { lastSolo } from "../settings/solo";
import { cue, hush } from "../sound/cue";
import { loadWords, t } from "../text";
import { isNearTv } from "../view/seats";
import { gameKey } from "../view/tables";
import { leftMs } from "../view/timer";
import { Notices } from "./Notices";
import { AtTheDoor } from "./Requests";

const loadEnding = () => import("../sections/result/Ending");
type Ending = Loaded<Awaited<ReturnType<typeof loadEnding>>>;

/** No game ends without a call, so the first one is early enough. A watcher guesses from the deal. */
const nearsEnding = ({ ocean, phase, seat, call, verdict, pot, settings }: View) =>
  phase === "over" || (ocean.length > 0 && (!seat || !!call || !!verdict || pot < settings.pot));

interface Props {
  view: View;
  status: Status;
  connection: Connection;
  arrival: Arrival;
}

export function Inside({ view, status, connection, arrival }: Props) {
  // Whoever asked for a game with bots has no use for the lobby.
  const withBots = arrival === "bots" || arrival === "ladder";
  const ask = askOver(connection, (why) => toast(t(`refused.${why}`)));
  const [starting, setStarting] = useState(withBots && view.phase === "lobby" && !view.game);
  useWakeLock();
  useLayoutEffect(() => {
    hush(isNearTv(view));
    return () => hush(false);
  }, [isNearTv(view)]);
  useLayoutEffect(() => showRoomAddress(view.code, view.code_hidden), [view.code_hidden]);
  useEffect(() => {
    if (starting)
      startAlone(ask, arrival === "bots" ? lastSolo().size : MIN_PLAYERS).then(setStarting);
  }, []);
  useSlowTideWish({ view, ask }, status.is === "live");

  const ending = useOnDemand(
    loadEnding,
    ["result", "review", "faces"],
    status.is === "live" && nearsEnding(view),
  );
  // Practice names the team's signal, also on a page that has not seen the huddle.
  useEffect(() => {
    if (view.described_idea !== null) loadWords("faces").catch(() => {});
  }, [view.described_idea]);
  // Its timer runs from now, though it may be drawn later.
  leftMs(view);

  const huddling = view.phase === "huddle";
  useLayoutEffect(() => void (huddling && cue("start")), [huddling, view.game]);

  useLayoutEffect(() => noteRungWon(view), [view.winner]);

  const party = useParty(view);
  const float = useShared(floating);

  if (view.at_door) return <AtTheDoor view={view} ask={ask} />;
  if (starting && !view.game) return <Loading />;
  const section = (
    <>
      {/* The key sees to it that nothing of one game is ever drawn in the next. */}
      <PhaseSection
        key={gameKey(view)}
        {...{ view, ask, connection, ending }}
        live={status.is === "live"}
      />
      <Notices {...{ view, ask, status }} />
      {party && <party.PartyNotices view={view} ask={ask} live={status.is === "live"} />}
    </>
  );
  if (!float || !party) return section;
  return (
    <party.Floating view={view} ask={ask} into={float}>
      {section}
    </party.Floating>
  );
}

function startAlone(ask: Ask, size: number): Promise<boolean> {
  // The start fills the smallest table by itself.
  if (size > MIN_PLAYERS) for (let seated = 1; seated < size; seated++) ask({ do: "add_bot" });
  return ask({ do: "start" });
}

/** The winning call is the best moment of a game, so the table stays up for its verdict. */
function useLastVerdict(view: View): boolean {
  // A TV is cut to a table for just that verdict.
  const cutTo = view.you === null && view.tables.length > 0;
  const [watched, setWatched] = useState(view.phase === "over" && !cutTo);
  useEffect(() => {
    if (view.phase !== "over") return;
    const timer = setTimeout(() => setWatched(true), view.settings.verdict_ms);
    return () => clearTimeout(timer);
  }, [view.phase]);
  return !watched && !view.unmasking?.step;
}

function PhaseSection(props: InRoom & { connection: Connection; ending: Ending; live: boolean }) {
  const { view, ask, connection } = props;
  const ending = arrived(props.ending);
  const atTheTable = useLastVerdict(view);
  const party = useParty(view);
  if (view.phase === "lobby") {
    return (
      <OnDemand words="lobby" load={() => import("./Waiting")}>
        {({ Waiting }) => <Waiting view={view} ask={ask} live={props.live} />}
      </OnDemand>
    );
  }
  if (view.phase === "huddle") return <Huddle view={view} ask={ask} connection={connection} />;
  if (!atTheTable && ending) return <ending.Ending view={view} ask={ask} />;
  if (!atTheTable) return <Awaited failed={!!props.ending} />;

  const invites = view.you === null && !view.code_hidden && !view.locked;
  const scores = view.you === null && view.tables.length > 0;
  const aside = (invites || scores) && (
    <>
      {scores && party && <party.Scores view={view} />}
      {invites && <CornerInvite view={view} />}
    </>
  );
  return (
    <Section class="whole-window" title={t("room.playTitle")} phase="play">
      <h1 class="visually-hidden">{t("room.playTitle")}</h1>
      <Table
        key={view.seat}
        connection={connection}
        guessing={
          view.practice ? (
            <EndPractice view={view} ask={ask} />
          ) : ending && view.you !== null && !view.seat && !view.winner ? (
            <ending.WatchersGuess view={view} ask={ask} />
          ) : undefined
        }
        menu={<Menu view={view} ask={ask} />}
        aside={aside}
      />
    </Section>
  );
}
