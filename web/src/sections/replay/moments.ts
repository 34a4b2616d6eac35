/** A replay's sense of time: how long each scene stays, and which are worth jumping to. */

import type { Team } from "../../messages";
import { type Scene, verdictIn } from "../../playback/scenes";

// A record typed by a person has no pauses in it, and a real game has long ones.
const DEAL_MS = 1500;
const VERDICT_MS = 2200;
const SIGNAL_MS = 700;
const SHORTEST_MS = 60;
const LONGEST_MS = 2500;
const LEAD_IN_MS = 3000;

export function lengthMs(scenes: Scene[], index: number): number {
  const [frame, next] = [scenes[index]?.frame, scenes[index + 1]?.frame];
  if (!frame || !next) return 0;
  const gap = Math.min(next.at - frame.at, LONGEST_MS);
  if (index === 0) return Math.max(gap, DEAL_MS);
  if (verdictIn(frame)) return Math.max(gap, VERDICT_MS);
  return Math.max(gap, frame.signal ? SIGNAL_MS : SHORTEST_MS);
}

/** The scene to begin at, so that the viewer has found their crab when the moment comes. */
export function leadIn(scenes: Scene[], at: number): number {
  return Math.max(0, scenes.filter(({ frame }) => frame.at <= at - LEAD_IN_MS).length - 1);
}

export interface Moment {
  index: number;
  is: "signal" | "score" | "steal" | "blunder";
  /** Who signalled or accused. */
  team: Team;
}

export function momentsOf(scenes: Scene[]): Moment[] {
  return scenes.flatMap(({ frame }, index): Moment[] => {
    const findings = verdictIn(frame)?.findings ?? [];
    const finding = findings.find(({ right }) => right) ?? findings[0];
    const team = (finding?.accuser ?? frame.seat)?.[0] as Team;
    if (!finding) return frame.signal ? [{ index, is: "signal", team }] : [];
    if (!finding.right) return [{ index, is: "blunder", team }];
    return [{ index, is: finding.target[0] === team ? "score" : "steal", team }];
  });
}
