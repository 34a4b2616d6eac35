/** The score: each team's tokens above its crabs, and the pot. */

import { Pot } from "../../art/Pot";
import { TeamBadge } from "../../art/TeamBadge";
import { Token } from "../../art/Token";
import { measureBox } from "../../browser/measure";
import type { Purse, View } from "../../messages";
import { Fit } from "../../parts/Fit";
import { t } from "../../text";
import { teamsOf, widthOf } from "../../view/seats";
import { awaitsOthers } from "../../view/tables";
import { teamName, teamTitle } from "../../view/teams";
import { gainOf } from "../../view/verdict";
import { Still } from "./Still";

export const purseLabel = (view: View, purse: Purse, count: number) =>
  t("play.purse", { owner: purse === "pot" ? t("play.pot") : teamTitle(view, purse), count });

export function Purses({ view }: { view: View }) {
  return (
    <div class="purses" data-few={teamsOf(view).length === 2 || undefined}>
      {teamsOf(view).map((team) => {
        const count = view.tokens[team] ?? 0;
        const gain = view.verdict ? gainOf(view.verdict, team) : 0;
        return (
          <div
            key={team}
            class="purse"
            role="img"
            aria-label={purseLabel(view, team, count)}
            data-place={`purse:${team}`}
            data-team={team}
            data-wide={widthOf(view, team) > 1 || undefined}
            data-out={!view.playing.includes(team) || undefined}
          >
            <Still>
              <TeamBadge team={team} />
            </Still>
            <Fit text={teamName(view, team)} />
            <b key={count} class="pop">
              {count}
            </b>
            <Still>
              <Token />
            </Still>
            {gain !== 0 && (
              <span class="gain pop" data-gain={gain > 0 ? `+${gain}` : `−${-gain}`} />
            )}
          </div>
        );
      })}
    </div>
  );
}

export function GameOfMatch({ view }: { view: View }) {
  const { match, winner } = view;
  // On a phone the countdown needs its room.
  if (!match || view.last_orders) return null;
  const [game, games] = [match.played + (winner && !awaitsOthers(view) ? 0 : 1), match.games];
  const words = t("common.gameOf", { game, games });
  return (
    <span class="game-of" role="img" aria-label={words}>
      <span>{words}</span>
      <span>{`${game}/${games}`}</span>
    </span>
  );
}

export function ThePot({ view }: { view: View }) {
  const tied = view.tie_break;
  const label = tied ? t("play.tieBreak") : purseLabel(view, "pot", view.pot);
  return (
    <div
      ref={measureBox}
      class="pot"
      role="img"
      aria-label={label}
      data-place="purse:pot"
      data-count={view.pot}
    >
      <Still of={view.pot}>
        <Pot tokens={view.pot} />
      </Still>
      <b key={view.pot} class="pop" data-tied={tied || undefined}>
        {tied ? <Fit text={label} /> : view.pot}
      </b>
    </div>
  );
}
