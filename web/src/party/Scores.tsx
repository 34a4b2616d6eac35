/** Every table's score at a glance. */

import { Icon } from "../art/Icon";
import { Pot } from "../art/Pot";
import { TeamBadge } from "../art/TeamBadge";
import { TEAMS, type View } from "../messages";
import { t } from "../text";
import { viewAt } from "../view/tables";
import { teamName, teamTitle } from "../view/teams";

export function Score({ view }: { view: View }) {
  const { tokens, pot, winner } = view;
  const teams = TEAMS.filter((team) => team in tokens);
  if (teams.length === 0) return <p class="table-score">{t("party.notDealt")}</p>;
  const spoken = [
    ...teams.map((team) =>
      t("play.purse", { owner: teamTitle(view, team), count: tokens[team] ?? 0 }),
    ),
    winner
      ? t("play.wins", { team: teamName(view, winner) })
      : t("play.purse", { owner: t("play.pot"), count: pot }),
  ];
  return (
    <p class="table-score" role="img" aria-label={spoken.join(" ")}>
      {teams.map((team) => (
        <b key={team} data-won={team === winner}>
          <TeamBadge team={team} />
          {tokens[team]}
          {team === winner && <Icon name="crown" />}
        </b>
      ))}
      {!winner && (
        <b>
          <Pot tokens={pot} />
          {pot}
        </b>
      )}
    </p>
  );
}

export function Scores({ view }: { view: View }) {
  return (
    <ul class="table-scores" aria-label={t("party.tables")}>
      {view.tables.map((table) => (
        <li key={table.number} aria-current={table.number === view.table}>
          <b>{t("common.table", { number: table.number })}</b>
          <Score view={viewAt(view, table)} />
        </li>
      ))}
    </ul>
  );
}
