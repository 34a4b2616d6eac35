/** A slider with a step for each move, so that arrows, Home and End work as on any other. */

import { useMemo } from "preact/hooks";
import { t } from "../../text";
import type { Moment } from "./moments";

// Marks closer together than one part in this many would be drawn on top of each other.
const PLACES = 200;
const KINDS = ["signal", "score", "steal", "blunder"] as const;

interface Props {
  index: number;
  last: number;
  moments: Moment[];
  /** What a screen reader says of this step. */
  spoken: string;
  seek(index: number): void;
  toggle(): void;
}

export function Timeline({ index, last, moments, spoken, seek, toggle }: Props) {
  const marks = useMemo(() => {
    const placeOf = (moment: Moment) => Math.round((moment.index / last) * PLACES);
    const apart = new Map(moments.map((moment) => [`${moment.is}${placeOf(moment)}`, moment]));
    return [...apart].map(([key, { index, is, team }]) => (
      <i
        key={key}
        class="moment"
        data-is={is}
        data-team={team}
        style={{ left: `${(index / last) * 100}%` }}
      />
    ));
  }, [moments, last]);
  return (
    <div class="timeline" style={{ "--played": index / Math.max(last, 1) }}>
      <div class="timeline-track" aria-hidden="true">
        {marks}
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={index}
        aria-label={t("replay.timeline")}
        aria-valuetext={spoken}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        onKeyDown={(event) => event.key === " " && toggle()}
      />
    </div>
  );
}

export function Legend() {
  return (
    <p class="timeline-legend" aria-hidden="true">
      {KINDS.map((is) => (
        <span key={is}>
          <i class="moment" data-is={is} /> {t(`replay.${is}`)}
        </span>
      ))}
    </p>
  );
}
