import { afterEach, expect, test } from "vitest";
import { DEFAULT_SETTINGS, EMPTY_VIEW, type Level, SEATS, type View } from "../messages";
import { PLAIN_PLAYER } from "../view/players";
import { easierFor } from "./easier";
import { forgetGames, noteGame } from "./pastGames";

afterEach(forgetGames);

let games = 0;

/** Notes a game of player 0, in A1, and returns its last view. */
function played(winner: "A" | "B", bots: Level, { friend = false, relaxed = false } = {}): View {
  const cast = SEATS.filter((seat) => /[AB][12]/.test(seat)).map((seat, id) => {
    const level = id === 0 || (friend && id === 1) ? null : bots;
    return { ...PLAIN_PLAYER, id, seat, name: seat, avatar: id, level };
  });
  const view = {
    ...EMPTY_VIEW,
    ...{ you: 0, host: 0, seat: "A1", winner, tokens: { A: 1, B: 2 } },
    settings: { ...DEFAULT_SETTINGS, relaxed },
    reveal: { record: `${++games}`, cast },
  } as View;
  noteGame(view);
  return view;
}

test("the second loss in a row offers the next easier bots", () => {
  expect(easierFor(played("B", "hard"))).toBeUndefined();
  expect(easierFor(played("B", "hard"))).toEqual({ bots: "normal" });
  expect(easierFor(played("B", "normal"))).toBeUndefined();
  expect(easierFor(played("A", "normal"))).toBeUndefined();
  expect(easierFor(played("B", "normal"))).toBeUndefined();
});

test("games with a friend do not count", () => {
  played("B", "hard", { friend: true });
  expect(easierFor(played("B", "hard"))).toBeUndefined();
  expect(easierFor(played("B", "hard", { friend: true }))).toBeUndefined();
});

test("the easiest bots are slowed down, once", () => {
  played("B", "easy");
  expect(easierFor(played("B", "easy"))).toEqual({ bots: "easy", relaxed: true });
  expect(easierFor(played("B", "easy", { relaxed: true }))).toBeUndefined();
});
