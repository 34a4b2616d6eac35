/** A call or a verdict, as big as the TV. The table under it does the speaking. */

import { useLayoutEffect, useState } from "preact/hooks";
import { CardBack } from "../art/CardBack";
import { CardFace } from "../art/CardFace";
import { Crab } from "../art/Crab";
import { Icon } from "../art/Icon";
import { Pot } from "../art/Pot";
import { TeamBadge } from "../art/TeamBadge";
import { Token } from "../art/Token";
import { HAND_SIZE, type Seat, type View } from "../messages";
import { Fit } from "../parts/Fit";
import { cue } from "../sound/cue";
import { t } from "../text";
import { nameAt, playerAt, teamOf, teamsOf } from "../view/seats";
import { gainOf, moodOf } from "../view/verdict";
import { type Act, actsOf } from "./acts";
import "./show.css";

/** Of the table's pause. A second act has the rest. */
const FIRST_ACT_SHARE = 0.5;

function Cast({ view, act, seats }: { view: View; act: Act; seats: Seat[] }) {
  // The winner is the second act's news, and no face gives it away in the first.
  const known = act.is === "won" ? view : { ...view, winner: null };
  return (
    <div class="show-cast" style={{ "--crabs": seats.length }}>
      {seats.map((seat) => {
        const mood = act.is === "tie" ? "smug" : moodOf(known, seat);
        return (
          <div key={seat} class="show-actor" data-team={teamOf(seat)} data-mood={mood}>
            <Crab avatar={playerAt(view, seat)?.avatar ?? 0} mood={mood} />
            <span class="show-name">
              <TeamBadge team={teamOf(seat)} />
              <Fit text={nameAt(view, seat)} />
            </span>
          </div>
        );
      })}
    </div>
  );
}

function Evidence({ view, act }: { view: View; act: Act }) {
  if (act.is === "won" || act.is === "tie") {
    return (
      <div class="show-emblem">{act.is === "won" ? <Icon name="crown" /> : <Pot tokens={0} />}</div>
    );
  }
  // A hand that was not crabs stays hidden.
  const hidden = [Array.from({ length: HAND_SIZE }, () => <CardBack />)];
  const shown = act.hands.map((hand) => hand.map((kind) => <CardFace kind={kind} />));
  const haul = act.is === "claimed" && [view.verdict?.payments.map(() => <Token />) ?? []];
  return (
    <div class="show-evidence" data-hands={act.hands.length}>
      {(haul || (shown.length ? shown : hidden)).map((row) => (
        <div class="show-hand">
          {row.map((picture, place) => (
            <span style={{ "--place": place, "--off": place - (row.length - 1) / 2 }}>
              {picture}
            </span>
          ))}
        </div>
      ))}
      {act.is === "wrong" && <Icon name="cross" class="show-cross" />}
      {act.is === "call" && (
        <i class="show-fuse" style={{ "--time": `${view.settings.window}ms` }} />
      )}
    </div>
  );
}

function Score({ view }: { view: View }) {
  return (
    <div class="show-score">
      {view.tables.length > 0 && <span>{t("common.table", { number: view.table })}</span>}
      {teamsOf(view).map((team) => {
        const gain = view.verdict ? gainOf(view.verdict, team) : 0;
        return (
          <span
            key={team}
            data-team={team}
            data-gain={gain > 0 ? `+${gain}` : gain < 0 ? `−${-gain}` : undefined}
          >
            <TeamBadge team={team} />
            {view.tokens[team]}
          </span>
        );
      })}
      <span>
        <Pot tokens={view.pot} />
        {view.pot}
      </span>
    </div>
  );
}

export function Show({ view }: { view: View }) {
  const [first, second] = actsOf(view);
  const [late, setLate] = useState(false);
  useLayoutEffect(() => {
    setLate(false);
    if (!second) return;
    const timer = setTimeout(() => {
      setLate(true);
      if (second.is === "tie") cue("tie");
    }, view.settings.verdict_ms * FIRST_ACT_SHARE);
    return () => clearTimeout(timer);
  }, [second?.is]);

  const act = (late && second) || first;
  if (!act) return null;
  return (
    <div class="show" data-show={act.is} aria-hidden="true">
      <div key={act.is} class="show-act">
        <div class="show-ribbon">{act.ribbon && <span>{act.ribbon}</span>}</div>
        <Fit class="shout show-title" text={act.title} />
        <Cast view={view} act={act} seats={act.cast[0]} />
        <Evidence view={view} act={act} />
        <Cast view={view} act={act} seats={act.cast[1]} />
        <Fit class="show-caption" text={act.caption} />
        <Score view={view} />
      </div>
    </div>
  );
}
