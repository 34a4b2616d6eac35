"""What can happen in a game. Events are all that changes one, and they hold its secrets.

Rooms' histories store these by tag and position: add fields at the end, and rename nothing.
"""

from typing import Final, Literal

from msgspec import Struct

from crabpot.rules.cards import Kind
from crabpot.rules.seats import Millis, Purse, Seat, Side, Team

OCEAN: Final = "ocean"
Place = Seat | Literal["ocean"]
Payment = tuple[Purse, Purse]  # one token, from the first to the second


class Finding(Struct, frozen=True, array_like=True):
    accuser: Seat
    target: Seat
    shown: tuple[Kind, ...] | None  # the hand, which is shown only if it has crabs

    @property
    def right(self) -> bool:
        return self.shown is not None


class _Event(Struct, frozen=True, array_like=True, tag=str.lower, gc=False):
    pass


class Swapped(_Event, frozen=True):
    seat: Seat
    give: Kind
    take: Kind


class CardsDown(_Event, frozen=True):
    seat: Seat


class CardsUp(_Event, frozen=True):
    seat: Seat


class Turned(_Event, frozen=True):
    """A turn starts with the License at `side`, or it stays there while the other is asked."""

    side: Side
    asking: bool = False
    done: tuple[Seat, ...] = ()


class Discarded(_Event, frozen=True):
    place: Place


class Reshuffled(_Event, frozen=True):
    """The discards, in this order, go under what is left of the draw pile."""

    pile: tuple[Kind, ...]


class Drew(_Event, frozen=True):
    place: Place
    cards: tuple[Kind, ...]


class Called(_Event, frozen=True):
    caller: Seat
    target: Seat
    at: Millis


class Judged(_Event, frozen=True):
    """Settles an accusation, a call or (with no findings) a claim."""

    findings: tuple[Finding, ...]
    payments: tuple[Payment, ...] = ()
    claim: Team | None = None  # Double Crabs: the team that now has tokens to claim


class PotPutAway(_Event, frozen=True):
    """Last orders, a house rule: what is left in the pot leaves the game."""


class WentOut(_Event, frozen=True):
    team: Team


class Won(_Event, frozen=True):
    team: Team


Event = (
    Swapped
    | CardsDown
    | CardsUp
    | Turned
    | Discarded
    | Reshuffled
    | Drew
    | Called
    | Judged
    | PotPutAway
    | WentOut
    | Won
)
