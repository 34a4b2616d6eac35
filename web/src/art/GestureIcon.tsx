import type { GestureName } from "../messages";
import { AVATARS, type Avatar } from "./avatars";
import { Figure } from "./Figure";
import { CORAL } from "./paint";
import { type Classed, Drawing } from "./parts";
import { GESTURE_POSES } from "./poses";

// Hatless, so that the pose is all there is to see.
const MODEL: Avatar = { colour: CORAL, shell: AVATARS[0].shell, Hat: () => null };

export function GestureIcon({ gesture, class: name }: Classed & { gesture: GestureName }) {
  return (
    <Drawing name="gesture" box="-68 -120 136 136" class={name}>
      <Figure avatar={MODEL} pose={GESTURE_POSES[gesture]} />
    </Drawing>
  );
}
