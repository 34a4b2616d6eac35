import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Announcement } from "../messages";
import { viewOf } from "../play/state/testing";
import { BUSY_MS, DIAL_MS, PROBE_MS, RoomSocket, SILENCE_MS, type Status } from "./socket";
import { socketUrl } from "./useSocket";

class FakeSocket {
  sent: Record<string, unknown>[] = [];
  closed = false;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (frame: { data: string }) => void;

  constructor(readonly url: string) {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.closed = true;
  }
  say(news: object) {
    this.onmessage?.({ data: JSON.stringify(news) });
  }
  admit() {
    this.onopen?.();
    this.say({ is: "welcome", token: "secret" });
    this.say(viewOf({ seq: 7 }));
  }
}

let sockets: FakeSocket[];
let statuses: Status[];
let heard: Announcement[];
let connection: RoomSocket;
let serving: boolean;
const page = {
  report: (status: Status) => statuses.push(status),
  isServing: async () => serving,
};
const socket = () => sockets.at(-1) as FakeSocket;
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const drop = () => socket().onclose?.();

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  [sockets, statuses, heard, serving] = [[], [], [], true];
  connection = new RoomSocket("ws://table/ws/CODE", { do: "join", name: "Ana" }, page);
  connection.listen((news) => heard.push(news));
  connection.dial();
});
afterEach(() => {
  vi.useRealTimers();
});

test("it joins by name once, and by token ever after", async () => {
  socket().admit();
  drop();
  await pass(100);
  socket().admit();
  expect(sockets.map(({ sent }) => sent)).toEqual([
    [{ do: "join", name: "Ana" }],
    [{ do: "join", token: "secret" }],
  ]);
  expect(socket().url).toBe("ws://table/ws/CODE");
});

test("a token that no longer holds is reported with its cause", () => {
  socket().onopen?.();
  socket().say({ is: "refused", why: "bad_token", cause: "kicked" });
  expect(statuses.at(-1)).toEqual({ is: "turned_away", why: "bad_token", cause: "kicked" });
});

test("a ping is answered, and told to nobody", () => {
  socket().admit();
  socket().say({ is: "ping", id: 41 });
  expect(socket().sent.at(-1)).toEqual({ do: "pong", id: 41 });
  expect(heard.map((news) => news.is)).toEqual(["welcome", "view"]);
});

test("a move carries its own id and the last event seen, and a gesture neither", () => {
  socket().admit();
  const first = connection.send({ do: "done" });
  socket().say({ is: "done", seq: 8, seat: "A1", id: first });
  const second = connection.send({ do: "resume" });
  connection.send({ do: "gesture", gesture: "wink" });
  expect(second).not.toBe(first);
  expect(socket().sent.slice(1)).toEqual([
    { do: "done", id: first, seen: 7 },
    { do: "resume", id: second, seen: 8 },
    { do: "gesture", gesture: "wink" },
  ]);
});

test("a move made while the connection is down is refused, and never sent", async () => {
  socket().admit();
  drop();
  const id = connection.send({ do: "done" });
  await vi.advanceTimersByTimeAsync(100);
  expect(heard.at(-1)).toMatchObject({ is: "refused", why: "late", id });
  socket().admit();
  expect(sockets.flatMap(({ sent }) => sent.map((each) => each.do))).toEqual(["join", "join"]);
});

test("a move whose connection dies gets one answer, and is not sent again", async () => {
  socket().admit();
  const answered = connection.send({ do: "done" });
  const lost = connection.send({ do: "resume" });
  socket().say({ is: "noted", id: answered });
  drop();
  await pass(100);
  socket().admit();
  expect(heard.filter((news) => news.is === "refused").map((news) => news.id)).toEqual([lost]);
  expect(socket().sent).toHaveLength(1);
});

test("a phone that slept does not put a move into its stale socket", () => {
  socket().admit();
  vi.setSystemTime(Date.now() + 60_000);
  connection.send({ do: "done" });
  expect(sockets[0]?.sent).toHaveLength(1);
  expect(statuses.at(-1)?.is).toBe("lost");
});

test("pings keep a connection alive, and silence ends it", async () => {
  socket().admit();
  await pass(SILENCE_MS - 1);
  socket().say({ is: "ping", id: 1 });
  await pass(SILENCE_MS - 1);
  expect(statuses).toEqual([{ is: "live" }]);
  await pass(101);
  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
});

test("a socket that hangs while opening is given up", async () => {
  await pass(DIAL_MS + 100);
  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
  expect(statuses).toEqual([{ is: "lost", why: null }]);
});

test("on waking, a socket that only says it is open is found out at once", async () => {
  socket().admit();
  connection.doubt();
  await pass(PROBE_MS + 100);
  expect(sockets).toHaveLength(2);
});

test("on waking, a socket that answers is kept", async () => {
  socket().admit();
  connection.doubt();
  expect(socket().sent.at(-1)).toEqual({ do: "look" });
  socket().say(viewOf({ seq: 7 }));
  await pass(PROBE_MS + 100);
  expect(sockets).toHaveLength(1);
});

test("on waking, neither a back-off nor a hanging socket is waited out", async () => {
  connection.doubt();
  await pass(0);
  expect(sockets).toHaveLength(2);
  socket().say({ is: "closed", why: "busy" });
  connection.doubt();
  await pass(0);
  expect(sockets).toHaveLength(3);
});

test("tries come further and further apart, and never stop", async () => {
  const waits = [];
  while (waits.length < 40) {
    drop();
    const since = Date.now();
    await vi.advanceTimersToNextTimerAsync();
    waits.push(Date.now() - since);
  }
  expect(sockets).toHaveLength(41);
  expect(waits[0]).toBeLessThanOrEqual(100);
  expect(waits[10]).toBeGreaterThanOrEqual(1000);
  expect(waits[10]).toBeLessThanOrEqual(2000);
  expect(waits[39]).toBeGreaterThanOrEqual(5000);
});

test("through an outage no socket is tried, and the first after it comes at once", async () => {
  serving = false;
  drop();
  await pass(40_000);
  expect(sockets).toHaveLength(1);
  serving = true;
  await pass(2000);
  drop();
  expect(sockets).toHaveLength(2);
  expect(new Set(statuses.map((status) => "why" in status && status.why))).toEqual(
    new Set([null, "unreachable"]),
  );
});

test("a proxy is blamed only if HTTP answers and socket after socket does not open", async () => {
  for (const _ of [1, 2, 3]) {
    drop();
    await pass(1000);
  }
  expect(statuses.map((status) => "why" in status && status.why)).toEqual([
    null,
    null,
    "no_upgrade",
  ]);
});

test("a connection that was hung up while it asked over HTTP stays so", async () => {
  connection.doubt();
  connection.hangUp();
  await pass(60_000);
  expect(sockets).toHaveLength(1);
});

test("a busy server is left alone for a while", async () => {
  socket().say({ is: "closed", why: "busy" });
  await pass(BUSY_MS / 2 - 1);
  expect(sockets).toHaveLength(1);
  await pass(BUSY_MS);
  expect(sockets).toHaveLength(2);
});

test.each([
  [{ is: "closed", why: "replaced" }, "ended"],
  [{ is: "closed", why: "kicked" }, "ended"],
  [{ is: "refused", why: "locked" }, "turned_away"],
])("after %o it does not come back by itself", async (news, is) => {
  socket().onopen?.();
  socket().say(news);
  connection.doubt();
  await pass(60_000);
  expect(sockets).toHaveLength(1);
  expect(statuses).toEqual([{ is, why: news.why }]);
});

test("whoever has left is not told to try that again", () => {
  socket().admit();
  connection.send({ do: "leave" });
  socket().say({ is: "closed", why: "left" });
  expect(heard.filter(({ is }) => is === "refused")).toEqual([]);
});

test("the socket has the page's own scheme, port and base", () => {
  expect(socketUrl("https://a.example:8443/crabs/", "BCF")).toBe(
    "wss://a.example:8443/crabs/ws/BCF",
  );
  expect(socketUrl("http://192.168.1.5:2722/", "BCF")).toBe("ws://192.168.1.5:2722/ws/BCF");
});
