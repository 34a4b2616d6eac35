import { TeamBadge } from "../../art/TeamBadge";
import type { Reveal, Team, View } from "../../messages";
import { listOf, minutesAndSeconds, t } from "../../text";
import { teamName } from "../../view/teams";
import { scales, steps } from "./scores";

/** Lines at the same score run side by side, this far apart in a chart 100 high. */
const LANE = 2.2;

/** Each team's tokens from the deal to the end. A line ends in its team's badge. */
export function ScoreChart({ view, reveal, teams }: { view: View; reveal: Reveal; teams: Team[] }) {
  const { scores, tie_break } = reveal;
  const { least, most, length, x, y } = scales(reveal);
  const tiedFrom = x(scores.at(-1)?.at ?? 0);
  const tokensOf = (team: Team) => scores.map(({ tokens }) => tokens[team] ?? 0);
  const last = (team: Team) => tokensOf(team).at(-1) ?? 0;
  const spoken = teams.map((team) =>
    t("result.chartLine", {
      team: teamName(view, team),
      scores: listOf(tokensOf(team).map(String)),
    }),
  );

  function path(team: Team, lane: number) {
    const shift = (lane - (teams.length - 1) / 2) * LANE;
    return steps(reveal, team)
      .map(([at, tokens]) => `${x(at)},${y(tokens) + shift}`)
      .join(" ");
  }

  return (
    <div class="chart" role="img" aria-label={spoken.join(" ")}>
      <small class="chart-most">{most}</small>
      <small class="chart-least">{least}</small>
      <div class="chart-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {tie_break && <rect x={tiedFrom} width={100 - tiedFrom} height={100} />}
          {teams.map((team, lane) => (
            <g key={team} data-team={team}>
              <polyline points={path(team, lane)} />
              <polyline points={path(team, lane)} />
            </g>
          ))}
        </svg>
        {teams.map((team, index) => {
          const level = teams.slice(index + 1).filter((other) => last(other) === last(team));
          return (
            <span key={team} style={{ top: `${y(last(team))}%`, "--level": level.length }}>
              <TeamBadge team={team} />
            </span>
          );
        })}
      </div>
      <small class="chart-time">
        <span>0:00</span>
        {tie_break && <span class="chart-key">{t("play.tieBreak")}</span>}
        <span>{minutesAndSeconds(length)}</span>
      </small>
    </div>
  );
}
