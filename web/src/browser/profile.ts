/** The name and the crab that this browser plays under. */

import { AVATARS } from "../messages";
import { recall, remember } from "./storage";

export interface Identity {
  name: string;
  avatar: number;
}

const avatarByLot = Math.floor(Math.random() * AVATARS);

/** The name is empty until the player has typed one. */
export function myIdentity(): Identity {
  const avatar = Number(recall("avatar") ?? avatarByLot);
  const known = Number.isInteger(avatar) && avatar >= 0 && avatar < AVATARS;
  return { name: recall("name") ?? "", avatar: known ? avatar : avatarByLot };
}

/** Whether this browser has yet to finish a game. */
export const isNovice = () => !recall("played") && !recall("playedFrenzy");

export function keepIdentity({ name, avatar }: Identity): void {
  remember("name", name);
  remember("avatar", String(avatar));
}
