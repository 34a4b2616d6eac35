/** The one place that decides which of all that could be said is shown. */

import type { ComponentChildren } from "preact";

/** The most pressing first. */
const RANKS = [
  "offline", // nothing can be done at all
  "duty", // what the player must do now
  "answer", // to what they have just tried
  "event", // a verdict, or four alike
  "request", // somebody waits for their yes or no
  "news",
  "advice",
] as const;

export interface Saying {
  rank: (typeof RANKS)[number];
  words: string;
  picture?: ComponentChildren;
  /** It has been on show for long enough, and now gives way even to advice. */
  read?: boolean;
  markRead?(): void;
  open?(): void;
  dismiss?(): void;
}

const placeOf = ({ rank, read }: Saying) => RANKS.indexOf(rank) + (read ? RANKS.length : 0);

export const ranked = (all: Saying[]) => [...all].sort((a, b) => placeOf(a) - placeOf(b));
