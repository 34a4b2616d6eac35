"""A person, who exists apart from any seat or socket."""

from typing import Literal

from msgspec import Struct

from crabpot.messages.settings import Level
from crabpot.messages.view import Unread
from crabpot.rules.seats import Seat


class Person(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Stored by the names of its fields."""

    id: int
    name: str
    avatar: int
    # A program is somebody's bot, on a socket. The host adds a bot; a filler gives way to a person.
    kind: Literal["human", "program", "bot", "filler"] = "human"
    level: Level | None = None  # of a bot or a filler
    devices: tuple[bytes, ...] = ()  # the hashes of their tokens, the oldest first

    table: int = 1
    seat: Seat | None = None
    queued: bool = False  # they want a seat
    minded: bool = False  # they are away, and a bot plays their seat
    gone: bool = False  # they have been away too long to keep a seat for
    unlisted: bool = False  # gone, and a full room has given their place to somebody else
    at_door: bool = False  # they may only ask to be somebody who is inside
    asks: tuple[Literal["take_over", "recover"], int | Seat] | None = None

    wins: int = 0
    slow_tide: bool = False
    novice: bool = False
    learning: bool = False
    unread: tuple[Unread, ...] = ()

    @property
    def wants_to_play(self) -> bool:
        return bool(self.seat or self.queued) and not self.gone

    @property
    def needs_a_seat(self) -> bool:
        """Somebody who asks to be another is given none meanwhile, and a bot gives way."""
        return self.wants_to_play and not self.level and bool(self.seat or not self.asks)
