import { type Announcement, type Command, EMPTY_VIEW, type View } from "../messages";
import { follow } from "./follow";

/** `view` has the news in it already. */
type Listener = (news: Announcement, view: View) => void;

/** What a section needs of the table. It is the one place where the page follows events. */
export abstract class Connection {
  private readonly listeners = new Set<Listener>();

  constructor(public view: View = EMPTY_VIEW) {}

  /**
   * Returns the command's id, which its one answer will carry. Nothing is queued: a command that
   * cannot go out now, or whose socket dies before the answer, is answered `refused` / `late`.
   * A gesture travels without an id and gets no answer.
   */
  abstract send(command: Command): string;

  /** Hears every announcement but pings, before the next draw. Returns the way to stop. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  tell(...announcements: Announcement[]): void {
    for (const news of announcements) {
      this.view = follow(this.view, news);
      for (const listener of [...this.listeners]) listener(news, this.view);
    }
  }
}
