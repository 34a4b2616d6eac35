/** A playback's frames as what the table understands: views, and the news between them. */

import {
  type Announcement,
  AVATARS,
  DEFAULT_SETTINGS,
  EMPTY_VIEW,
  type Frame,
  GESTURES,
  type GestureName,
  type Playback,
  type Player,
  SEATS,
  type Seat,
  type Team,
  type Verdict,
  type View,
} from "../messages";
import { botName, PLAIN_PLAYER } from "../view/players";

export interface Scene {
  frame: Frame;
  /** The number of the last game event so far. */
  seq: number;
  verdict: Verdict | null;
}

export function scenesOf({ frames }: Playback): Scene[] {
  let seq = 0;
  let verdict: Verdict | null = null;
  return frames.map((frame) => {
    seq = frame.events.at(-1)?.seq ?? seq;
    // As at a table, a verdict stays up through the claim that it leads to, and at the end.
    const stays = frame.claim || frame.winner;
    verdict = verdictIn(frame) ?? (stays ? verdict : null);
    return { frame, seq, verdict };
  });
}

export const verdictIn = (frame: Frame) =>
  frame.events.find((event) => event.is === "judged")?.verdict;

/** A record may name any gesture; a crab can make only these. */
export const drawable = (gesture: string) =>
  GESTURES.find((known): known is GestureName => known === gesture);

export function newsOf({ frame: { seat, move, events } }: Scene): Announcement[] {
  const gesture = move?.do === "gesture" && drawable(move.gesture);
  return gesture && seat ? [{ is: "gestured", seat, gesture }] : events;
}

function playersOf({ names, avatars, bots }: Playback, frame: Frame): Player[] {
  // The hands of a team that is out are gone, and its crabs are still there.
  return SEATS.filter((seat) => seat in frame.hands).map((seat, id) => ({
    ...PLAIN_PLAYER,
    id,
    seat,
    name: (bots.includes(seat) ? botName(names[seat] ?? "") : names[seat]) || seat,
    avatar: (avatars[seat] ?? id) % AVATARS,
    bot: bots.includes(seat),
  }));
}

/** What `seat` sees in a scene or, without one, what a watcher does. */
export function viewOf(playback: Playback, scene: Scene, seat: Seat | null = null): View {
  const { frame, seq, verdict } = scene;
  const { phase, side, playing, winner, tokens, pot, ocean } = frame;
  const { draw, discard, claws, done, call, claim, movers, tie_break } = frame;
  const { wild, window, sides } = playback;
  const players = playersOf(playback, playback.frames[0] ?? frame);
  const judging = verdict && !claim && !winner;
  return {
    ...EMPTY_VIEW,
    seq,
    game: 1,
    you: players.find((player) => player.seat === seat)?.id ?? null,
    seat,
    hand: (seat && frame.hands[seat]) ?? [],
    signals: (seat && playback.signals[seat[0] as Team]) ?? [],
    crabs: seat !== null && frame.crabs.includes(seat),
    code_hidden: true,
    locked: true,
    settings: { ...DEFAULT_SETTINGS, wild, window, sides },
    players,
    gesturing: Object.keys(tokens) as Team[],
    ...{ phase, side, playing, winner, tokens, pot, ocean },
    ...{ draw, discard, claws, done, call, claim, movers, tie_break },
    pause: call ? "call" : judging ? "verdict" : null,
    verdict,
  };
}
