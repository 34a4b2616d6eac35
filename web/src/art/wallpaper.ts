/** Patterns for the cards' grounds, as path data. */

import { disc, star } from "./parts";

export const RAYS = star(0, 74, 150, 12, 0.12);
const repeat = (count: number, shape: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => shape(i)).join("");
const scatter = (shape: (x: number, y: number) => string) =>
  repeat(28, (i) =>
    shape((i % 4) * 28 - 48 + (Math.floor(i / 4) % 2) * 14, Math.floor(i / 4) * 20 + 6),
  );
export const WAVES = repeat(
  5,
  (i) => `M-50 ${i * 26 + 8}q12-9 25 0t25 0t25 0t25 0v12q-12 9-25 0t-25 0t-25 0t-25 0Z`,
);
export const STARS = scatter((x, y) => star(x, y, 4, 4, 0.35));
export const DOTS = scatter((x, y) => disc(x, y, 5));
export const STRIPES = repeat(5, (i) => `M${i * 20 - 45} 0h10v140h-10Z`);
export const SLANTS = repeat(8, (i) => `M-50 ${i * 28}l100-70v14l-100 70Z`);
export const CHECKS = repeat(35, (i) =>
  i % 2 ? "" : `M${(i % 5) * 20 - 50} ${Math.floor(i / 5) * 20}h20v20h-20Z`,
);
