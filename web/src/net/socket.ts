/** The WebSocket to a room: it joins, answers pings, finds out when it is dead, and comes back. */

import {
  type Announcement,
  type ClosingReason,
  type Command,
  type Join,
  RECONNECT_REASONS,
  type Refused,
} from "../messages";
import { Connection } from "./connection";

/** The server pings every 3 s, so this is two pings missed. */
export const SILENCE_MS = 7000;
/** For a socket to open and answer the join. Each failure in a row allows a second more. */
export const DIAL_MS = 4000;
/** For an answer when there is cause to doubt the connection. */
export const PROBE_MS = 1500;
/** Before each new try. Short for a minute or so, since a game is going on without us. */
const BACK_OFF_MS = [100, 400, 1000, ...Array<number>(30).fill(2000)];
const LONG_BACK_OFF_MS = 10_000;
/** After the server said that it has too much to do. */
export const BUSY_MS = 5000;

/** One socket that does not open though HTTP answers may be bad luck. This many are a proxy. */
const UNOPENED_BY_PROXY = 3;

/** After these the connection comes back. */
export type Setback = (typeof RECONNECT_REASONS)[number];
export type Ending = Exclude<ClosingReason, Setback> | "by_owner";
const isSetback = (why: ClosingReason): why is Setback =>
  RECONNECT_REASONS.some((reason) => reason === why);

export type Status =
  | { is: "dialling" | "live" }
  | { is: "lost"; why: Setback | "unreachable" | "no_upgrade" | null }
  | { is: "ended"; why: Ending }
  | { is: "turned_away"; why: Refused["why"]; cause?: ClosingReason };

/** What a connection needs of the page around it. */
export interface Surroundings {
  report(status: Status): void;
  /** Asks over plain HTTP. */
  isServing(): Promise<boolean>;
}

export class RoomSocket extends Connection {
  private socket: WebSocket | null = null;
  private status: Status = { is: "dialling" };
  private timer: ReturnType<typeof setTimeout> | undefined;
  private heardAt = 0;
  private failures = 0;
  /** Sockets in a row that never opened. */
  private unopened = 0;
  private wasLive = false;
  /** Whose answer is awaited. An earlier one no longer counts. */
  private asking: Promise<boolean> | null = null;
  private seen = 0;
  private sent = 0;
  // The table ignores an id that it has had from this player, also before a reload.
  private readonly idPrefix = Math.random().toString(36).slice(2, 8);
  private readonly unanswered = new Set<string>();

  constructor(
    private readonly url: string,
    private greeting: Join,
    private readonly page: Surroundings,
  ) {
    super();
  }

  send(command: Command): string {
    const id = `${this.idPrefix}${++this.sent}`;
    // A phone that has just woken has not run its timers yet.
    if (this.status.is === "live" && Date.now() - this.heardAt > SILENCE_MS) this.lose(null);
    const live = this.status.is === "live";
    if (command.do === "gesture") {
      if (live) this.write(command);
    } else if (live) {
      this.unanswered.add(id);
      this.write({ ...command, id, seen: this.seen });
    } else {
      queueMicrotask(() => this.tell({ is: "refused", why: "late", detail: null, id }));
    }
    return id;
  }

  dial(): void {
    this.hangUp();
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.unopened += 1;
    this.expectWithin(DIAL_MS + Math.min(this.failures, 10) * 1000);
    socket.onopen = () => {
      this.unopened = 0;
      this.write(this.greeting);
    };
    socket.onmessage = (frame) => {
      this.heardAt = Date.now();
      this.expectWithin(SILENCE_MS);
      this.hear(JSON.parse(frame.data));
    };
    socket.onclose = () => this.lose(null);
  }

  /** The page woke or the network changed: find out now, and skip any back-off. */
  doubt(): void {
    if (this.status.is === "ended" || this.status.is === "turned_away") return;
    if (this.status.is === "live") {
      this.expectWithin(PROBE_MS);
      this.write({ do: "look" });
    } else if (this.socket && !this.unopened) {
      // The join is on its way.
      this.expectWithin(PROBE_MS);
    } else {
      this.failures = 0;
      this.redial();
    }
  }

  hangUp(): void {
    clearTimeout(this.timer);
    this.asking = null;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private hear(news: Announcement): void {
    if (news.is === "ping") {
      this.write({ do: "pong", id: news.id });
    } else if (news.is === "closed") {
      if (isSetback(news.why)) this.lose(news.why);
      else if (news.signed_out) this.stop({ is: "turned_away", why: "bad_token", cause: news.why });
      else this.stop({ is: "ended", why: news.by_owner ? "by_owner" : news.why });
    } else if (news.is === "refused" && this.status.is !== "live") {
      this.stop({ is: "turned_away", why: news.why, cause: news.cause });
    } else {
      if (news.is === "welcome" && news.token) {
        this.greeting = { do: "join", token: news.token, screen: this.greeting.screen };
      }
      if (news.is === "view" && this.status.is !== "live") {
        this.failures = 0;
        this.wasLive = true;
        this.become({ is: "live" });
      }
      if ("seq" in news) this.seen = news.seq;
      if (typeof news.id === "string") this.unanswered.delete(news.id);
      this.tell(news);
    }
  }

  /** Firefox holds a socket back for up to a minute after failed ones, so none is tried in vain. */
  private async redial(): Promise<void> {
    this.hangUp();
    const asking = this.page.isServing();
    this.asking = asking;
    const serving = await asking;
    if (this.asking !== asking) return;
    if (serving) return this.dial();
    this.unopened = 0;
    const told = this.status.is === "lost" ? this.status.why : null;
    this.lose(told === "restarting" || told === "store_down" ? told : "unreachable");
  }

  private lose(why: Setback | "unreachable" | null): void {
    const blocked = !this.wasLive && this.unopened >= UNOPENED_BY_PROXY;
    this.stop({ is: "lost", why: why ?? (blocked ? "no_upgrade" : null) });
    const backOff = BACK_OFF_MS[this.failures++] ?? LONG_BACK_OFF_MS;
    const wait = why === "busy" || why === "too_fast" ? Math.max(backOff, BUSY_MS) : backOff;
    // Spread out, so that a restarted server is not met by every phone in the same instant.
    this.timer = setTimeout(() => this.redial(), wait * (1 - Math.random() / 2));
  }

  /** What was sent and not answered is never sent again: the next view tells if it was played. */
  private stop(status: Status): void {
    this.hangUp();
    this.become(status);
    const ids = [...this.unanswered];
    this.unanswered.clear();
    if (status.is !== "lost") return; // there is no trying again
    for (const id of ids) this.tell({ is: "refused", why: "late", detail: null, id });
  }

  private become(status: Status): void {
    this.status = status;
    this.page.report(status);
  }

  private expectWithin(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(null), ms);
  }

  private write(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }
}
