"""The state of a game, and how each event changes it."""

from bisect import insort
from typing import Literal, assert_never

from crabpot.rules.cards import HAND_SIZE, IMITATION_CRAB, Kind
from crabpot.rules.events import (
    Called,
    CardsDown,
    CardsUp,
    Discarded,
    Drew,
    Event,
    Judged,
    Place,
    PotPutAway,
    Reshuffled,
    Swapped,
    Turned,
    WentOut,
    Won,
)
from crabpot.rules.seats import SIDE_OF, TEAM_OF, Purse, Seat, Side, Team, other_side
from crabpot.rules.variant import Rules

Phase = Literal["swap", "ask", "claim", "over"]


class Game(Rules, kw_only=True):
    """Everything on the table, hidden or not. Hands and the Ocean are kept sorted."""

    hands: dict[Seat, list[Kind]]
    ocean: list[Kind]
    draw: list[Kind]  # top first
    discard: list[Kind]
    tokens: dict[Team, int]
    pot: int
    side: Side
    playing: list[Team]
    asking: bool = False
    swapped: bool = False  # by anybody, in this turn
    done: set[Seat] = set()
    call: Called | None = None
    claim: Team | None = None
    winner: Team | None = None

    @property
    def phase(self) -> Phase:
        if self.winner:
            return "over"
        if self.claim:
            return "claim"
        return "ask" if self.asking else "swap"

    @property
    def moving_side(self) -> Side:
        return other_side(self.side) if self.asking else self.side

    @property
    def claws(self) -> Seat | None:
        for seat, hand in self.hands.items():
            if IMITATION_CRAB in hand:
                return seat
        return None

    def has_the_turn(self, seat: Seat) -> bool:
        return SIDE_OF[seat] == self.moving_side or not self.sides

    def movers(self, turn: Turned | None = None) -> list[Seat]:
        """Who may swap, be done or resume when play is not paused: now, or in that turn."""
        if not self.sides:
            return [seat for seat in self.hands if TEAM_OF[seat] in self.playing]
        now = turn or self
        side, playing = other_side(now.side) if now.asking else now.side, self.playing
        return [seat for seat in self.hands if SIDE_OF[seat] == side and TEAM_OF[seat] in playing]

    def holds(self, purse: Purse) -> int:
        return self.pot if purse == "pot" else self.tokens.get(purse, 0)

    def cards_at(self, place: Place) -> list[Kind]:
        return self.ocean if place == "ocean" else self.hands[place]

    def apply(self, event: Event) -> None:
        match event:
            case Swapped():
                hand = self.hands[event.seat]
                hand.remove(event.give)
                self.ocean.remove(event.take)
                insort(hand, event.take)
                insort(self.ocean, event.give)
                self.done.discard(event.seat)
                self.swapped = True
            case CardsDown():
                self.done.add(event.seat)
            case CardsUp():
                self.done.remove(event.seat)
            case Turned():
                self.side, self.asking = event.side, event.asking
                self.done, self.swapped = set(event.done), False
            case Discarded():
                cards = self.cards_at(event.place)
                self.discard += cards
                cards.clear()
                if event.place != "ocean":
                    self.done.discard(event.place)
            case Reshuffled():
                self.draw += event.pile
                self.discard = []
            case Drew():
                del self.draw[:HAND_SIZE]
                self.cards_at(event.place).extend(event.cards)
            case Called():
                self.call = event
            case Judged():
                self.call, self.claim = None, event.claim
                for payer, payee in event.payments:
                    self._add(payer, -1)
                    self._add(payee, 1)
            case PotPutAway():
                self.pot = 0
            case WentOut():
                self.playing.remove(event.team)
            case Won():
                self.winner = event.team
            case _:
                assert_never(event)

    def _add(self, purse: Purse, tokens: int) -> None:
        if purse == "pot":
            self.pot += tokens
        else:
            self.tokens[purse] += tokens
