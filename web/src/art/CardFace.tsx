import type { Kind } from "../messages";
import { Lettering } from "./lettering";
import { crabName } from "./names";
import { CREAM, GOLD, INK } from "./paint";
import { type Classed, Drawing, star, Wash } from "./parts";
import { PORTRAITS } from "./portraits";

export const CARD_BOX = "-50 0 100 140";
const LETTERS_THAT_FIT = 14;

export function CardEdge() {
  return (
    <g fill="none">
      <rect x="-47" y="3" width="94" height="134" rx="8" stroke={CREAM} stroke-width="6" />
      <rect x="-50" width="100" height="140" rx="11" />
    </g>
  );
}

export function CardFace({ kind, class: name }: Classed & { kind: Kind }) {
  const portrait = PORTRAITS[kind];
  if (!portrait) return null;
  const { ground, pattern, tint, Sitter } = portrait;
  const title = crabName(kind);
  return (
    <Drawing name="card" box={CARD_BOX} class={name}>
      <Wash d="M-50 0h100v140h-100Z" fill={ground} />
      <Wash d={pattern} fill={tint} />
      <CardEdge />
      <g class="art-sitter">
        <Sitter />
      </g>
      <g class="art-title">
        <path d="M-50 120h100v9q0 11-11 11h-78q-11 0-11-11Z" fill={CREAM} />
        <text
          y="133.5"
          font-size="10.5"
          textLength={title.length > LETTERS_THAT_FIT ? 86 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {title}
        </text>
      </g>
      <g class="art-number" data-number={kind}>
        <path d="M-50 30V11Q-50 0-39 0h20v18q0 12-12 12Z" fill={CREAM} />
        {kind === 0 ? (
          <path d={star(-34.5, 16, 11)} fill={GOLD} stroke={INK} stroke-width="2.5" />
        ) : (
          <Lettering
            text={`${kind}`}
            x={kind > 9 ? -35.5 : -34.5}
            y={15.5}
            size={kind > 9 ? 0.95 : 1.05}
          />
        )}
      </g>
    </Drawing>
  );
}
