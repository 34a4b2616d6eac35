/** Flying cards and tokens. Slots stand still and stay tappable; only their pictures travel. */

import { type ComponentChild, render } from "preact";
import { CardFace } from "../../art/CardFace";
import { prefersStill } from "../../art/movement";
import { Token } from "../../art/Token";
import type { Payment } from "../../messages";
import type { Flight, Place } from "./flights";

const SWAP_MS = 260;
// Slow enough to see who took what, for whoever counts cards.
const TAKEN_MS = 650;
const DEAL_MS = 380;
const DEAL_GAP_MS = 60;
const TOKEN_MS = 900;
const TOKEN_GAP_MS = 220;
const GLIDE = "cubic-bezier(0.2, 0.8, 0.2, 1)";

const find = (table: Element, place: Place) => table.querySelector(`[data-place="${place}"]`);

/** Where a slot's card was let go, so that it flies on from there. */
const drops = new WeakMap<Element, DOMRect>();
export function letGo(slot: Element, card: Element): void {
  drops.set(slot, card.getBoundingClientRect());
  // The draw that follows a drop comes before the next frame.
  requestAnimationFrame(() => drops.delete(slot));
}

/** The transform that puts something which rests at `home` over the middle of `there`. */
function over(home: DOMRect, there: DOMRect, scale: number): string {
  const x = there.x + there.width / 2 - home.x - home.width / 2;
  const y = there.y + there.height / 2 - home.y - home.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

function skyOver(table: Element) {
  const sky = table.querySelector(".sky") as Element;
  return { sky, corner: sky.getBoundingClientRect() };
}

/** A picture that exists for one flight only. */
function ghost(
  { sky, corner }: ReturnType<typeof skyOver>,
  picture: ComponentChild,
  home: DOMRect,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  const holder = sky.appendChild(document.createElement("div"));
  Object.assign(holder.style, {
    left: `${home.x - corner.x}px`,
    top: `${home.y - corner.y}px`,
    width: `${home.width}px`,
  });
  render(picture, holder);
  const flight = holder.animate(frames, { fill: "both", ...timing });
  flight.onfinish = flight.oncancel = () => {
    render(null, holder);
    holder.remove();
  };
}

export function flyCards(table: Element, flights: Flight[]): void {
  const still = prefersStill();
  // All are measured before any takes off, or each would lay the table out again.
  const routes = flights.map((flight) => {
    const to = find(table, flight.to);
    const from = flight.is === "dealt" ? null : find(table, flight.from);
    const start = from && (drops.get(from) ?? from.getBoundingClientRect());
    return { flight, to, start, end: from && to?.getBoundingClientRect() };
  });
  const sky = routes.some(({ flight }) => flight.is === "taken") && skyOver(table);
  for (const [order, { flight, to, start, end }] of routes.entries()) {
    const card = to?.querySelector(".card");
    if (flight.is === "dealt") {
      const first = still ? { opacity: 0 } : { opacity: 0, transform: "scale(0.4) rotate(-25deg)" };
      const timing = { duration: DEAL_MS, delay: order * DEAL_GAP_MS, easing: GLIDE };
      card?.animate([first, {}], { ...timing, fill: "backwards" });
      continue;
    }
    if (!start || !end) continue;
    if (flight.is === "taken") {
      const held = over(start, end, Math.min(0.6, (0.7 * end.height) / start.height));
      const frames = [
        { transform: still ? held : "none", easing: GLIDE },
        { transform: held, opacity: 1, offset: 0.75 },
        { transform: held, opacity: 0 },
      ];
      if (sky) ghost(sky, <CardFace kind={flight.kind} />, start, frames, { duration: TAKEN_MS });
    } else {
      const scale = flight.from.startsWith("seat") ? 0.4 : start.width / end.width;
      const first = still ? { opacity: 0.3 } : { transform: over(end, start, scale) };
      card?.animate([first, {}], { duration: SWAP_MS, easing: GLIDE });
      // Apart, since a flight with a z-index in it would run on the main thread.
      if (!still) card?.animate([{ zIndex: 3 }, { zIndex: 3 }], SWAP_MS);
    }
  }
}

export function flyTokens(table: Element, payments: Payment[]): void {
  if (prefersStill()) return;
  for (const [order, { payer, payee }] of payments.entries()) {
    const start = find(table, `purse:${payer}`)?.getBoundingClientRect();
    const end = find(table, `purse:${payee}`)?.getBoundingClientRect();
    if (!start || !end) continue;
    const size = Math.min(start.height, end.height) * 1.2;
    const home = new DOMRect(start.x, start.y, size, size);
    // Purses stand in a row, so a token swoops out over the table to be seen.
    const swoop = new DOMRect(
      (start.x + end.x) / 2,
      Math.min(start.y, end.y) + size * 2.5,
      (start.width + end.width) / 2,
      size,
    );
    const frames = [
      { transform: over(home, start, 0) },
      { transform: `${over(home, swoop, 2)} rotate(180deg)` },
      { transform: `${over(home, end, 0.6)} rotate(360deg)` },
    ];
    const timing = { duration: TOKEN_MS, delay: order * TOKEN_GAP_MS, easing: "ease-in-out" };
    ghost(skyOver(table), <Token />, home, frames, timing);
  }
}
