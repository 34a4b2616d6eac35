import { describe, expect, test } from "vitest";
import type { Kind } from "../../messages";
import { isDown, nextTickMs } from "./state";
import { Sitter, THEIR_TURN } from "./testing";

describe("slots", () => {
  test("another player's card takes the slot of the one they took", () => {
    const ana = new Sitter();
    ana.hearsSwap("B1", 13, 6);
    expect(ana.kinds("ocean")).toEqual([5, 13, 7, 8]);
  });

  test("a sorted view moves nothing", () => {
    const ana = new Sitter();
    ana.hearsSwap("B1", 13, 5);
    ana.sees({ ocean: [6, 7, 8, 13] });
    expect(ana.kinds("ocean")).toEqual([13, 6, 7, 8]);
  });

  test("after a reconnection the cards that are left stay where they were", () => {
    const ana = new Sitter();
    ana.sees({ ocean: [1, 5, 8, 12] });
    expect(ana.kinds("ocean")).toEqual([5, 1, 12, 8]);
  });

  test("of two alike, a rival gets the one that the player has not picked", () => {
    const ana = new Sitter({ ocean: [5, 5, 7, 8] });
    ana.taps("ocean", 0);
    ana.hearsSwap("B1", 9, 5);
    ana.taps("hand", 0);
    expect(ana.kinds("ocean")).toEqual([1, 9, 7, 8]);
  });

  test("a new Ocean is four new cards, even of the same kinds", () => {
    const ana = new Sitter();
    const old = ana.card("ocean", 0);
    ana.hears({ is: "new_ocean", seq: 2, ocean: [5, 9, 9, 10] });
    expect(ana.kinds("ocean")).toEqual([5, 9, 9, 10]);
    expect(ana.card("ocean", 0).id).not.toBe(old.id);
  });
});

describe("the player's own swap", () => {
  test("shows at once, and its answer changes nothing", () => {
    const ana = new Sitter({ hand: [1, 1, 3, 4], ocean: [5, 6, 8, 8] });
    ana.swaps(1, 3);
    const picture = () => [ana.kinds("hand"), ana.kinds("ocean")];
    expect(picture()).toEqual([
      [1, 8, 3, 4],
      [5, 6, 8, 1],
    ]);
    ana.hearsSwap("A1", 1, 8, "0");
    expect(picture()).toEqual([
      [1, 8, 3, 4],
      [5, 6, 8, 1],
    ]);
    expect(ana.play.sent).toEqual([]);
  });

  test("slides back if it lost the race, and names the winner", () => {
    const ana = new Sitter();
    ana.swaps(0, 2);
    ana.hearsSwap("B1", 12, 7);
    expect([ana.kinds("hand"), ana.kinds("ocean")]).toEqual([
      [1, 2, 3, 4],
      [5, 6, 12, 8],
    ]);
    ana.hearsRefusal("gone", "0");
    expect(ana.play.notice).toMatchObject({ is: "lost", to: "B1" });
  });

  test("two quick swaps that are both refused leave the picture as it was", () => {
    const ana = new Sitter();
    ana.swaps(0, 0);
    ana.swaps(0, 1);
    expect(ana.kinds("hand")).toEqual([6, 2, 3, 4]);
    ana.hearsRefusal("paused", "0");
    ana.hearsRefusal("paused", "1");
    expect([ana.kinds("hand"), ana.kinds("ocean")]).toEqual([
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ]);
  });

  test.each([
    ["with the claws", { claws: "A1" }],
    ["out of turn", THEIR_TURN],
  ] as const)("%s is sent, and shown only when it has happened", (_, changes) => {
    const ana = new Sitter(changes);
    ana.swaps(3, 0);
    expect(ana.kinds("hand")).toEqual([1, 2, 3, 4]);
    ana.hearsSwap("A1", 4, 5, "0");
    expect(ana.kinds("hand")).toEqual([1, 2, 3, 5]);
  });

  test("picks the cards up before the server says so", () => {
    const ana = new Sitter({ done: ["A1"] });
    expect(isDown(ana.play)).toBe(true);
    ana.swaps(0, 0);
    expect(isDown(ana.play)).toBe(false);
  });

  test.each([1, 2, 3, 4, 5])("ends as the server has it in any race (seed %i)", (seed) => {
    let luck = seed;
    const below = (n: number) => {
      luck = (luck * 48271) % 2147483647;
      return luck % n;
    };
    const ana = new Sitter();
    const server = { hand: [1, 2, 3, 4], ocean: [5, 6, 7, 8] };
    const trade = (row: Kind[], out: Kind, into: Kind) => row.splice(row.indexOf(out), 1, into);
    let answered = 0;
    const answer = () => {
      const move = ana.sent[answered];
      if (move?.do !== "swap") return;
      const id = String(answered++);
      if (!server.hand.includes(move.give)) return ana.hearsRefusal("not_in_hand", id);
      if (!server.ocean.includes(move.take)) return ana.hearsRefusal("gone", id);
      trade(server.hand, move.give, move.take);
      trade(server.ocean, move.take, move.give);
      return ana.hearsSwap("A1", move.give, move.take, id);
    };
    for (let step = 0; step < 2000; step++) {
      ana.now += below(400);
      const [give, take] = [1 + below(5), server.ocean[below(4)] as Kind];
      const turn = below(4);
      if (turn < 2) ana.taps(below(2) ? "hand" : "ocean", below(4));
      else if (turn === 2) answer();
      else if (trade(server.ocean, take, give)) ana.hearsSwap("B1", give, take);
      if (answered < ana.sent.length) continue;
      expect(ana.kinds("hand").sort()).toEqual([...server.hand].sort());
      expect(ana.kinds("ocean").sort()).toEqual([...server.ocean].sort());
    }
    expect(answered).toBeGreaterThan(100);
  });
});

describe("time", () => {
  test("a swap calls off a hurry, and cards up a last look", () => {
    const ana = new Sitter({ done: ["B1"] });
    ana.hears({ is: "hurry", ms: 5000 });
    ana.hears({ is: "resumed", seq: 2, seat: "B1" });
    expect(ana.play.deadline?.is).toBe("hurry");
    ana.hearsSwap("B1", 9, 5);
    expect(ana.play.deadline).toBeNull();
    ana.hears({ is: "last_look", ms: 1000 });
    ana.hears({ is: "resumed", seq: 4, seat: "B1" });
    expect(ana.play.deadline).toBeNull();
  });

  test("a last look outlasts a view of the same turn, but not one from after a gap", () => {
    const ana = new Sitter();
    ana.hears({ is: "last_look", ms: 1000 });
    ana.sees({ locked: true });
    expect(ana.play.deadline?.is).toBe("last_look");
    ana.sees({ seq: 9 });
    expect(ana.play.deadline).toBeNull();
  });

  test("the table wakes for each second of a cool-down, and then rests", () => {
    const { play, now } = new Sitter({ call_wait_ms: 2300 });
    expect([0, 300, 2300].map((ms) => nextTickMs(play, now + ms))).toEqual([300, 1000, null]);
  });
});

test("a gesture leaves no trace in the state", () => {
  const ana = new Sitter();
  ana.hears({ is: "gestured", seat: "A2", gesture: "wink" });
  expect(ana.play).toBe(ana.before);
});

test("the refusal of another section's command is not ours to explain", () => {
  const ana = new Sitter();
  ana.hearsRefusal("not_host", "menu");
  expect(ana.play.notice).toBeNull();
});
