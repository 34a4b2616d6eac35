/** What reaches beyond one game: the match, the audience's points, and whose turn is next. */

import "./standings.css";
import { Crab } from "../../../art/Crab";
import { Icon } from "../../../art/Icon";
import type { Award, Scoreboard, Standing, View } from "../../../messages";
import { signalName } from "../../../parts/SignalSteps";
import { Tabs, useRoomy } from "../../../parts/Tabs";
import { t } from "../../../text";
import { nameOf, someOf } from "../../../view/players";
import { awaitsOthers } from "../../../view/tables";
import { nextIn } from "../../../view/turns";
import { nameIn, Ranking, scoreIn } from "./Ranking";

const MATCH_ROWS = 14;
const AUDIENCE_ROWS = 7;
const MOST_NAMED = 3;

export const hasStandings = (view: View) =>
  !awaitsOthers(view) && (!!view.match || view.audience.length > 0 || nextIn(view).length > 0);

const rowsOf = ({ standings }: Scoreboard, ids: number[]) =>
  standings.filter(({ player }) => ids.includes(player));

/** The reader first, as "You". */
const namesFor = (you: number | null, rows: Standing[]) => [
  ...rows.filter(({ player }) => player === you).map(() => t("result.you")),
  ...rows.filter(({ player }) => player !== you).map(nameIn),
];

export function standingsTitle({ match, you }: View): string {
  if (!match) return t("result.evening");
  const { champions, played, games } = match;
  if (champions.length === 0) return t("result.afterGame", { played, games });
  if (champions.some((id) => id === you)) return t("result.youAreChampion");
  const [first, second] = rowsOf(match, champions);
  return first && !second ? t("result.wonMatch", { name: nameIn(first) }) : t("result.matchOver");
}

export function Standings({ view }: { view: View }) {
  const { match, audience, you } = view;
  const roomy = useRoomy();
  const over = !!match?.champions.length;
  const coming = nextIn(view);
  const audiencePane = (
    <div class="audience stack filling">
      {audience.length > 0 && <Ranking rows={audience} you={you} most={AUDIENCE_ROWS} />}
      {coming.length > 0 && (
        <section class="pool coming">
          <h2>{t("result.comingIn")}</h2>
          <div aria-hidden="true">
            {coming.map(({ id, avatar }) => (
              <Crab key={id} avatar={avatar} gesture="wave" />
            ))}
          </div>
          <p>{someOf(coming.map(nameOf), 2 * MOST_NAMED)}</p>
        </section>
      )}
    </div>
  );
  const panes = [
    match &&
      (over || roomy) && {
        name: "top",
        label: t(over ? "result.champion" : "result.leading"),
        content: <Top match={match} you={you} />,
      },
    match && {
      name: "standings",
      label: t("result.standings"),
      content: <Ranking rows={match.standings} you={you} most={MATCH_ROWS} inMatch />,
    },
    audience.length + coming.length > 0 && {
      name: "audience",
      label: t("result.audience"),
      content: audiencePane,
    },
  ].flatMap((pane) => pane || []);
  return <Tabs sideBySide={roomy || panes.length === 1} panes={panes} />;
}

/** The champion and the awards or, until there are any, who leads. */
function Top({ match, you }: { match: Scoreboard; you: number | null }) {
  const { champions, standings, awards } = match;
  const over = champions.length > 0;
  const first = standings.filter(({ place }) => place === 1);
  const top = over ? rowsOf(match, champions) : first;
  return (
    <div class="top stack filling" data-over={over} style={{ "--awards": awards.length }}>
      <div class="champions">
        <div class="pedestal" aria-hidden="true">
          {top.slice(0, MOST_NAMED).map(({ player, avatar }) => (
            <span key={player} class="pop">
              {over && <Icon name="crown" />}
              <Crab avatar={avatar} mood={over ? "happy" : "smug"} gesture="hop" />
            </span>
          ))}
        </div>
        <p>
          <b class="shout">{someOf(namesFor(you, top), MOST_NAMED)}</b>{" "}
          {t("result.points", { count: top[0] ? scoreIn(top[0]) : 0 })}
        </p>
      </div>
      {over ? (
        <ul class="awards" aria-label={t("result.awards")}>
          {awards.map((award, place) => (
            <Prize
              key={award.kind}
              {...{ award, place, you }}
              winners={rowsOf(match, award.players)}
            />
          ))}
        </ul>
      ) : (
        <p class="soft">
          {t("settings.points")}{" "}
          {standings.some(({ sat_out }) => sat_out) && t("result.satOut.how")}
        </p>
      )}
    </div>
  );
}

interface PrizeProps {
  award: Award;
  winners: Standing[];
  place: number;
  you: number | null;
}

function Prize({ award, winners, place, you }: PrizeProps) {
  const { kind, count, signal } = award;
  return (
    <li class="panel" style={{ "--place": place }}>
      <Crab avatar={winners[0]?.avatar ?? 0} mood={kind === "daredevil" ? "shocked" : "smug"} />
      <p>
        <b>{t(`result.award.${kind}`)}</b> <span>{someOf(namesFor(you, winners), 2)}</span>{" "}
        <small class="soft">
          {t(`result.award.${kind}.for`, { count, signal: signalName(signal ?? []) })}
        </small>
      </p>
    </li>
  );
}
