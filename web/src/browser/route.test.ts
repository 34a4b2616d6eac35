import { expect, test } from "vitest";
import { codeIn, readRoute } from "./route";

const at = (path: string, kept: Parameters<typeof readRoute>[1] = null) =>
  readRoute(new URL(path, "https://games.example"), kept);

test.each([
  ["/", { page: "front" }],
  ["/crabs/", { page: "front" }],
  ["/?learn", { page: "learn", frenzy: false }],
  ["/?learn=frenzy", { page: "learn", frenzy: true }],
  ["/?bots", { page: "bots" }],
  ["/?replay", { page: "replay", id: null }],
  ["/?replay=k3&at=9000", { page: "replay", id: "k3", at: 9000 }],
  ["/?replay=k3&at=soon", { page: "replay", id: "k3" }],
  ["/crabs/?replay=k3", { page: "replay", id: "k3" }],
  ["/BCFGHJ?fbclid=1", { page: "room", code: "BCFGHJ", arrival: "guest" }],
  ["/crabs/bcf%20ghj?tv", { page: "room", code: "bcf ghj", arrival: "tv" }],
  ["/BQLMST.", { page: "room", code: "BQLMST", arrival: "guest" }],
  ["/%E0%A4", { page: "room", code: "\ufffd", arrival: "guest" }],
])("%s", (path, route) => {
  expect(at(path)).toEqual(route);
});

test("a hidden code is found in the history entry", () => {
  expect(at("/", { code: "BCFGHJ" })).toEqual({ page: "room", code: "BCFGHJ", arrival: "guest" });
});

test("a TV's tab has its room's code in its name", () => {
  const tab = "crabpot-tv-BCFGHJ";
  const inTab = (path: string) => readRoute(new URL(path, "https://games.example"), null, tab);
  expect(inTab("/?tv")).toEqual({ page: "room", code: "BCFGHJ", arrival: "tv" });
  expect(inTab("/")).toEqual({ page: "front" });
});

test.each([
  "Coming? http://192.168.1.5:2722/BQLMST see you there",
  "Join us: https://xkcdbq.example/crabs/BQLMST. Bring snacks and/or drinks!",
  "(games.example/BQLMST/?fbclid=a-bcdfgh-1)",
  "<https://games.example/BQLMST#top>",
  "Got rhythm? The code is BQLMST!",
])("the code is found in %s", (text) => {
  expect(codeIn(text)).toBe("BQLMST");
});

test("a mistyped code is left for the server to mend", () => {
  expect([" bq1 mst ", "http://games.example/8QLMST/?tv"].map(codeIn)).toEqual([
    "bq1 mst",
    "8QLMST",
  ]);
});
