import { describe, expect, test } from "vitest";
import { decoys, GLANCE_MS } from "./intents";
import { Sitter, viewOf } from "./testing";

describe("swapping", () => {
  test("two taps swap in either order", () => {
    const ana = new Sitter();
    ana.swaps(0, 1);
    ana.taps("ocean", 3);
    ana.taps("hand", 2);
    expect(ana.sent).toEqual([
      { do: "swap", give: 1, take: 6 },
      { do: "swap", give: 3, take: 8 },
    ]);
  });

  test("a tap in the same row changes the pick, and one on the same card lets go", () => {
    const ana = new Sitter();
    ana.taps("hand", 0);
    ana.taps("hand", 1);
    expect(ana.play.picked?.kind).toBe(2);
    ana.taps("hand", 1);
    expect([ana.play.picked, ana.sent]).toEqual([null, []]);
  });

  test("a picked card that a rival took is not swapped for what they left", () => {
    const ana = new Sitter();
    ana.taps("ocean", 0);
    ana.hearsSwap("B1", 13, 5);
    ana.taps("hand", 0);
    expect(ana.sent).toEqual([]);
  });

  test("a card that changed under the finger is not taken by mistake", () => {
    const ana = new Sitter();
    ana.hearsSwap("B1", 13, 5);
    ana.now += GLANCE_MS - 1;
    ana.swaps(0, 0);
    expect(ana.sent).toEqual([]);
    expect(ana.play.notice).toMatchObject({ is: "lost", to: "B1" });
    ana.now += 1;
    ana.swaps(0, 0);
    expect(ana.sent).toEqual([{ do: "swap", give: 1, take: 13 }]);
  });

  test("a drag whose card was taken meanwhile gets its twin", () => {
    const ana = new Sitter({ ocean: [5, 5, 7, 8] });
    const [give, take, at] = [ana.card("hand", 0), ana.card("ocean", 0), ana.now];
    ana.hearsSwap("B1", 13, 5);
    ana.does({ to: "drag", give, take, at });
    expect(ana.kinds("ocean")).toEqual([13, 1, 7, 8]);
  });

  test("one button puts the cards down and picks them up", () => {
    const ana = new Sitter();
    ana.does({ to: "done" });
    ana.hears({ is: "done", seq: 2, seat: "A1", id: "0" });
    ana.does({ to: "done" });
    expect(ana.sent).toEqual([{ do: "done" }, { do: "resume" }]);
  });

  test("a watcher sends nothing", () => {
    const watcher = new Sitter({ seat: null, hand: [] });
    watcher.does({ to: "done" });
    expect(watcher.sent).toEqual([]);
  });
});

describe("accusing", () => {
  test("pointing, even twice, accuses nobody until it is confirmed", () => {
    const ana = new Sitter();
    ana.does({ to: "point", seat: "B2" });
    ana.does({ to: "point", seat: "B2" });
    expect(ana.sent).toEqual([]);
    ana.does({ to: "confirm" });
    expect(ana.sent).toEqual([{ do: "accuse", target: "B2" }]);
  });

  test("a card, or somebody else's verdict, lowers the finger", () => {
    const ana = new Sitter();
    ana.does({ to: "point", seat: "B2" });
    ana.taps("hand", 0);
    ana.does({ to: "confirm" });
    ana.does({ to: "point", seat: "B2" });
    ana.hears({ is: "judged", seq: 2, verdict: { findings: [], payments: [] } });
    ana.does({ to: "confirm" });
    expect(ana.sent).toEqual([]);
  });

  test("a double tap on the call is one call, whether or not its answer came between", () => {
    const ana = new Sitter();
    ana.does({ to: "call", seat: "A2" });
    ana.does({ to: "call", seat: "A2" });
    ana.hears({ is: "called", seq: 2, caller: "A1", target: "A2", id: "0" });
    ana.does({ to: "call", seat: "A2" });
    ana.sees({ pause: "call", call: { caller: "A1", target: "A2" } });
    ana.does({ to: "call", seat: "A2" });
    expect(ana.sent).toEqual([{ do: "accuse", target: "A2" }]);
  });

  test("a call that crossed the partner's does not block the call back", () => {
    const ana = new Sitter();
    ana.does({ to: "call", seat: "A2" });
    ana.sees({ pause: "call", call: { caller: "A2", target: "A1" } });
    ana.hearsRefusal("stale", "0");
    ana.does({ to: "call", seat: "A2" });
    expect(ana.sent).toHaveLength(2);
  });
});

describe("claiming", () => {
  const claiming = () =>
    new Sitter({
      phase: "claim",
      claim: { team: "A", count: 3, endings: [] },
      tokens: { A: 4, B: 1 },
    });

  test("takes no more than a purse holds, nor than is due, and only when confirmed", () => {
    const ana = claiming();
    for (const purse of ["B", "B", "pot", "pot", "pot"] as const) ana.does({ to: "source", purse });
    expect(ana.sent).toEqual([]);
    ana.does({ to: "confirm" });
    ana.does({ to: "confirm" });
    expect(ana.sent).toEqual([{ do: "claim", from: ["B", "pot", "pot"] }]);
  });

  test("can be started over, and is forgotten if the partner is quicker", () => {
    const ana = claiming();
    ana.does({ to: "source", purse: "B" });
    ana.does({ to: "cancel" });
    ana.does({ to: "source", purse: "pot" });
    expect(ana.play.sources).toEqual(["pot"]);
    ana.sees({ phase: "swap", claim: null });
    expect(ana.play.sources).toEqual([]);
  });
});

describe("gestures", () => {
  test("a two-step signal is two taps in all, and shuts the pad", () => {
    const ana = new Sitter();
    ana.does({ to: "pad" });
    ana.does({ to: "gesture", steps: ["wink", "hop"] });
    expect(ana.sent.map((move) => move.do === "gesture" && move.gesture)).toEqual(["wink", "hop"]);
    expect(ana.play.padOpen).toBe(false);
  });

  test("a decoy is no step of a signal, and no habit", () => {
    const view = viewOf({
      signals: [
        ["wink", "wave"],
        ["bubble", "shuffle"],
        ["hop", "snap"],
      ],
      habits: { A1: ["yawn", "scratch", "shrug", "duck", "stare"] },
    });
    expect(decoys(view)).toEqual(["wobble"]);
  });

  test("a team with real faces has no pad", () => {
    const ana = new Sitter({ gesturing: ["B"] });
    ana.does({ to: "pad" });
    expect(ana.play.padOpen).toBe(false);
  });
});
