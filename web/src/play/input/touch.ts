/** Fingers and the mouse on the cards: a tap picks one, a drag onto the other row swaps. */

import type { TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { letGo } from "../effects/motion";
import type { Card, Cards, Row } from "../state/cards";
import type { Act } from "../state/intents";

// A hurried tap smears. Less than this is not a drag.
const DRAG_PX = 12;
// A bounce of the finger would undo the pick, or start the next swap.
const DOUBLE_TAP_MS = 300;
// The click that a browser makes of a tap comes well within this.
const CLICK_MS = 600;
// How far beside a slot a drop still counts, in slot widths.
const DROP_SLACK = 0.6;

const liftedAt = new WeakMap<Element, number>();
const since = (slot: Element, now: number) => now - (liftedAt.get(slot) ?? -Infinity);

function distance(element: Element, { clientX: x, clientY: y }: PointerEvent): number {
  const { left, right, top, bottom, width } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) / width;
}

/** A slot's event props. Taps are read from pointer events, as two thumbs at once make no click. */
export function touchable(row: Row, card: Card, current: () => Cards, act: Act) {
  function onPointerDown(down: TargetedPointerEvent<HTMLElement>) {
    if (down.button !== 0) return;
    const slot = down.currentTarget;
    const picture = slot.querySelector<HTMLElement>(".card");
    const across = row === "hand" ? "ocean" : "hand";
    const targets = [...(slot.closest(".table")?.querySelectorAll(`.${across} .slot`) ?? [])];
    // The events' own times, as a busy phone runs this long after the finger moved.
    const downAt = down.timeStamp;
    const touch = new AbortController();
    let dragging = false;

    const targetUnder = (event: PointerEvent): number => {
      const distances = targets.map((target) => distance(target, event));
      const nearest = Math.min(...distances);
      const counts = dragging && nearest < Math.min(DROP_SLACK, distance(slot, event));
      return counts ? distances.indexOf(nearest) : -1;
    };
    const mark = (under: number) => {
      for (const [n, target] of targets.entries())
        target.toggleAttribute("data-under", n === under);
    };
    const end = () => {
      touch.abort();
      mark(-1);
      slot.removeAttribute("data-dragged");
      slot.parentElement?.removeAttribute("data-dragging");
      picture?.style.removeProperty("transform");
    };
    const on = (type: "pointermove" | "pointerup" | "pointercancel", then: typeof lift) =>
      slot.addEventListener(type, (event) => event.pointerId === down.pointerId && then(event), {
        signal: touch.signal,
      });

    function lift(up: PointerEvent) {
      const now = up.timeStamp;
      const onto = current()[across][targetUnder(up)];
      if (onto && picture) letGo(slot, picture);
      end();
      if (onto && row === "hand") act({ to: "drag", give: card, take: onto, at: now });
      else if (onto) act({ to: "drag", give: onto, take: card, at: downAt });
      else if (distance(slot, up) === 0 && since(slot, downAt) > DOUBLE_TAP_MS) {
        act({ to: "pick", row, card, at: downAt });
      }
      liftedAt.set(slot, now);
      act({ to: "touch", touching: false });
    }

    slot.setPointerCapture(down.pointerId);
    act({ to: "touch", touching: true });
    on("pointerup", lift);
    on("pointercancel", () => {
      end();
      act({ to: "touch", touching: false });
    });
    on("pointermove", (move) => {
      const [x, y] = [move.clientX - down.clientX, move.clientY - down.clientY];
      dragging ||= Math.hypot(x, y) > DRAG_PX;
      if (!dragging) return;
      slot.setAttribute("data-dragged", "");
      slot.parentElement?.setAttribute("data-dragging", "");
      picture?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(1.08)`);
      mark(targetUnder(move));
    });
  }

  /** Enter, Space, a switch or a screen reader. */
  function onClick({ currentTarget, detail, timeStamp: at }: TargetedMouseEvent<HTMLElement>) {
    if (detail === 0 || since(currentTarget, at) > CLICK_MS) act({ to: "pick", row, card, at });
  }

  // Left alone, a flick becomes a fling, and Chromium spends the next tap on stopping it.
  const keep = (event: Event) => event.preventDefault();
  return { onPointerDown, onClick, onContextMenu: keep, onTouchMove: keep };
}
