import { expect, test } from "vitest";
import type { Turned, View } from "../../messages";
import { NEW_OCEAN_GLANCE_MS } from "./intents";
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

const LIFTED = { do: "reach", lifted: true };
const turned = (seq: number, side: 1 | 2): Turned => ({
  is: "turned",
  seq,
  phase: "swap",
  side,
  done: [],
  movers: [`A${side}`],
});

test("a card is lifted from the touch until it is put back, and the server hears of each once", () => {
  const ana = new Sitter(TIDE);
  ana.does({ to: "touch", touching: true });
  ana.taps("hand", 0);
  ana.does({ to: "touch", touching: false });
  expect(ana.sent).toEqual([LIFTED]);
  ana.taps("hand", 0);
  expect(ana.sent).toEqual([LIFTED, { do: "reach", lifted: false }]);
});

test("a swap puts no card back", () => {
  const ana = new Sitter(TIDE);
  ana.swaps(0, 0);
  expect(sent(ana)).toEqual(["reach", "swap"]);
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

test("a card picked in the other side's turn holds one turn, and its end is explained", () => {
  const ana = new Sitter({ ...TIDE, ...THEIR_TURN });
  ana.taps("hand", 1);
  ana.hears(turned(2, 1));
  ana.hears({ is: "done", seq: 3, seat: "A1" });
  ana.hears({ is: "new_ocean", seq: 4, ocean: [9, 10, 11, 12] });
  ana.hears(turned(5, 1));
  expect([ana.play.picked, ana.play.notice?.is]).toEqual([null, "too_slow"]);
  expect(ana.sent).toEqual([LIFTED]);
});

test("a swap that the new Ocean overtook is not blamed on a rival", () => {
  const ana = new Sitter(FRENZY);
  ana.swaps(0, 0);
  ana.hears({ is: "new_ocean", seq: 2, ocean: [9, 10, 11, 12] });
  ana.hearsRefusal("gone", "1");
  expect(ana.play.notice?.is).toBe("washed");
});

test("a tap that lands as the Ocean is replaced takes no card that the player never saw", () => {
  const ana = new Sitter(FRENZY);
  ana.taps("hand", 0);
  ana.hears({ is: "new_ocean", seq: 2, ocean: [9, 10, 11, 12] });
  ana.now += NEW_OCEAN_GLANCE_MS - 1;
  ana.taps("ocean", 0);
  expect(sent(ana)).not.toContain("swap");
  ana.now += 1;
  ana.swaps(0, 0);
  expect(ana.sent.at(-1)).toEqual({ do: "swap", give: 1, take: 9 });
});

test("a pass that comes too late for its Ocean is no fault", () => {
  const ana = new Sitter(FRENZY);
  ana.does({ to: "done" });
  ana.hearsRefusal("stale", "0");
  expect(ana.play.notice).toBeNull();
});
