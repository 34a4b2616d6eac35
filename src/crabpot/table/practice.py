"""A practice round: no clock, no stealing, and every team is kept one swap away from a set."""

from collections import Counter
from collections.abc import Container

from msgspec.structs import replace

from crabpot.messages.settings import Settings
from crabpot.rules.cards import HAND_SIZE, Kind, has_crabs
from crabpot.rules.game import Game
from crabpot.rules.seats import SEATS_OF, TEAM_OF, Team
from crabpot.table.entries import Helped

# So that cards do not change under a player who is trying things out.
HELP_EVERY_MS = 8000


def eased(settings: Settings) -> Settings:
    """The pot is so deep that only the calls end the round."""
    plain = {"wild": False, "countdown": False, "last_look": False}
    return replace(settings, tide=None, pot=30, side=1, **plain)


def help_along(game: Game, called: Container[Team], at: int) -> Helped | None:
    """One mover of each team that needs it gets three alike, and the fourth comes to the Ocean."""
    hands = {seat: list(hand) for seat, hand in game.hands.items()}
    spare, helped = game.draw + game.discard, []
    wanted: list[Kind] = []
    for team in game.playing:
        if team in called or any(has_crabs(hands.get(seat, ())) for seat in SEATS_OF[team]):
            continue
        if len(wanted) == HAND_SIZE:
            break
        movers = [seat for seat in game.movers() if TEAM_OF[seat] == team]
        seat = max(movers, key=lambda each: max(Counter(hands[each]).values()))
        hand = hands[seat]
        supply = Counter([*hand, *spare, *set(game.ocean)])
        kinds = [it for it, count in supply.items() if count >= HAND_SIZE and it not in wanted]
        if not kinds:
            continue
        kind = max(kinds, key=hand.count)
        if hand.count(kind) < HAND_SIZE - 1 or kind not in game.ocean or seat in game.done:
            helped.append(seat)
        while hand.count(kind) < HAND_SIZE - 1:
            _exchange(hand, min(set(hand) - {kind}), spare, kind)
        wanted.append(kind)
    ocean = list(game.ocean)
    for kind in wanted:
        if kind not in ocean:
            unwanted = next(it for it in ocean if it not in wanted or ocean.count(it) > 1)
            _exchange(ocean, unwanted, spare, kind)
    return Helped(at, hands, ocean, spare, helped) if helped else None


def _exchange(cards: list[Kind], give: Kind, spare: list[Kind], take: Kind) -> None:
    cards[cards.index(give)], spare[spare.index(take)] = take, give
    cards.sort()
