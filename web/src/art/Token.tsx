import { GOLD, ORANGE } from "./paint";
import { type Classed, Drawing, Line, Wash } from "./parts";

/** A gold coin stamped with a scallop, 40 across. */
export function Coin() {
  return (
    <>
      <circle r="18.5" fill={GOLD} />
      <Wash d="M15-8A17 17 0 0 1-11 13Q12 12 15-8Z" fill={ORANGE} />
      <Line
        d="M-3 9L-11-2Q-9-8-4-7Q0-12 4-7Q9-8 11-2L3 9ZM-1 5l-3-11M1 5l3-11"
        ink="#a85f00"
        width={2}
      />
    </>
  );
}

export function Token({ class: name }: Classed) {
  return (
    <Drawing name="token" box="-20 -20 40 40" class={name}>
      <Coin />
    </Drawing>
  );
}
