import { beforeEach, expect, test } from "vitest";
import { remember } from "../browser/storage";
import { DEFAULT_SETTINGS, type Level, type Reveal, type Settings, type View } from "../messages";
import { viewOf } from "../play/state/testing";
import { beaten, forgetLadder, LADDER, noteRungWon, RUNGS, rungSettings } from "./ladder";
import { forgetGames, GAMES_KEPT, noteGame, pastGames } from "./pastGames";

/** The reader's team has beaten two bots of this level. */
function won(level: Level | null, settings: Partial<Settings> = {}, record = "r"): View {
  const view = viewOf({ phase: "over", winner: "A", tokens: { A: 9, B: 7 } });
  const cast = view.players.map((each) => (each.seat?.[0] === "B" ? { ...each, level } : each));
  const reveal = { record, cast } as Reveal;
  return { ...view, reveal, settings: { ...DEFAULT_SETTINGS, ...settings } };
}

beforeEach(() => {
  forgetGames();
  forgetLadder();
});

test("a game is noted once, with the day on which its replay goes", () => {
  remember("recordDays", "2");
  noteGame(won(null));
  noteGame(won(null));
  const [game, ...more] = pastGames();
  expect([game, more]).toMatchObject([{ won: true, tokens: [9, 7], partners: ["Ben"] }, []]);
  expect(((game?.expires ?? 0) - (game?.at ?? 0)) / 3_600_000).toBeCloseTo(48);
});

test("a watched game is not noted, and only the latest are kept", () => {
  noteGame({ ...won(null), you: 99, seat: null });
  expect(pastGames()).toEqual([]);
  for (let game = 0; game <= GAMES_KEPT; game++) noteGame(won(null, {}, `${game}`));
  expect([pastGames().length, pastGames()[0]?.record]).toEqual([GAMES_KEPT, `${GAMES_KEPT}`]);
});

test("a champion who is watching another table has their last game marked", () => {
  noteGame(won(null));
  const match = { games: 3, played: 3, standings: [], champions: [0], awards: [] };
  noteGame({ ...won(null), reveal: { record: "other", cast: [] } as unknown as Reveal, match });
  expect(pastGames()).toMatchObject([{ record: "r", champion: true }]);
});

test.each(["{", "7", '[null, {"record": 1}]'])("a damaged list, %s, is an empty one", (kept) => {
  remember("games", kept);
  expect(pastGames()).toEqual([]);
});

test.each(RUNGS)("a win with the settings of %s counts for it alone", (rung) => {
  noteRungWon(won(LADDER[rung].bots, rungSettings(rung)));
  expect(beaten()).toEqual([rung]);
});

test.each([
  ["a loss", { ...won("easy"), winner: "B" } as const],
  ["a win over people", won(null)],
  ["a short game", won("expert", { pot: 2 })],
])("%s climbs no rung", (_, view) => {
  noteGame(view);
  noteRungWon(view);
  expect([pastGames().length, beaten()]).toEqual([1, []]);
});
