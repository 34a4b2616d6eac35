/** Lights up the parts of the table that are pointed at. */

import type { Fixture, Spot } from "../state/spots";

const FIXTURES: Record<Fixture, string> = {
  call: "[data-act=call]",
  signal: "[data-act=signal]",
  confirm: "[data-act=confirm]",
  claim: "[data-source][aria-disabled=false]",
  license: ".license",
  pot: ".pot",
};

function selector(spot: Spot): string {
  const [what, which] = spot.split(":");
  if (which === undefined) return FIXTURES[what as Fixture];
  return what === "seat" ? `[data-place="${spot}"]` : `.${what} [data-kind="${which}"]`;
}

export function light(table: Element, spots: readonly Spot[]): void {
  const lit = new Set(spots.flatMap((spot) => [...table.querySelectorAll(selector(spot))]));
  for (const element of [...table.querySelectorAll("[data-lit]"), ...lit]) {
    element.toggleAttribute("data-lit", lit.has(element));
  }
}
