// The part of the game that both peers play: a deal, and the swap.

export const PLAYERS = 6;

export function deal(shuffle) {
  const draw = shuffle(Array.from({ length: 66 }, (_, card) => 1 + (card % 11)));
  const hands = Array.from({ length: PLAYERS }, () => draw.splice(0, 4));
  return { hands, ocean: draw.splice(0, 4), draw, side: 0 };
}

/** Makes the swap, or says why not. Seats alternate between the sides. */
export function swap(game, seat, give, take) {
  if (seat % 2 !== game.side) return "not_your_turn";
  const hand = game.hands[seat];
  const given = hand.indexOf(give);
  if (given < 0) return "not_in_hand";
  const taken = game.ocean.indexOf(take);
  if (taken < 0) return "gone";
  hand[given] = take;
  game.ocean[taken] = give;
  return null;
}
