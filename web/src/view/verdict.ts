/** A verdict in words, and on the crabs' faces. */

import type { Seat, Team, Verdict, View } from "../messages";
import { t } from "../text";
import { nameAt, teamOf, teamsOf } from "./seats";
import { teamName } from "./teams";

export type Outcome = "right" | "wrong" | "stolen" | "double" | "half" | "claimed";

export function outcomeOf({ findings: [first, second] }: Verdict): Outcome {
  if (!first) return "claimed";
  if (second && first.right !== second.right) return "half";
  if (!first.right) return "wrong";
  if (second) return "double";
  return teamOf(first.accuser) === teamOf(first.target) ? "right" : "stolen";
}

export const gainOf = ({ payments }: Verdict, team: Team): number =>
  payments.reduce((sum, { payer, payee }) => sum + +(payee === team) - +(payer === team), 0);

function found(view: View, verdict: Verdict): string[] {
  const finding = verdict.findings.find(({ right }) => right) ?? verdict.findings[0];
  if (!finding) return [];
  const { accuser, target, right } = finding;
  const pair = outcomeOf(verdict) === "half" ? "foundOne" : right ? "foundBoth" : "foundNeither";
  const what = verdict.findings.length > 1 ? pair : right ? "foundRight" : "foundWrong";
  const who = view.seat === accuser ? ".byYou" : view.seat === target ? ".ofYou" : "";
  return [
    t(`play.${what}${who}`, { accuser: nameAt(view, accuser), target: nameAt(view, target) }),
  ];
}

function paid(view: View, verdict: Verdict): string[] {
  return teamsOf(view).flatMap((team) => {
    const gain = gainOf(verdict, team);
    return gain
      ? t(gain > 0 ? "play.gains" : "play.loses", {
          team: teamName(view, team),
          count: Math.abs(gain),
        })
      : [];
  });
}

const gained = (view: View, verdict: Verdict): string[] =>
  paid(view, { ...verdict, payments: verdict.payments.map((p) => ({ ...p, payer: "pot" })) });

/** One sentence to show. The purses show the rest. */
export const summary = (view: View, verdict: Verdict): string =>
  found(view, verdict)[0] ?? gained(view, verdict)[0] ?? "";

/** To be spoken. Who called whom has been said already, and a loser's token is the winner's. */
export function spokenVerdict(view: View, verdict: Verdict): string {
  const [first, second] = verdict.findings;
  const call = first && !second && teamOf(first.accuser) === teamOf(first.target);
  const what = !first || call ? [t(`play.${outcomeOf(verdict)}`)] : found(view, verdict);
  const fined = verdict.payments.every(({ payee }) => payee === "pot");
  return [
    ...what,
    ...(fined || second || !first ? paid(view, verdict) : gained(view, verdict)),
  ].join(" ");
}

/** The part that a seat has in the call or verdict on show. */
export function roleOf({ call, verdict }: View, seat: Seat): "accuser" | "target" | undefined {
  const finding = verdict?.findings[0];
  if (seat === (call?.caller ?? finding?.accuser)) return "accuser";
  return seat === (call?.target ?? finding?.target) ? "target" : undefined;
}

/** The call or verdict on show is about other teams. */
export function isAloof({ call, verdict }: View, seat: Seat): boolean {
  const finding = verdict?.findings[0];
  const concerned = call ? [call.caller] : finding && [finding.accuser, finding.target];
  return !!concerned && !concerned.map(teamOf).includes(teamOf(seat));
}

/** From public facts alone: a face never tells of a hidden hand. */
export function moodOf(view: View, seat: Seat) {
  const team = teamOf(seat);
  if (view.winner) return view.winner === team ? "happy" : "sad";
  if (!view.playing.includes(team)) return "sad";
  if (view.call?.target === seat) return "shocked";
  if (!view.verdict) return "calm";
  const role = roleOf(view, seat);
  if (role && outcomeOf(view.verdict) === "stolen") return role === "target" ? "shocked" : "smug";
  const gain = view.claim?.team === team ? 1 : gainOf(view.verdict, team);
  if (gain === 0) return role === "accuser" ? "sad" : "calm";
  return gain > 0 ? "happy" : "sad";
}
