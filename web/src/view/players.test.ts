import { afterEach, expect, test } from "vitest";
import type { Player, View } from "../messages";
import { viewOf } from "../play/state/testing";
import { speak } from "../text";
import { formerSelf, mayRecover, membersOf } from "./players";
import { nameAt } from "./seats";

const [ANA, BEN] = viewOf().players as [Player, Player, ...Player[]];
const AWAY = { ...ANA, connected: false };

function comer(players: Player[], phase: View["phase"], me: Partial<Player> = {}): View {
  const reader = { ...ANA, id: 9, name: "Ana 2", seat: null, ...me };
  return viewOf({ phase, you: reader.id, seat: reader.seat, players: [...players, reader] });
}

afterEach(() => speak("en"));

test("a seat names the player at the table in view", () => {
  const players = [ANA, { ...BEN, seat: ANA.seat, table: 2 }];
  const names = [1, 2].map((table) => nameAt(viewOf({ players, table }), "A1"));
  expect(names).toEqual(["Ana", "Ben"]);
  expect(membersOf(viewOf({ players, table: 2 }), "A")).toHaveLength(1);
});

test.each<[string, View, boolean]>([
  ["a watcher, in a game", comer([AWAY, BEN], "swap"), true],
  ["a watcher, at the result", comer([AWAY, BEN], "over"), true],
  ["a player, in the lobby", comer([AWAY, BEN], "lobby", { seat: "B1" }), true],
  ["a player, in a game", comer([AWAY, BEN], "swap", { seat: "B1" }), false],
  ["one who is sitting out", comer([{ ...AWAY, seat: null }, BEN], "swap"), true],
  ["one who is here, under another name", comer([ANA, BEN], "swap", { name: "Zed" }), false],
  ["one who is here, under their name", comer([ANA, BEN], "swap"), true],
  ["a bot", comer([{ ...AWAY, bot: true }, BEN], "swap"), false],
  ["a screen", { ...comer([AWAY, BEN], "swap"), you: null }, false],
])("recovering a seat: %s", (_, view, may) => {
  expect(mayRecover(view, view.players[0] as Player)).toBe(may);
});

test.each([
  ["Ana", "Ana 2", true],
  ["Ana", "ana 3", true],
  ["Wilhelminamarien", "Wilhelminamari 2", true],
  ["Anabel", "Ana 2", false],
  ["Ana 2", "Ana", false],
])("%s is away, and %s comes: probably the same is %s", (away, name, same) => {
  const holder = { ...AWAY, name: away };
  expect(formerSelf(comer([holder, BEN], "lobby", { name }))).toBe(same ? holder : undefined);
});

test("only a built-in bot's name is in the reader's language", async () => {
  const players: Player[] = [
    { ...ANA, name: "Kelp" },
    { ...BEN, name: "Kelp 2", bot: true, level: "easy" },
  ];
  await speak("de");
  const view = viewOf({ players });
  expect([nameAt(view, "A1"), nameAt(view, "A2")]).toEqual(["Kelp", "Seetang 2"]);
});
