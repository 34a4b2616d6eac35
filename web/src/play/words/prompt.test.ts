import { expect, test } from "vitest";
import type { Finding, LastClaim, Purse, Seat, View } from "../../messages";
import { speak, t } from "../../text";
import { moodOf, spokenVerdict } from "../../view/verdict";
import { FRENZY, NO_TIDE, Sitter, THEIR_TURN, TIDE, viewOf } from "../state/testing";
import { headline, prompt } from "./prompt";

const lines = ({ play, now }: Sitter, hints = false) => [
  headline(play),
  prompt(play, now, hints).words,
];
const finding = (accuser: Seat, target: Seat, right: boolean): Finding => ({
  accuser,
  target,
  right,
  hand: right ? [5, 5, 5, 5] : null,
});

test.each<[Partial<View>, string, string]>([
  [NO_TIDE, "Your turn!", "or pass"],
  [TIDE, "Your turn!", "or just watch"],
  [{ ...TIDE, done: ["A1"] }, "You passed", "Watch for signals"],
  [{ ...TIDE, side: 2, phase: "ask" }, "Want any?", "new cards come"],
  [FRENZY, "Everybody swaps!", "or just watch"],
  [{ ...FRENZY, seat: null }, "Everybody swaps!", "Who is signalling?"],
  [THEIR_TURN, "Ben and Dev swap", "Watch for signals"],
  [{ ...NO_TIDE, side: 2, phase: "ask" }, "Want any?", "They passed"],
  [{ phase: "ask", movers: ["A2", "B2"] }, "Ben and Dev: want any?", "Watch for signals"],
  [{ ...NO_TIDE, done: ["A1"] }, "You passed", "Waiting for Cleo."],
  [{ hand: [0, 3, 3, 3], crabs: true, claws: "A1" }, "Your turn!", "Four alike!"],
  [{ hand: [0, 2, 3, 3], claws: "A1" }, "Your turn!", "You wear the claws"],
  [{ tie_break: true }, "Your turn!", "Tie-break"],
  [{ tie_break: true, movers: [], playing: ["B", "C"], hand: [] }, "You are out", t("refused.out")],
  [{ pause: "host" }, "Paused", "The host"],
  [{ pause: "away" }, "Paused", "come back"],
  [{ pause: "call", call: { caller: "A2", target: "A1" } }, "Crabs?", "Ben calls you!"],
  [
    { phase: "claim", claim: { team: "B", count: 2, endings: [] } },
    "Double Crabs!",
    "Team Buoy is picking 2",
  ],
  [{ seat: null, hand: [], ...THEIR_TURN }, "Ben and Dev swap", "Who is signalling?"],
])("%j says what is going on and what to do", (changes, above, below) => {
  expect(lines(new Sitter(changes))).toEqual([above, expect.stringContaining(below)]);
});

test("a first game spells out what fits the position", () => {
  expect(lines(new Sitter({ ocean: [1, 6, 7, 8] }), true)[1]).toContain("(1) in the Ocean");
  expect(lines(new Sitter({ ocean: [6, 6, 6, 8] }), true)[1]).toContain("(6) in the Ocean");
  expect(lines(new Sitter(NO_TIDE), true)[1]).toContain("Nothing more you want?");
  expect(lines(new Sitter(THEIR_TURN), true)[1]).toContain("Watch Ben.");
});

test("with real faces, a beginner who holds four alike is still told to call", () => {
  const ana = new Sitter({ hand: [3, 3, 3, 3], crabs: true, gesturing: [] });
  expect(lines(ana, true)[1]).toMatch(/Signal your partner.*press “Ben has crabs!”/);
});

test("a beginner's hints go on through a tie-break", () => {
  const tied = { tie_break: true, ocean: [1, 6, 7, 8] };
  expect(lines(new Sitter(tied), true)[1]).toContain("(1) in the Ocean");
  expect(lines(new Sitter({ ...tied, ...THEIR_TURN }), true)[1]).toContain("Watch Ben.");
});

test("a refusal is explained for the move that earned it, for a while", () => {
  const ana = new Sitter();
  ana.does({ to: "call", seat: "A2" });
  ana.hearsRefusal("wait", "0");
  expect(lines(ana)[1]).toContain("After a wrong call");
  ana.hearsRefusal("wait");
  expect(lines(ana)[1]).toContain("Your crab is still busy");
  ana.now += 4000;
  expect(lines(ana)[1]).toContain("Swap with the Ocean");
});

test.each<[Purse[], string]>([
  [["pot", "pot", "B"], "ends the game"],
  [["pot", "C", "pot"], "leads to a tie-break"],
  [["pot", "B", "B"], "Take these?"],
])("a claim of %j says what follows before it is made", (purses, words) => {
  const endings: LastClaim[] = [
    { sources: ["B", "pot", "pot"], winner: "A" },
    { sources: ["C", "pot", "pot"], winner: null },
  ];
  const claim = { team: "A", count: 3, endings } as const;
  const ana = new Sitter({ phase: "claim", claim, pot: 2, tokens: { A: 1, B: 4, C: 1 } });
  for (const purse of purses) ana.does({ to: "source", purse });
  expect(lines(ana)[1]).toContain(words);
});

test("a steal is told with who gains by it", () => {
  const payments = [{ payer: "B", payee: "A" } as const];
  expect(spokenVerdict(viewOf(), { findings: [finding("A1", "B2", true)], payments })).toBe(
    "You are right: Dev had crabs. Team Anchor gains a token.",
  );
});

test("half a double names who had crabs, whichever call was right", () => {
  const findings = [finding("A1", "A2", false), finding("A2", "A1", true)];
  expect(spokenVerdict(viewOf(), { findings, payments: [] })).toBe("You had crabs, but not Ben.");
});

test("a crab's face does not tell that it holds crabs", () => {
  expect(moodOf(viewOf({ hand: [5, 5, 5, 5] }), "A1")).toBe(moodOf(viewOf(), "A1"));
});

test("a tie-break starts with every team that went out, what wins it and what a wrong call costs", () => {
  const ana = new Sitter({}, ["A1", "A2", "B1", "B2", "C1", "C2", "D1", "D2"]);
  ana.sees({ pot: 0, tie_break: true, playing: ["A", "B"], done: ["A1"] });
  expect(lines(ana)[1]).toBe(
    "Teams Coral and Dolphin are out. Tie-break: the next point wins. A wrong call puts you out.",
  );
});

test.each(["de", "fr", "es"] as const)(
  "in %s, cards that are down do not read as an order",
  async (language) => {
    await speak(language);
    const [state, order] = [headline(new Sitter({ done: ["A1"] }).play), t("play.down")];
    await speak("en");
    expect(state).not.toBe(order);
  },
);

test.each([TIDE, FRENZY])("with nothing worth a swap, no hint asks for a pass", (view) => {
  expect(lines(new Sitter(view), true)[1]).toMatch(/watch/i);
});
