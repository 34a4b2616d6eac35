import { expect, test } from "vitest";
import type { Announcement, Seat, View } from "../../messages";
import { FRENZY, NO_TIDE, Sitter, THEIR_TURN, TIDE } from "../state/testing";
import { Narrator } from "./speech";

/** A sitter who has had the table read out. */
function listener(changes: Partial<View> = {}) {
  const [ana, narrator] = [new Sitter(changes), new Narrator()];
  const table = narrator.wholeTable(ana.play);
  const speech = (news: Announcement | null = null, watched: Seat[] = []) =>
    narrator.tell(ana.before, ana.play, news, watched);
  const said = (news: Announcement | null = null, watched: Seat[] = []) =>
    speech(news, watched).words;
  const turn = (side: 1 | 2) => {
    const seq = ana.play.view.seq + 1;
    return said(
      ana.hears({ is: "turned", seq, phase: "swap", side, done: [], movers: [`A${side}`] }),
    );
  };
  return { ana, table, speech, said, turn };
}

test("a turn starts with the Ocean, in the order of its keys", () => {
  const { ana, said, turn } = listener(THEIR_TURN);
  said(ana.hearsSwap("B2", 13, 5));
  expect(turn(1)).toBe("Your turn! Ocean: Pete, Brine, Sidle, Rockpool.");
});

test("an Ocean is read once, and only when the player can take from it", () => {
  const { ana, said, turn } = listener(THEIR_TURN);
  expect(said(ana.hears({ is: "new_ocean", seq: 2, ocean: [9, 9, 10, 11] }))).toBe("");
  expect([turn(1), turn(2), turn(1)]).toEqual([
    "Your turn! Ocean: Hal, Hal, Lefty, Gerald.",
    "Ben swaps",
    "Your turn!",
  ]);
});

test("the other side's swaps and gestures are spoken only for a watched player", () => {
  const { ana, said } = listener(THEIR_TURN);
  const swap = ana.hearsSwap("B2", 13, 5);
  expect([said(swap), said(swap, ["B2"])]).toEqual(["", "Dev takes Moon."]);
  const hop = ana.hears({ is: "gestured", seat: "B2", gesture: "hop" });
  expect([said(hop, ["A2"]), said(hop, ["B2"]), said(hop, ["A2", "B2"])]).toEqual([
    "",
    "Hop",
    "Dev hops",
  ]);
});

test("a call on the player interrupts, and it and its verdict are told once", () => {
  const { ana, speech, said } = listener();
  const call = { caller: "A2", target: "A1" } as const;
  const called = ana.hears({ is: "called", seq: 2, ...call });
  expect(speech(called)).toEqual({ words: "Ben calls you. Call back?", urgent: true });
  expect(said(ana.sees({ pause: "call", call }))).toBe("");
  const findings = [{ accuser: "A2", target: "A1", right: false, hand: null } as const];
  const verdict = { findings, payments: [] };
  expect(said(ana.hears({ is: "judged", seq: 3, verdict }))).toBe("No crabs!");
  expect(said(ana.sees({ pause: "verdict", call: null, verdict }))).toBe("");
});

test("a new hand, four alike and new signals are told, and a view that changes nothing is not", () => {
  const { ana, said } = listener();
  expect(said(ana.sees({ locked: true }))).toBe("");
  expect(said(ana.sees({ hand: [9, 9, 9, 11] }))).toBe("Hand: Hal, Hal, Hal, Gerald.");
  expect(said(ana.sees({ crabs: true }))).toBe("Four alike!");
  expect(said(ana.sees({ signals: [["hop", "yawn"]] }))).toBe("Signal: Hop, then Yawn.");
});

test("the whole table has the team's signal and the score", () => {
  const { table } = listener({ tokens: { A: 1, B: 7 } });
  expect(table).toContain("Signal: Wink. Pot: 8 tokens. Team Anchor: 1 token. Team Buoy: 7 tokens");
});

test("a pick, a signal and a decoy are confirmed", () => {
  const { ana, said } = listener();
  ana.taps("ocean", 1);
  expect(said()).toBe("Brine");
  ana.does({ to: "gesture", steps: ["wink"] });
  expect(said()).toBe("You signal: Wink.");
  ana.does({ to: "gesture", steps: ["hop"] });
  expect(said()).toBe("Decoy: Hop.");
});

test("each pick of a claim is told, with what is left to do", () => {
  const { ana, said } = listener({ phase: "claim", claim: { team: "A", count: 2, endings: [] } });
  ana.does({ to: "source", purse: "pot" });
  expect(said()).toBe("Pot. Pick 1 more.");
  ana.does({ to: "source", purse: "B" });
  expect(said()).toBe("Team Buoy. Take these?");
});

test("a player whose cards are down hears nothing more until they can move again", () => {
  const { ana, said, turn } = listener(NO_TIDE);
  expect(said(ana.hears({ is: "done", seq: 2, seat: "A1" }))).toBe("Passed.");
  expect([said(ana.hears({ is: "last_look", ms: 900 })), turn(2)]).toEqual(["", ""]);
  expect(said(ana.sees({ pause: "host" }))).toBe("The host has paused the game.");
});

test("the tide says nothing, and the turn that it ends is told once", () => {
  const { ana, said, turn } = listener(TIDE);
  expect([
    said(ana.hears({ is: "tide", ms: 2000, total_ms: 3500, held_by: "B1" })),
    said(ana.hears({ is: "done", seq: 2, seat: "A1" })),
    said(ana.hears({ is: "done", seq: 3, seat: "B1" })),
    turn(2),
  ]).toEqual(["", "", "", "Ben swaps"]);
});

test("a Frenzy's next round is told by its Ocean alone", () => {
  const { ana, said, turn } = listener({ ...FRENZY, done: ["A1"] });
  expect(said(ana.hears({ is: "new_ocean", seq: 2, ocean: [9, 9, 10, 11] }))).toBe("");
  expect(turn(1)).toBe("Ocean: Hal, Hal, Lefty, Gerald.");
});
