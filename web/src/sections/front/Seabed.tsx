import { useEffect, useState } from "preact/hooks";
import { CardFan } from "../../art/CardFan";
import { Crab } from "../../art/Crab";

const BEAT_MS = 1100;
const LAST_BEAT = 3;

/** The whole game in three beats: four of a kind, a wink, and somebody who saw it. */
export function Seabed() {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    if (beat === LAST_BEAT) return;
    const timer = setTimeout(() => setBeat(beat + 1), BEAT_MS);
    return () => clearTimeout(timer);
  }, [beat]);

  return (
    <div class="scene" aria-hidden="true">
      <Crab avatar={1} mood="smug" gesture={beat ? "wink" : undefined} />
      <CardFan kinds={[1, 1, 1, 1]} />
      <Crab
        avatar={4}
        mood={beat === LAST_BEAT ? "shocked" : "calm"}
        gesture={beat > 1 ? "stare" : undefined}
      />
    </div>
  );
}
