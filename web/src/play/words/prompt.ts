/** The two lines that are always on screen: what is going on, and what the player can do. */

import type { Seat, View } from "../../messages";
import type { Saying } from "../../parts/ranking";
import { listOf, t } from "../../text";
import { someOf } from "../../view/players";
import { isClaiming, isMoving, isOurs, isOut, nameAt, teamOf } from "../../view/seats";
import { teamName } from "../../view/teams";
import { whenYouPlay } from "../../view/turns";
import { outcomeOf, summary } from "../../view/verdict";
import { holds } from "../state/cards";
import { type Flash, isDown, type Play, running, shown, warningOf } from "../state/state";
import { partnerOf, practiceStep, signalHint, swapHint } from "./hints";

const MOST_NAMED = 2;

export function headline(play: Play): string {
  const { view } = play;
  if (view.winner) return t("play.wins", { team: teamName(view, view.winner) });
  if (view.pause === "host" || view.pause === "away") return t("play.paused");
  if (view.call) return t("play.calling");
  if (view.verdict) return t(`play.${outcomeOf(view.verdict)}`);
  if (view.claim) return t("play.double");
  if (view.pause) return t("play.getReady");
  if (view.practice) return t("common.practice");
  if (view.seat && isOut(view, view.seat)) return t("play.youAreOut");
  const warning = warningOf(play)?.is;
  if (warning === "last_look") return t("play.lastLook");
  const asked = view.phase === "ask";
  const { sides } = view.settings;
  if (!isMoving(view)) return sides ? othersTurn(view) : t("play.frenzy");
  if (isDown(play)) return t("play.youAreDown");
  if (warning) return t("play.hurry");
  if (!sides) return t("play.frenzy");
  return t(asked ? "play.asked" : "play.yourTurn");
}

/** By name, and the reader's partner first. */
function othersTurn(view: View): string {
  const ours = (seat: Seat) => +isOurs(view, teamOf(seat));
  const movers = [...view.movers].sort((a, b) => ours(b) - ours(a));
  const names = someOf(
    movers.map((seat) => nameAt(view, seat)),
    MOST_NAMED,
  );
  if (view.phase === "ask") return t("play.theyAreAsked", { names });
  return t("play.theySwap", { names, count: movers.length });
}

export function explain(view: View, notice: Flash): string {
  switch (notice.is) {
    case "lost":
      return t("play.lost", { name: nameAt(view, notice.to) });
    case "washed":
      return t("play.washed");
    case "too_slow":
      return t("play.tooSlow");
    case "new_ocean":
      return t("play.newOcean");
    case "tie_break": {
      const { out } = notice;
      const gone = out.length
        ? `${t("play.wentOut", { teams: listOf(out.map((team) => teamName(view, team))), count: out.length })} `
        : "";
      return gone + t("play.doTieBreak");
    }
  }
  if (notice.why !== "wait") return t(`refused.${notice.why}`);
  if (notice.move === "accuse") return t("play.waitAccuse");
  return t(notice.move === "gesture" ? "play.waitGesture" : "play.waitSwap");
}

/** What the player must do now, or lose the chance. */
function duty(play: Play, hints: boolean): string | undefined {
  const { view, aim, picked } = play;
  if (aim) return t("play.aim", { name: nameAt(view, aim) });
  if (view.pause === "countdown") return t("play.getReady");
  if (view.pause === "host" || view.pause === "away") return undefined;
  if ((view.seat && view.call?.target === view.seat) || isClaiming(view)) return stoppage(play);
  if (!isMoving(view)) return undefined;
  if (picked) {
    const plain = holds(shown(play).hand, picked) ? "play.doPickOcean" : "play.doPickHand";
    return (hints && swapHint(play)?.words) || t(plain);
  }
  const warning = warningOf(play)?.is;
  if (warning === "last_look") return t("play.doLastLook");
  return warning && !isDown(play) ? t("play.doHurry") : undefined;
}

/** The table's most pressing words. `hints` spells things out, for a first game. */
export function prompt(
  play: Play,
  now: number,
  hints: boolean,
  signalled = false,
): Saying & { about?: Flash["is"] } {
  const { view } = play;
  const flash = running(play.notice, now);
  const explained = (rank: Saying["rank"], of: Flash) => ({
    rank,
    words: explain(view, of),
    about: of.is,
  });
  // A claim that was turned down has to be made again, differently.
  if (flash?.is === "refused" && flash.why === "bad_claim") return explained("duty", flash);
  const must = duty(play, hints || !!view.practice);
  if (must) return { rank: "duty", words: must };
  if (flash?.is === "refused") return explained("answer", flash);
  const stopped = stoppage(play);
  const paused = view.pause === "host" || view.pause === "away";
  if (stopped) return { rank: paused ? "advice" : "event", words: stopped };
  if (flash && flash.is !== "new_ocean") return explained("event", flash);
  if (view.practice) return { rank: "event", words: practiceStep(play, signalled).words };
  if (view.crabs) {
    return { rank: "event", words: hints ? signalHint(view, signalled).words : t("play.doSignal") };
  }
  // A beginner needs all of the tide's few seconds, so the swap comes before news of new cards.
  const swap = hints && !isDown(play) && swapHint(play);
  if (swap) return { rank: "advice", words: swap.words };
  return flash ? explained("advice", flash) : { rank: "advice", words: advice(play, hints) };
}

/** Why nobody is swapping, if that is so. */
export function stoppage(play: Play): string | undefined {
  const { view, sources } = play;
  if (view.pause === "host") return t("play.hostPaused");
  if (view.pause === "away") return t("play.allAway");
  if (view.call) {
    const names = {
      caller: nameAt(view, view.call.caller),
      target: nameAt(view, view.call.target),
    };
    if (view.call.caller === view.seat) return t("play.youCall", names);
    return t(view.call.target === view.seat ? "play.callsYou" : "play.calls", names);
  }
  if (view.claim) {
    const { team, count, endings } = view.claim;
    if (!isClaiming(view)) return t("play.claiming", { team: teamName(view, team), count });
    if (sources.length === 0) return t("play.claim", { count });
    if (sources.length < count) return t("play.claimMore", { count: count - sources.length });
    const picked = `${[...sources].sort()}`;
    const ending = endings.find((each) => `${[...each.sources].sort()}` === picked);
    if (!ending) return t("play.claimReady");
    return t(ending.winner ? "play.claimEnds" : "play.claimTies");
  }
  return view.verdict ? summary(view, view.verdict) : undefined;
}

function advice(play: Play, hints: boolean): string {
  const { view } = play;
  if (!view.seat)
    return view.tie_break ? t("play.doTieBreak") : (whenYouPlay(view) ?? t("play.doSpectate"));
  if (isOut(view, view.seat)) return t("refused.out");
  const partner = partnerOf(view);
  if (!isMoving(view)) {
    if (!hints) return t(view.tie_break ? "play.doTieBreak" : "play.doWatch");
    return view.phase === "ask" ? t("play.hintSteal") : t("play.hintPartner", partner);
  }
  // Under a tide nobody has to pass, so nobody is told to, or named as late.
  const { tide } = view.settings;
  if (isDown(play)) return tide ? t("play.doWatch") : waiting(view);
  if (view.phase === "ask") return t(tide ? "play.doAskedTide" : "play.doAsked");
  if (view.tie_break) return t("play.doTieBreak");
  if (view.claws === view.seat) return t("play.doClaws");
  if (!hints) return t(tide ? "play.doSwapTide" : "play.doSwap");
  if (!tide) return t("play.hintDown");
  return t("play.hintPartner", partner);
}

function waiting(view: View): string {
  const busy = view.movers.filter((seat) => !view.done.includes(seat));
  if (busy.length === 0) return t("play.doLastLook");
  if (busy.length > 2) return t("play.doWaitMany", { count: busy.length });
  return t("play.doWait", { names: listOf(busy.map((seat) => nameAt(view, seat))) });
}
