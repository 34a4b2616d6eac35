import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { TeamBadge } from "../../art/TeamBadge";
import type { Team } from "../../messages";
import type { InRoom } from "../../net/ask";
import { Button } from "../../parts/controls";
import { Fit } from "../../parts/Fit";
import { TextSheet } from "../../parts/TextSheet";
import { t } from "../../text";
import { teamTitle } from "../../view/teams";

export function TeamName({ view, ask, team }: InRoom & { team: Team }) {
  const [naming, setNaming] = useState(false);
  return (
    <>
      <Button
        look="team-name"
        data-team={team}
        aria-haspopup="dialog"
        onClick={() => setNaming(true)}
      >
        <TeamBadge team={team} />
        <Fit text={teamTitle(view, team)} />
        <Icon name="pencil" />
        <span class="visually-hidden">{t("huddle.nameTeam")}</span>
      </Button>
      {naming && (
        <TextSheet
          title={t("huddle.nameTeam")}
          hint={t("huddle.nameTeamHow")}
          initial={view.team_names[team] ?? ""}
          save={(name) => ask({ do: "name_team", name })}
          close={() => setNaming(false)}
        />
      )}
    </>
  );
}
