import { expect, test } from "vitest";
import { viewOf } from "../play/state/testing";
import { newsFor } from "./news";

const GUEST = { you: 1, seat: "A2", phase: "lobby" } as const;

test("whoever has no seat when a game begins is told, once", () => {
  const players = viewOf().players.map((each) => ({ ...each, seat: null, table: null }));
  const watching = viewOf({ ...GUEST, players, seat: null, phase: "huddle" });
  expect(newsFor(viewOf(GUEST), watching)).toContain("You are watching");
  expect(newsFor(watching, watching)).toBeUndefined();
});

test("a player who looks at another table is not told to ask for a seat", () => {
  expect(
    newsFor(viewOf(GUEST), viewOf({ ...GUEST, seat: null, phase: "swap", table: 2 })),
  ).toBeUndefined();
});

test("a table is told when one of its players has left", () => {
  const players = viewOf().players.map((each) =>
    each.seat === "A2" ? { ...each, id: 9, name: "Whelk", bot: true } : each,
  );
  expect(newsFor(viewOf(), viewOf({ players }))).toBe("Ben has left. A bot has the seat.");
  expect(newsFor(viewOf({ players }), viewOf())).toBeUndefined();
});

test("a stand-in is told that the role is on loan", () => {
  const standingIn = viewOf({ ...GUEST, host: 1, absent_host: 0 });
  expect(newsFor(viewOf(GUEST), standingIn)).toBe("You stand in as host until Ana is back.");
});

test("the huddle after practice says that this game counts", () => {
  const practising = viewOf({ practice: { called: ["A", "B"] } });
  expect(newsFor(practising, viewOf({ phase: "huddle" }))).toContain("This game counts");
  expect(newsFor(practising, viewOf({ phase: "lobby" }))).toBeUndefined();
});
