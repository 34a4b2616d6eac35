/** The paint box. Drawings keep their own colours, so that they also work away from the page. */

export const INK = "#14213d";
export const WHITE = "#fff";
export const CREAM = "#fff8e9";
export const RED = "#f4503c";
export const CORAL = "#ff7f63";
export const ORANGE = "#ffa13d";
export const GOLD = "#ffd23f";
export const GREEN = "#55c878";
export const AQUA = "#6fdcf0";
export const BLUE = "#3f8cf0";
export const VIOLET = "#a47bf2";
export const PINK = "#ff9ecb";
export const RUBBER = "#ff3da0";
export const BROWN = "#a5643a";
export const STEEL = "#bcc9d6";
export const SLATE = "#39456b";
