import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";

export interface Pane {
  name: string;
  label: string;
  content: ComponentChildren;
}

interface Props {
  panes: Pane[];
  first?: string;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const ROOMY = "(min-width: 1000px) and (min-height: 600px)";

export function Tabs({ panes, first = panes[0]?.name }: Props) {
  const [chosen, choose] = useState(first);
  const id = useId();
  const open = panes.find((pane) => pane.name === chosen) ?? panes[0];

  function step(event: TargetedKeyboardEvent<HTMLElement>, from: number) {
    const to = (from + (STEPS[event.key] ?? 0) + panes.length) % panes.length;
    if (to === from) return;
    choose(panes[to]?.name);
    (event.currentTarget.parentElement?.children[to] as HTMLElement | undefined)?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist">
        {panes.map((pane, index) => (
          <button
            key={pane.name}
            id={id + pane.name}
            type="button"
            role="tab"
            aria-selected={pane === open}
            tabIndex={pane === open ? 0 : -1}
            onClick={() => choose(pane.name)}
            onKeyDown={(event) => step(event, index)}
          >
            {pane.label}
          </button>
        ))}
      </div>
      <div key={open?.name} class="pane stack" role="tabpanel" aria-labelledby={id + open?.name}>
        {open?.content}
      </div>
    </>
  );
}

/** Whether the screen has room for three panes side by side. */
export function useRoomy(): boolean {
  const [roomy, setRoomy] = useState(() => matchMedia(ROOMY).matches);
  useLayoutEffect(() => {
    const query = matchMedia(ROOMY);
    query.onchange = () => setRoomy(query.matches);
    return () => {
      query.onchange = null;
    };
  }, []);
  return roomy;
}

/** Side by side where there is room, and behind tabs where there is not. */
export function Panes({ panes, first }: Props) {
  const roomy = useRoomy();
  if (!roomy) return <Tabs panes={panes} first={first} />;
  return (
    <div class="panes">
      {panes.map(({ name, label, content }) => (
        <section key={name} class="pane stack" aria-label={label}>
          <h2 class="pane-title">{label}</h2>
          {content}
        </section>
      ))}
    </div>
  );
}
