/** The Ocean, or the player's hand. */

import { CardFace } from "../../art/CardFace";
import { crabName } from "../../art/names";
import { measureBox } from "../../browser/measure";
import { language, t } from "../../text";
import { isClaiming, isPlaying } from "../../view/seats";
import { KEYS } from "../input/keys";
import { touchable } from "../input/touch";
import type { Card, Row } from "../state/cards";
import { isDown, type Play, shown } from "../state/state";
import type { Live } from "../state/usePlay";
import { Still } from "./Still";

function isFumbled({ fumbles, sent, view }: Play, row: Row, card: Card, now: number): boolean {
  return fumbles.some(({ seat, take, endsAt }) => {
    if (endsAt <= now) return false;
    if (seat !== view.seat) return row === "ocean" && take === card.kind;
    return sent.some(({ swap }) => swap?.give.id === card.id || swap?.take.id === card.id);
  });
}

export function CardRow({ live, row, now }: { live: Live; row: Row; now: number }) {
  const { play } = live;
  const current = () => shown(live.play);
  return (
    <section
      ref={measureBox}
      class={`cards ${row}`}
      aria-label={t(`play.${row}`)}
      data-down={(row === "hand" && isDown(play)) || undefined}
      inert={row === "ocean" && isClaiming(play.view)}
    >
      {current()[row].map((card, slot) => {
        const facts = {
          class: "slot",
          "aria-label": crabName(card.kind),
          "data-place": `${row}:${slot}`,
          "data-kind": card.kind,
          "data-fumbling": isFumbled(play, row, card, now) || undefined,
        };
        const picture = (
          <span key={card.id} class="card">
            <Still of={language()}>
              <CardFace kind={card.kind} />
            </Still>
          </span>
        );
        return isPlaying(play.view) ? (
          <button
            type="button"
            {...facts}
            aria-pressed={play.picked?.id === card.id}
            {...touchable(row, card, current, live.act)}
          >
            {picture}
            <span class="keycap" data-key={KEYS[row][slot]} aria-hidden="true" />
          </button>
        ) : (
          <span role="img" {...facts}>
            {picture}
          </span>
        );
      })}
    </section>
  );
}
