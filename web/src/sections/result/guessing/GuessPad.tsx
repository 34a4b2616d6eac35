/** One tap guesses a team's signal, and moves on to the next team that has no guess. */

import "./guessing.css";
import { useState } from "preact/hooks";
import { TeamBadge } from "../../../art/TeamBadge";
import { disarm } from "../../../browser/strayInput";
import type { GestureName, Signal, Team, View } from "../../../messages";
import type { InRoom } from "../../../net/ask";
import { Button, Choice } from "../../../parts/controls";
import { GestureGrid } from "../../../parts/GestureGrid";
import { SignalSteps, signalName } from "../../../parts/SignalSteps";
import { listOf, t } from "../../../text";
import { membersOf, nameOf } from "../../../view/players";
import { isOurs } from "../../../view/seats";
import { teamName, teamTitle } from "../../../view/teams";

/** Real faces are guessed aloud. */
export const guessable = (view: View): Team[] =>
  view.you === null ? [] : view.gesturing.filter((team) => !isOurs(view, team));

export function GuessPad({ view, ask }: InRoom) {
  const teams = guessable(view);
  const unguessed = teams.filter((each) => !view.guesses[each]);
  const [team = "A", setTeam] = useState(unguessed[0] ?? teams[0]);
  // Not null while a signal of two steps is being put together.
  const [steps, setSteps] = useState<Signal | null>(null);
  const [spoken, setSpoken] = useState("");

  async function pick(gesture: GestureName, grid: Element | null) {
    if (steps?.length === 0) return setSteps([gesture]);
    const signal = [...(steps ?? []), gesture];
    const next = unguessed.find((each) => each !== team);
    setSteps(null);
    disarm(grid);
    if (next) setTeam(next);
    if (await ask({ do: "guess", team, signal })) {
      setSpoken(t("result.guessed", { team: teamName(view, team), signal: signalName(signal) }));
    }
  }

  const shown = steps ?? view.guesses[team] ?? [];
  const names = listOf(membersOf(view, team).map(nameOf));
  return (
    <div class="guess-pad">
      <div class="stack">
        <Choice
          legend={t("result.whoseSignal")}
          class="guess-teams"
          values={teams}
          chosen={team}
          onPick={(picked) => {
            setTeam(picked);
            setSteps(null);
          }}
          draw={(each) => {
            const guess = view.guesses[each];
            return (
              <>
                <TeamBadge team={each} />
                <span class="visually-hidden">{teamTitle(view, each)}</span>
                {guess ? <SignalSteps signal={guess} wordless /> : <b aria-hidden="true">?</b>}
              </>
            );
          }}
        />
        <div class="row spread">
          <p class="guess-question" aria-live="polite">
            {steps
              ? t(steps.length ? "result.secondStep" : "result.firstStep")
              : t("result.whatSignal", { names })}
          </p>
          <Button
            look="two-steps"
            aria-pressed={!!steps}
            onClick={() => setSteps(steps ? null : [])}
          >
            {t("result.twoSteps")}
          </Button>
        </div>
      </div>
      <GestureGrid chosen={shown} onPick={pick} />
      <p class="visually-hidden" role="status">
        {spoken}
      </p>
    </div>
  );
}
