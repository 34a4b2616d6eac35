import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { shownWindow } from "../browser/floating";

interface Props {
  panes: { name: string; label: string; content: ComponentChildren }[];
  first?: string;
  /** All the panes at once, and no tabs. The open one keeps its state when a tablet is turned. */
  sideBySide?: boolean;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const ROOMY = "(min-width: 56.25em) and (min-height: 31.25em)";

/** Whether the screen has room for three panes side by side. */
export function useRoomy(): boolean {
  const [roomy, setRoomy] = useState(() => shownWindow().matchMedia(ROOMY).matches);
  useLayoutEffect(() => {
    const query = shownWindow().matchMedia(ROOMY);
    query.onchange = () => setRoomy(query.matches);
    return () => {
      query.onchange = null;
    };
  }, []);
  return roomy;
}

export function Tabs({ panes, first = panes[0]?.name, sideBySide }: Props) {
  const [chosen, choose] = useState(first);
  const id = useId();
  const shown = panes.filter(({ name }) => sideBySide || name === chosen);

  function step(event: TargetedKeyboardEvent<HTMLElement>, from: number) {
    const to = (from + (STEPS[event.key] ?? 0) + panes.length) % panes.length;
    if (to === from) return;
    choose(panes[to]?.name);
    (event.currentTarget.parentElement?.children[to] as HTMLElement | undefined)?.focus();
  }

  return (
    <>
      {!sideBySide && (
        <div class="tabs" role="tablist">
          {panes.map(({ name, label }, index) => (
            <button
              key={name}
              id={id + name}
              type="button"
              role="tab"
              aria-selected={name === chosen}
              tabIndex={name === chosen ? 0 : -1}
              onClick={() => choose(name)}
              onKeyDown={(event) => step(event, index)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <div class={sideBySide ? "panes" : "one-pane"}>
        {shown.map(({ name, label, content }) => (
          <section
            key={name}
            class="pane stack"
            data-pane={name}
            role={sideBySide ? undefined : "tabpanel"}
            aria-labelledby={id + name}
          >
            {sideBySide && (
              <h2 id={id + name} class="pane-title">
                {label}
              </h2>
            )}
            {content}
          </section>
        ))}
      </div>
    </>
  );
}
