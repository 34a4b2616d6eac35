import "./huddle.css";
import { Fragment } from "preact";
import { TeamBadge } from "../../art/TeamBadge";
import { disarm } from "../../browser/strayInput";
import { Menu } from "../../menu/Menu";
import { RulesInBrief } from "../../menu/Rules";
import type { Seat, Team, View } from "../../messages";
import type { InRoom } from "../../net/ask";
import type { Connection } from "../../net/connection";
import { Button } from "../../parts/controls";
import { arrived, useOnDemand, useOpening } from "../../parts/onDemand";
import { Portrait } from "../../parts/Person";
import { Section } from "../../parts/Section";
import { Or, SignalSteps, signalName } from "../../parts/SignalSteps";
import { useParty } from "../../party/useParty";
import { FirstFrenzy } from "../../playback/FirstFrenzy";
import { listOf, t } from "../../text";
import { suggestionOf } from "../../view/ideas";
import { gameOf } from "../../view/match";
import { isHost, mayStart, membersOf } from "../../view/players";
import { nameAt, partnersOf, seatsOf, teamOf, teamsOf } from "../../view/seats";
import { teamTitle } from "../../view/teams";
import { whenYouPlay } from "../../view/turns";
import { DealClock } from "./DealClock";
import { useRehearsal } from "./rehearsal";
import { TeamName } from "./TeamName";
import { Whispers } from "./Whispers";

const loadFaces = () => import("./RealFaces");
type Faces = Awaited<ReturnType<typeof loadFaces>> | null;
type Props = InRoom & { connection: Connection };

/** Real faces are for one room, so a table with one person at it needs no plan. */
const needsSeating = ({ settings, players }: View) =>
  settings.faces &&
  !settings.video_call &&
  players.filter(({ seat, bot }) => seat && !bot).length > 1;

/** With more than this many to wait for, they are counted and not named. */
const MOST_NAMED = 2;

export function Huddle({ view, ask, connection }: Props) {
  const { seat } = view;
  const title = t("huddle.huddle");
  const faces = arrived(useOnDemand(loadFaces, "faces", view.settings.faces));

  function ready(tap: Event) {
    // "Deal now" is about to appear under the finger.
    disarm((tap.currentTarget as Element).parentElement);
    const suggested = seat && !view.gesturing.includes(teamOf(seat)) && !view.described;
    if (faces && suggested) ask({ do: "describe", ...suggestionOf(view) });
    ask({ do: "ready" });
  }

  return (
    <Section class={`section framed huddle ${seat ? "seated" : ""}`} title={title} phase="huddle">
      <header class="topbar">
        <h1 class="shout">
          {title} <small>{view.practice ? t("common.practice") : gameOf(view)}</small>
        </h1>
        {seat && <TeamName {...{ view, ask }} team={teamOf(seat)} />}
        <DealClock view={view} />
        {/* A watcher who is given a seat has the menu closed for them. */}
        <Menu key={seat} view={view} ask={ask} />
      </header>
      {seat ? (
        <OurHuddle {...{ view, ask, connection, seat, faces }} />
      ) : (
        <FromOutside view={view} faces={faces} />
      )}
      <RulesInBrief />
      <footer class="next" aria-live="polite">
        <FirstFrenzy view={view} />
        {view.pause === "host" && isHost(view) && (
          <Button look="sunny" icon="play" onClick={() => ask({ do: "pause", paused: false })}>
            {t("common.resume")}
          </Button>
        )}
        {seat && !view.ready.includes(seat) ? (
          <Button look="go big" icon="check" onClick={ready}>
            {t("huddle.ready")}
          </Button>
        ) : (
          <p class="waiting">{(!seat && whenYouPlay(view)) || waitingFor(view)}</p>
        )}
        {mayStart(view) && !view.timer && (!seat || view.ready.includes(seat)) && (
          <Button look="deal-now" onClick={() => ask({ do: "skip" })}>
            {t("huddle.dealNow")}
          </Button>
        )}
      </footer>
    </Section>
  );
}

function waitingFor(view: View): string {
  if (view.pause === "host") return t("play.hostPaused");
  // This TV lists every table, and knows who is ready at one.
  if (view.you === null && view.tables.length > 0) return t("huddle.dealWhenReady");
  const late = seatsOf(view).filter((seat) => !view.ready.includes(seat));
  if (late.length === 0) return t("huddle.allReady");
  if (late.length > MOST_NAMED) return t("huddle.waitCount", { count: late.length });
  return t("play.doWait", { names: listOf(late.map((seat) => nameAt(view, seat))) });
}

function OurHuddle({ view, ask, connection, seat, faces }: Props & { seat: Seat; faces: Faces }) {
  const team = teamOf(seat);
  const { poses, spoken, rehearse } = useRehearsal(view, connection);
  const members = membersOf(view, team);
  const partners = partnersOf(view).map((partner) => nameAt(view, partner));
  const gestures = view.gesturing.includes(team);
  const whispering = members.some((player) => !player.bot && player.id !== view.you);
  const [editor, setEditing] = useOpening(() => import("./SignalEditor"), []);

  return (
    <div
      class="huddle-body stack filling"
      data-team={team}
      data-faces={!gestures}
      data-whispered={view.whispers.length > 0}
    >
      <div class="huddle-team stack filling">
        {faces && !gestures && needsSeating(view) ? (
          <faces.Seating view={view} />
        ) : (
          <ul class="portraits" aria-label={teamTitle(view, team)}>
            {members.map((player) => (
              <Portrait
                key={player.id}
                player={player}
                ready={view.ready.includes(player.seat)}
                {...poses[player.seat]}
              />
            ))}
          </ul>
        )}
        <p class="visually-hidden" role="status">
          {spoken}
        </p>
        <p class="huddle-remark">
          <b>{t("huddle.partner", { names: listOf(partners), count: partners.length })}</b>{" "}
          {!whispering && t("huddle.botAgrees")}
        </p>
        {whispering && <Whispers view={view} ask={ask} />}
      </div>

      <section class="panel huddle-plan stack">
        <h2>
          <TeamBadge team={team} />
          {gestures
            ? t("huddle.ourSignals", { count: view.signals.length })
            : t("huddle.realSignal")}
        </h2>
        <p>{t(gestures ? "huddle.signalHow" : "huddle.realSignalHow")}</p>
        {gestures ? (
          <>
            <div class="signal-tiles" aria-live="polite">
              {view.signals.map((signal, place) => (
                <Fragment key={signal.join()}>
                  {place > 0 && <Or />}
                  <Button
                    look="sunny pop"
                    aria-label={t("huddle.rehearse", { signal: signalName(signal) })}
                    onClick={() => rehearse(signal)}
                  >
                    <SignalSteps signal={signal} />
                  </Button>
                </Fragment>
              ))}
            </div>
            <p class="soft decoys" data-spare={whispering || view.signals.length > 1}>
              {t("huddle.decoys")}
            </p>
            <div class="row even">
              <Button look="quiet" onClick={() => ask({ do: "suggest" })}>
                {t("huddle.suggest")}
              </Button>
              <Button look="quiet" aria-haspopup="dialog" onClick={() => setEditing(true)}>
                {t("huddle.chooseSignals")}
              </Button>
            </div>
          </>
        ) : (
          faces && <faces.RealSignal view={view} ask={ask} />
        )}
      </section>
      {editor && <editor.SignalEditor {...{ view, ask, seat }} close={() => setEditing(false)} />}
    </div>
  );
}

/** For the TV and for watchers, who learn only who is ready. */
function FromOutside({ view, faces }: { view: View; faces: Faces }) {
  const party = useParty(view);
  const isReady = (team: Team) => membersOf(view, team).every((p) => view.ready.includes(p.seat));
  return (
    <div class="huddle-outside stack filling">
      <p class="huddle-remark">{t("huddle.huddling")}</p>
      {party?.showsAllTables(view) ? (
        <party.Split view={view} />
      ) : faces && needsSeating(view) ? (
        <faces.Seating view={view} />
      ) : (
        <div class="huddles">
          {teamsOf(view).map((team) => (
            <div key={team} class="pool" data-team={team}>
              <TeamBadge team={team} />
              <div>
                <b class="team-title" aria-hidden="true">
                  {teamTitle(view, team)}
                </b>{" "}
                <ul class="portraits" aria-label={teamTitle(view, team)}>
                  {membersOf(view, team).map((player) => (
                    <Portrait
                      key={player.id}
                      player={player}
                      ready={view.ready.includes(player.seat)}
                      mood={isReady(team) ? "happy" : "smug"}
                    />
                  ))}
                </ul>
              </div>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
