import { useEffect, useState } from "preact/hooks";
import type { Playback, Reveal } from "../../../messages";
import { fetchPlayback } from "../../../playback/playback";

/** The game's record, if there is a moment to play from it. The show goes on without it. */
export function usePlayback(reveal: Reveal | null): Playback | null {
  const [playback, setPlayback] = useState<Playback | null>(null);
  const id = reveal && Object.values(reveal.teams).some(({ moment }) => moment) && reveal.record;
  useEffect(() => {
    if (id) fetchPlayback(id).then(setPlayback, () => {});
  }, [id]);
  return playback;
}
