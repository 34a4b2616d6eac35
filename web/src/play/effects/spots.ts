/** The parts of the table that a tutorial can point at. */

import type { Kind, Seat } from "../../messages";
import type { Row } from "../state/cards";

const FIXTURES = {
  call: "[data-act=call]",
  signal: "[data-act=signal]",
  confirm: "[data-act=confirm]",
  claim: "[data-source][aria-disabled=false]",
  license: ".license",
  pot: ".pot",
};

export type Spot = `${Row}:${Kind}` | `seat:${Seat}` | keyof typeof FIXTURES;

function selector(spot: Spot): string {
  const [what, which] = spot.split(":");
  if (which === undefined) return FIXTURES[what as keyof typeof FIXTURES];
  return what === "seat" ? `[data-place="${spot}"]` : `.${what} [data-kind="${which}"]`;
}

export function light(table: Element, spots: readonly Spot[]): void {
  const lit = new Set(spots.flatMap((spot) => [...table.querySelectorAll(selector(spot))]));
  for (const element of [...table.querySelectorAll("[data-lit]"), ...lit]) {
    element.toggleAttribute("data-lit", lit.has(element));
  }
}
