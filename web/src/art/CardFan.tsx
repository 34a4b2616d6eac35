import { HAND_SIZE, type Kind } from "../messages";
import { CardBack } from "./CardBack";
import { CardFace } from "./CardFace";

/** A hand, as it is held. A card that is not known shows its back. */
export function CardFan({ kinds }: { kinds: Kind[] }) {
  return (
    <div class="card-fan">
      {Array.from({ length: HAND_SIZE }, (_, place) => (
        <div key={place} style={{ "--place": place - (HAND_SIZE - 1) / 2 }}>
          {kinds[place] === undefined ? <CardBack /> : <CardFace kind={kinds[place]} />}
        </div>
      ))}
    </div>
  );
}
