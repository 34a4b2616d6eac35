import type { View } from "../messages";
import { t } from "../text";

/** "Game 2 of 3": the one that is coming or under way, in a match. */
export const gameOf = ({ match }: View): string | undefined =>
  match ? t("common.gameOf", { game: match.played + 1, games: match.games }) : undefined;

/** A match has points, and no champion yet. */
export const hasPointsAtStake = ({ match }: View) => !!match?.played && !match.champions.length;
