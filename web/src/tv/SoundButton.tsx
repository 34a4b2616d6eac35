/** Asks for the one click that a browser wants before any sound, and is then the music's switch. */

import { useEffect, useState } from "preact/hooks";
import { useShared } from "../browser/shared";
import { recall, remember } from "../browser/storage";
import { toggling } from "../browser/strayInput";
import type { View } from "../messages";
import { Button } from "../parts/controls";
import { muted } from "../sound/mute";
import { speaker } from "../sound/speaker";
import { t } from "../text";
import { playMusic } from "./music";
import { tensionOf } from "./score";
import "./sound.css";

export function SoundButton({ view }: { view: View }) {
  const audio = useShared(speaker);
  const silent = useShared(muted);
  const [music, setMusic] = useState(() => recall("music") !== "off");
  const tension = music && !silent ? tensionOf(view) : null;
  useEffect(() => {
    if (audio && tension !== null) return playMusic(audio, tension);
  }, [audio, tension]);

  function flip() {
    remember("music", music ? "off" : null);
    setMusic(!music);
  }

  if (silent) return null;
  // Any click wakes the speaker. The one on this button must not go on to stop the music.
  return audio ? (
    <Button
      key="music"
      look="round"
      icon="music"
      title={t("tv.music")}
      aria-label={t("tv.music")}
      aria-pressed={music}
      onClick={toggling(flip)}
    />
  ) : (
    <Button key="ask" look="primary tv-sound" icon="sound" aria-label={t("tv.soundOn")}>
      <span>{t("tv.soundOn")}</span>
    </Button>
  );
}
