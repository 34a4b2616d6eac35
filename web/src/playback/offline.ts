import type { Command, View } from "../messages";
import { Connection } from "../net/connection";

/** A connection with no server behind it: a replay or the tutorial tells it what happens. */
export class OfflineTable extends Connection {
  private sent = 0;

  constructor(
    view?: View,
    private readonly receive?: (command: Command, id: string) => void,
  ) {
    super(view);
  }

  send(command: Command): string {
    const id = `${++this.sent}`;
    // The sender must have its id before the answer comes.
    queueMicrotask(() => this.receive?.(command, id));
    return id;
  }
}
