/** What each player sets for their own device. */

import { useShared } from "../browser/shared";
import { toggling } from "../browser/strayInput";
import { muted, setMuted } from "../sound/mute";
import { chooseLanguage, LANGUAGES, type Language, language, t } from "../text";
import { Button } from "./controls";
import { toast } from "./NoticeBar";

export function LanguagePick() {
  const pick = (code: string) =>
    chooseLanguage(code as Language).catch(() => toast(t("trouble.unreachable")));
  return (
    <select
      class="field language"
      aria-label={t("common.language")}
      value={language()}
      onChange={(event) => pick(event.currentTarget.value)}
    >
      {Object.entries(LANGUAGES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Mute() {
  const silent = useShared(muted);
  return (
    <Button
      look="round"
      icon={silent ? "muted" : "sound"}
      aria-label={t("common.mute")}
      aria-pressed={silent}
      onClick={toggling(() => setMuted(!silent))}
    />
  );
}
