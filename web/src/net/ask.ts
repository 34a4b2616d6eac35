import type { Command, Refused, View } from "../messages";
import type { Connection } from "./connection";

/** Sends a command and tells whether the table took it. A refusal is explained to the player. */
export type Ask = (command: Command) => Promise<boolean>;

/** What every part of a room's sections is given. */
export interface InRoom {
  view: View;
  ask: Ask;
}

export const askOver =
  (connection: Connection, explain: (why: Refused["why"]) => void): Ask =>
  (command) =>
    new Promise((resolve) => {
      const id = connection.send(command);
      const stop = connection.listen((news) => {
        if (news.id !== id) return;
        stop();
        if (news.is === "refused") explain(news.why);
        resolve(news.is !== "refused");
      });
    });
