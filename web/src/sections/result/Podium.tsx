import { CardFace } from "../../art/CardFace";
import { Crab } from "../../art/Crab";
import { TeamBadge } from "../../art/TeamBadge";
import { Token } from "../../art/Token";
import type { Reveal, Team, Verdict, View } from "../../messages";
import { Portrait } from "../../parts/Person";
import { t } from "../../text";
import { membersOf } from "../../view/players";
import { playerAt } from "../../view/seats";
import { teamName, teamTitle } from "../../view/teams";
import { outcomeOf, summary } from "../../view/verdict";
import { standings } from "./scores";

export function Podium({ view, reveal, winner }: { view: View; reveal: Reveal; winner: Team }) {
  const { ending, tie_break } = reveal;
  const findings = ending.flatMap((verdict) => verdict.findings);
  const shown = findings.find(({ hand }) => hand)?.hand;
  const concerned = findings[0] ? [findings[0].accuser, findings[0].target] : [];
  const told = (verdict: Verdict) =>
    outcomeOf(verdict) === "double" ? t("play.double") : summary(view, verdict);
  return (
    <div class="podium stack filling">
      <ul class="portraits winners" data-team={winner} aria-label={teamTitle(view, winner)}>
        {membersOf(view, winner).map((player) => (
          <Portrait key={player.id} player={player} mood="happy" gesture="hop" />
        ))}
      </ul>
      {reveal.last_orders && ending.length === 0 && (
        <p class="panel last-verdict">{t("result.lastOrders")}</p>
      )}
      {ending.length > 0 && (
        <div class="panel last-verdict">
          <div class="last-crabs">
            {concerned.map((seat) => (
              <Crab key={seat} avatar={playerAt(view, seat)?.avatar ?? 0} />
            ))}
          </div>
          <p>
            <small class="soft">{t(tie_break ? "result.tieBreak" : "result.lastVerdict")}</small>{" "}
            <b>{ending.map(told).join(" ")}</b>
          </p>
          {shown && (
            <div class="last-hand">
              {shown.map((kind, place) => (
                <CardFace key={place} kind={kind} />
              ))}
            </div>
          )}
        </div>
      )}
      <ol class="standings" style={{ "--teams": standings(view).length }}>
        {standings(view).map((team) => (
          <li key={team} data-team={team} class={team === winner ? "first" : undefined}>
            <TeamBadge team={team} />
            <span class="visually-hidden">
              {t("result.standing", { team: teamName(view, team), count: view.tokens[team] ?? 0 })}
            </span>
            <b aria-hidden="true">
              <Token />
              {view.tokens[team]}
            </b>
          </li>
        ))}
      </ol>
    </div>
  );
}
