import "./gestureGrid.css";
import { GestureIcon } from "../art/GestureIcon";
import { gestureName } from "../art/names";
import { GESTURES, type GestureName } from "../messages";
import { t } from "../text";

interface Props {
  chosen: (GestureName | undefined)[];
  habits?: GestureName[];
  onPick: (gesture: GestureName, grid: Element | null) => void;
}

export function GestureGrid({ chosen, habits, onPick }: Props) {
  return (
    <fieldset class="gesture-grid">
      <legend class="visually-hidden">{t("huddle.gestures")}</legend>
      {GESTURES.map((gesture) => (
        <button
          key={gesture}
          type="button"
          class={chosen.includes(gesture) ? "option chosen" : "option"}
          onClick={({ currentTarget }) => onPick(gesture, currentTarget.parentElement)}
        >
          <GestureIcon gesture={gesture} />
          <small>{gestureName(gesture)}</small>
          {habits?.includes(gesture) && (
            <i class="habit" role="img" aria-label={t("huddle.habit")} />
          )}
        </button>
      ))}
    </fieldset>
  );
}
