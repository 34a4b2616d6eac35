import { CARD_BOX, CardEdge } from "./CardFace";
import { CORAL, CREAM } from "./paint";
import { type Classed, Claw, Drawing, Line, Wash } from "./parts";

const NET = Array.from(
  { length: 11 },
  (_, i) => `M-50 ${i * 24 - 100}l100 100M50 ${i * 24 - 100}l-100 100`,
).join("");

export function CardBack({ class: name }: Classed) {
  return (
    <Drawing name="card" box={CARD_BOX} class={name}>
      <Wash d="M-50 0h100v140h-100Z" fill="#12809c" />
      <Line d={NET} ink="#3fa9c0" />
      <CardEdge />
      <circle cy="70" r="28" fill={CREAM} />
      <Claw x={-3} y={87} turn={12} size={1.15} fill={CORAL} />
    </Drawing>
  );
}
