/** On a video call, a room can be drawn in a small window that floats above the others. */

import { Shared } from "./shared";

export const floating = new Shared<typeof window | null>(null);

/** The window that the player looks at. A hidden one reports no sizes and draws no frames. */
export const shownWindow = () => floating.value ?? window;
