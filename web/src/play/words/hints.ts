/** What a beginner is told to do next: in the practice round, and in a first game. */

import { shortCrabName } from "../../art/names";
import { HAND_SIZE, IMITATION_CRAB, type Kind, type View } from "../../messages";
import { signalName } from "../../parts/SignalSteps";
import { listOf, t } from "../../text";
import { realSignal } from "../../view/ideas";
import { canGesture, isMoving, isOurs, nameAt, partnersOf } from "../../view/seats";
import { teamName } from "../../view/teams";
import { holds } from "../state/cards";
import type { Spot } from "../state/spots";
import { type Play, shown } from "../state/state";

export interface Hint {
  words: string;
  spots: Spot[];
}

const countOf = (kinds: Kind[], kind: Kind) =>
  kinds.filter((each) => each === kind || each === IMITATION_CRAB).length;

/** The first swap towards the most alike that the Ocean offers, if that is more than the hand has. */
export function bestSwap(hand: Kind[], ocean: Kind[]): { give: Kind; take: Kind } | undefined {
  const held = (kind: Kind) => countOf(hand, kind);
  const inReach = (kind: Kind) => Math.min(HAND_SIZE, held(kind) + countOf(ocean, kind));
  const kinds = [...hand, ...ocean].filter((kind) => kind !== IMITATION_CRAB);
  const [wanted] = kinds.sort((a, b) => inReach(b) - inReach(a) || held(b) - held(a));
  if (wanted === undefined || inReach(wanted) === held(wanted)) return undefined;
  const spare = hand.filter((kind) => kind !== wanted && kind !== IMITATION_CRAB);
  const [give] = spare.sort((a, b) => held(a) - held(b));
  const take = ocean.includes(wanted) ? wanted : IMITATION_CRAB;
  return give === undefined ? undefined : { give, take };
}

/** A small card shows its number, and no name. */
const cardCalled = (kind: Kind) =>
  `${shortCrabName(kind)}\u00a0(${kind === IMITATION_CRAB ? "★" : kind})`;

/** Names the two cards, and then the one that is still to be tapped. */
export function swapHint(play: Play): Hint | undefined {
  const { hand, ocean } = shown(play);
  const kindsOf = (cards: { kind: Kind }[]) => cards.map(({ kind }) => kind);
  const swap = isMoving(play.view) && bestSwap(kindsOf(hand), kindsOf(ocean));
  if (!swap) return undefined;
  const names = { give: cardCalled(swap.give), take: cardCalled(swap.take) };
  const { picked } = play;
  if (!picked) return { words: t("play.hintSwap", names), spots: [`hand:${swap.give}`] };
  if (holds(hand, picked)) {
    if (picked.kind === swap.take) return undefined;
    return { words: t("play.hintTake", names), spots: [`ocean:${swap.take}`] };
  }
  if (picked.kind !== swap.take) return undefined;
  return { words: t("play.hintGive", names), spots: [`hand:${swap.give}`] };
}

/** The partner's name, and the words on the button that calls them. */
export function partnerOf(view: View) {
  const partners = partnersOf(view).map((seat) => nameAt(view, seat));
  const name = listOf(partners);
  return { name, call: t("play.callOf", { name: partners.length > 1 ? "…" : name }) };
}

/** For somebody who holds four alike. A signal that is given again and again gets read. */
export function signalHint(view: View, signalled: boolean): Hint {
  if (!canGesture(view)) {
    const signal = view.practice && realSignal(view);
    if (signal) return { words: t("play.hintRealSignal", { signal }), spots: [] };
    // Both partners may hold a set, and would then signal to each other for ever.
    return { words: t("play.hintRealCall", partnerOf(view)), spots: [] };
  }
  if (signalled) return { words: t("play.hintSignalled", partnerOf(view)), spots: [] };
  return { words: t("play.hintSignal", partnerOf(view)), spots: ["signal"] };
}

export const hasPractised = (view: View) =>
  !!view.practice?.called.some((team) => isOurs(view, team));

/** The table keeps one player of each team a swap from a set. The others watch that player. */
export function practiceStep(play: Play, signalled: boolean): Hint {
  const { view } = play;
  const busy = view.playing.filter((team) => !view.practice?.called.includes(team));
  const teams = { teams: listOf(busy.map((team) => teamName(view, team))), count: busy.length };
  if (!view.seat) return { words: t("play.practiceWatch", teams), spots: [] };
  if (hasPractised(view)) return { words: t("play.practiceDone", teams), spots: [] };
  if (view.crabs) return signalHint(view, signalled);
  const isClose = view.hand.some((kind) => countOf(view.hand, kind) === HAND_SIZE - 1);
  const swap = isClose && swapHint(play);
  if (swap) return swap;
  const [steps] = view.signals;
  const signal = steps ? signalName(steps) : realSignal(view);
  const partner = partnerOf(view);
  const words = signal
    ? t("play.practiceCall", { ...partner, signal })
    : t("play.hintPartner", partner);
  return { words, spots: [] };
}
