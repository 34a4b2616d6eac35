import { expect, test } from "vitest";
import type { View } from "../../messages";
import { GLANCE_MS, REACH_AGAIN_MS } from "./intents";
import { isDown } from "./state";
import { FRENZY, NO_TIDE, Sitter, THEIR_TURN, TIDE } from "./testing";

const sent = (sitter: Sitter) => sitter.sent.map((command) => command.do);

test("the tide comes from the view, then from the news, and a pause stills it", () => {
  const ana = new Sitter(TIDE);
  expect(ana.play.deadline).toEqual({ is: "tide", endsAt: ana.now + 3000, totalMs: 3500 });
  ana.hears({ is: "tide", ms: 2000, total_ms: 3500, held_by: "B1" });
  expect(ana.play.deadline).toEqual({
    is: "tide",
    endsAt: ana.now + 2000,
    totalMs: 3500,
    heldBy: "B1",
  });
  const swapped = { is: "swapped", seq: 2, seat: "B1", give: 9, take: 5 } as const;
  ana.hears({ ...swapped, tide: { left_ms: 3400, total_ms: 3500 } });
  expect(ana.play.deadline).toEqual({ is: "tide", endsAt: ana.now + 3400, totalMs: 3500 });
  ana.sees({ pause: "host", tide: null });
  expect(ana.play.deadline).toBeNull();
});

test("a finger on a card reaches once, and again while it drags", () => {
  const ana = new Sitter(TIDE);
  ana.does({ to: "touch" });
  ana.taps("hand", 0);
  expect(sent(ana)).toEqual(["reach"]);
  ana.now += REACH_AGAIN_MS;
  ana.does({ to: "touch" });
  expect(sent(ana)).toEqual(["reach", "reach"]);
});

test.each<Partial<View>>([NO_TIDE, { ...TIDE, ...THEIR_TURN }])(
  "there is no reach with no tide to hold, or out of turn",
  (view) => {
    const ana = new Sitter(view);
    ana.taps("hand", 0);
    expect(sent(ana)).toEqual([]);
  },
);

test("the player's cards show as down if they put them down, and not if the tide did", () => {
  const [ana, cleo] = [new Sitter(TIDE), new Sitter(TIDE)];
  ana.does({ to: "done" });
  ana.hears({ is: "done", seq: 2, seat: "A1", id: "0" });
  cleo.hears({ is: "done", seq: 2, seat: "A1" });
  expect([isDown(ana.play), isDown(cleo.play)]).toEqual([true, false]);
});

test("a card that is held when the turn ends is still held in the next", () => {
  const ana = new Sitter(TIDE);
  ana.taps("hand", 1);
  ana.hears({ is: "turned", seq: 2, phase: "swap", side: 2, done: [], movers: ["A2"] });
  ana.hears({ is: "turned", seq: 3, phase: "swap", side: 1, done: [], movers: ["A1"] });
  ana.taps("ocean", 0);
  expect(ana.sent.at(-1)).toEqual({ do: "swap", give: 2, take: 5 });
});

test("a tap that lands as the Ocean is replaced takes no card that the player never saw", () => {
  const ana = new Sitter(FRENZY);
  ana.taps("hand", 0);
  ana.hears({ is: "new_ocean", seq: 2, ocean: [9, 10, 11, 12] });
  ana.taps("ocean", 0);
  expect(sent(ana)).not.toContain("swap");
  ana.now += GLANCE_MS;
  ana.swaps(0, 0);
  expect(ana.sent.at(-1)).toEqual({ do: "swap", give: 1, take: 9 });
});

test("a pass that comes too late for its Ocean is no fault", () => {
  const ana = new Sitter(FRENZY);
  ana.does({ to: "done" });
  ana.hearsRefusal("stale", "0");
  expect(ana.play.notice).toBeNull();
});
