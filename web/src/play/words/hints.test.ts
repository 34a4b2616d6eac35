import { expect, test } from "vitest";
import type { Kind, View } from "../../messages";
import { NO_TIDE, Sitter, THEIR_TURN } from "../state/testing";
import { bestSwap, practiceStep } from "./hints";
import { headline, prompt } from "./prompt";

test.each<[Kind[], Kind[], [give: Kind, take: Kind] | undefined]>([
  [
    [1, 1, 4, 9],
    [1, 6, 7, 8],
    [4, 1],
  ],
  [
    [1, 4, 4, 9],
    [6, 6, 6, 8],
    [1, 6],
  ],
  [
    [1, 1, 1, 9],
    [0, 6, 7, 8],
    [9, 0],
  ],
  [
    [0, 1, 1, 9],
    [1, 6, 7, 8],
    [9, 1],
  ],
  // A pair is no gain to somebody who holds three alike.
  [[1, 1, 1, 4], [4, 6, 7, 8], undefined],
  [[1, 1, 4, 9], [6, 6, 7, 8], undefined],
  [[1, 1, 1, 1], [1, 6, 7, 8], undefined],
])("with %j in hand and %j in the Ocean, the hint is to swap %j", (hand, ocean, swap) => {
  expect(bestSwap(hand, ocean)).toEqual(swap && { give: swap[0], take: swap[1] });
});

test("following the hints never goes round in circles", () => {
  const cardsOf = (number: number) => [1, 4, 16, 64].map((unit) => Math.floor(number / unit) % 4);
  for (let deal = 0; deal < 4 ** 8; deal += 7) {
    const [hand, ocean] = [cardsOf(deal), cardsOf(deal >> 8)];
    for (let swaps = 0; swaps < 4; swaps++) {
      const swap = bestSwap(hand, ocean);
      if (!swap) break;
      hand[hand.indexOf(swap.give)] = swap.take;
      ocean[ocean.indexOf(swap.take)] = swap.give;
    }
    expect(bestSwap(hand, ocean), `deal ${deal}`).toBeUndefined();
  }
});

const PRACTICE: Partial<View> = { ...NO_TIDE, practice: { called: [] } };
const FOUR: Partial<View> = { hand: [1, 1, 1, 1], crabs: true };
const FACES: Partial<View> = { gesturing: [], signals: [], described: "Tug an ear" };

test.each<[Partial<View>, string, string[]]>([
  [{ hand: [1, 1, 1, 9], ocean: [1, 6, 7, 8] }, "tap your Hal\u00a0(9)", ["hand:9"]],
  [{ hand: [1, 1, 4, 9], ocean: [1, 6, 7, 8] }, "Watch Ben", []],
  [FOUR, "Press “Signal”", ["signal"]],
  [{ ...FOUR, ...FACES }, "give your signal: Tug an ear", []],
  [THEIR_TURN, "Watch Ben for your signal (Wink). Only then press “Ben has crabs!”", []],
  [{ ...THEIR_TURN, ...FACES }, "(Tug an ear)", []],
  [{ ...FOUR, practice: { called: ["A"] } }, "Waiting for team Buoy.", []],
  [{ seat: null, hand: [] }, "teams Anchor and Buoy", []],
])("in practice, %j has a next step", (changes, words, spots) => {
  const { play, now } = new Sitter({ ...PRACTICE, ...changes });
  expect(headline(play)).toBe("Practice round");
  expect(prompt(play, now, false).words).toContain(words);
  expect(practiceStep(play, false).spots).toEqual(spots);
});

test("a beginner who has signalled is told to wait, and not to signal again", () => {
  const { play, now } = new Sitter(FOUR);
  expect(prompt(play, now, true, true).words).toContain("Now wait for Ben.");
});

test("in a game that counts, no hint spells a real signal out", () => {
  const { play, now } = new Sitter({ ...FOUR, ...FACES });
  expect(prompt(play, now, true).words).not.toContain("ear");
});
