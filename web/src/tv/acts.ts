/** What fills a TV while play has stopped: one act, or two if the pot has just run out. */

import type { Kind, Seat, Team, Verdict, View } from "../messages";
import { listOf, t } from "../text";
import { nameAt, seatsOf, teamOf } from "../view/seats";
import { teamName } from "../view/teams";
import { type Outcome, outcomeOf, summary } from "../view/verdict";

export interface Act {
  is: Outcome | "call" | "won" | "tie";
  title: string;
  caption: string;
  /** What is at stake. */
  ribbon?: string;
  /** The crabs to the left and to the right of the evidence. */
  cast: [Seat[], Seat[]];
  hands: Kind[][];
}

function halves(seats: Seat[]): Act["cast"] {
  const middle = Math.ceil(seats.length / 2);
  return [seats.slice(0, middle), seats.slice(middle)];
}

const membersOf = (view: View, teams: readonly (Team | "pot" | undefined)[]) =>
  seatsOf(view).filter((seat) => teams.includes(teamOf(seat)));

const emptiesPot = (view: View, { payments }: Verdict) =>
  view.pot === 0 && payments.some(({ payer }) => payer === "pot");

function stakes(view: View, verdict?: Verdict): string | undefined {
  if (verdict && emptiesPot(view, verdict)) return t("tv.lastToken");
  if (view.pot === 0) return t("play.tieBreak");
  return view.pot === 1 ? t("tv.oneLeft") : undefined;
}

function judgement(view: View, verdict: Verdict): Act {
  const { claim } = view;
  const [first] = verdict.findings;
  const is = outcomeOf(verdict);
  return {
    is,
    title: t(`play.${is}`),
    caption: claim
      ? t("play.claiming", { team: teamName(view, claim.team), count: claim.count })
      : summary(view, verdict),
    ribbon: stakes(view, verdict),
    cast: halves(
      first ? [first.accuser, first.target] : membersOf(view, [verdict.payments[0]?.payee]),
    ),
    hands: verdict.findings.flatMap(({ hand }) => (hand ? [hand] : [])),
  };
}

function ending(view: View, verdict: Verdict): Act[] {
  if (view.winner) {
    const cast = membersOf(view, [view.winner]);
    const title = t("play.wins", { team: teamName(view, view.winner) });
    const caption = listOf(cast.map((seat) => nameAt(view, seat)));
    return [{ is: "won", title, caption, cast: halves(cast), hands: [] }];
  }
  if (!view.tie_break || !emptiesPot(view, verdict)) return [];
  const cast = halves(membersOf(view, view.playing));
  return [{ is: "tie", title: t("tv.tieBreak"), caption: t("tv.nextPoint"), cast, hands: [] }];
}

export function actsOf(view: View): Act[] {
  const { call, verdict, pause } = view;
  if (pause === "host" || pause === "away") return [];
  if (!call) return verdict ? [judgement(view, verdict), ...ending(view, verdict)] : [];
  const names = { caller: nameAt(view, call.caller), target: nameAt(view, call.target) };
  const words = { title: t("play.calling"), caption: t("play.calls", names), ribbon: stakes(view) };
  return [{ is: "call", ...words, cast: [[call.caller], [call.target]], hands: [] }];
}
