import "./editor.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GestureIcon } from "../../art/GestureIcon";
import { Icon } from "../../art/Icon";
import { gestureName } from "../../art/names";
import type { Seat, Signal } from "../../messages";
import type { InRoom } from "../../net/ask";
import { Button } from "../../parts/controls";
import { GestureGrid } from "../../parts/GestureGrid";
import { Sheet } from "../../parts/Sheet";
import { signalName } from "../../parts/SignalSteps";
import { listOf, t } from "../../text";
import { nameAt, partnersOf } from "../../view/seats";
import { DealClock } from "./DealClock";
import { agreed, canAdd, type Draft, shortened, withGesture } from "./draft";

/** The deal can come at any moment, so each change is the team's at once, and a partner's shows. */
function useDraft({ view, ask }: InRoom) {
  const [draft, setDraft] = useState<Draft>({ signals: view.signals, at: [0, 0] });
  const [unanswered, setUnanswered] = useState(0);
  /** What the team had before this player's changes, if there are any. */
  const before = useRef<Signal[] | null>(null);
  useLayoutEffect(() => {
    if (unanswered || agreed(draft).join(" ") === view.signals.join(" ")) return;
    // A partner has chosen, and that is not this player's to take back.
    before.current = null;
    setDraft({ signals: view.signals, at: [0, 0] });
  }, [view.signals, unanswered]);

  async function change(next: Draft) {
    setDraft(next);
    if (next.signals === draft.signals) return;
    before.current ??= view.signals;
    setUnanswered((count) => count + 1);
    await ask({ do: "signals", signals: agreed(next) });
    setUnanswered((count) => count - 1);
  }
  return { draft, change, before };
}

export function SignalEditor({ view, ask, seat, close }: InRoom & { seat: Seat; close(): void }) {
  const { draft, change: setDraft, before } = useDraft({ view, ask });
  const { signals, at } = draft;

  /** Each change was the team's at once, so it has to be taken back. */
  function cancel() {
    if (before.current) ask({ do: "signals", signals: before.current });
    close();
  }

  function slot(row: number, step: number) {
    const gesture = signals[row]?.[step];
    const empty = t(step ? "huddle.addStep" : "huddle.addSignal");
    return (
      <Button
        look={gesture ? "step-slot" : "step-slot quiet"}
        aria-label={
          gesture ? t("huddle.step", { step: step + 1, gesture: gestureName(gesture) }) : empty
        }
        aria-pressed={at[0] === row && at[1] === step}
        onClick={() => setDraft({ signals, at: [row, step] })}
      >
        {gesture ? <GestureIcon gesture={gesture} /> : <Icon name="plus" />}
        <span>{gesture ? gestureName(gesture) : empty}</span>
      </Button>
    );
  }

  const footer = (
    <>
      <DealClock view={view} />
      <Button look="primary" onClick={close}>
        {t("huddle.useSignals")}
      </Button>
    </>
  );

  return (
    <Sheet title={t("huddle.editSignals")} onClose={cancel} footer={footer}>
      <div class="editor">
        <ol class="draft">
          {signals.map((signal, row) => (
            <li key={row}>
              {slot(row, 0)}
              {slot(row, 1)}
              {signals.flat().length > 1 && (
                <Button
                  look="quiet round"
                  icon="cross"
                  aria-label={t(signal.length > 1 ? "huddle.dropStep" : "huddle.dropSignal", {
                    signal: signalName(signal),
                  })}
                  onClick={() => setDraft(shortened(draft, row))}
                />
              )}
            </li>
          ))}
          {canAdd(draft) && <li key={signals.length}>{slot(signals.length, 0)}</li>}
        </ol>
        <GestureGrid
          chosen={[signals[at[0]]?.[at[1]]]}
          habits={view.habits[seat]}
          onPick={(gesture) => setDraft(withGesture(draft, gesture))}
        />
      </div>
      <p>
        <i class="habit" /> {t("huddle.habitsHow")}
      </p>
      {partnersOf(view).map((partner) => (
        <p key={partner} class="soft">
          {t("huddle.habitsOf", {
            name: nameAt(view, partner),
            habits: listOf((view.habits[partner] ?? []).map(gestureName)),
          })}
        </p>
      ))}
      <p class="soft">{t("huddle.decoys")}</p>
    </Sheet>
  );
}
