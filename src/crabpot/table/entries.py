"""What a table adds to its room's history: what happened, never what was asked for.

Chance and timing are already settled in them, so a release with other bots or clocks restores
the same game. They are stored by tag and position: add fields at the end, and rename no class.
"""

from msgspec import Struct

from crabpot.messages.commands import MoveId
from crabpot.messages.signals import GestureName, Signal
from crabpot.rules.cards import Kind
from crabpot.rules.events import Event
from crabpot.rules.moves import Move
from crabpot.rules.seats import Seat, Side, Team


class Stored(Struct, frozen=True, array_like=True, tag=str.lower, gc=False):
    """Any entry of a history."""


class Huddled(Stored, frozen=True):
    """A game begins. Each crab's habits are the first of its `favourites` that are no signal."""

    at: int
    favourites: dict[Seat, tuple[GestureName, ...]]
    timed: bool = True
    practice: bool = False


class SignalsSet(Stored, frozen=True):
    at: int
    team: Team
    signals: tuple[Signal, ...]


class Whispered(Stored, frozen=True):
    seat: Seat
    text: str


class Described(Stored, frozen=True):
    team: Team
    text: str | None
    idea: int | None = None


class Readied(Stored, frozen=True):
    seat: Seat
    ready: bool


class Dealt(Stored, frozen=True):
    at: int
    hands: dict[Seat, list[Kind]]
    ocean: list[Kind]
    draw: list[Kind]
    side: Side


class Played(Stored, frozen=True):
    """A move and its events. With no move: a call that nobody answered, or the pot put away."""

    at: int
    seq: int  # of the last announcement that it made
    events: list[Event]
    seat: Seat | None = None
    move: Move | None = None
    id: MoveId | None = None


class LookBegan(Stored, frozen=True):
    """The side's last `done` is announced, and counts at `until`."""

    at: int
    seat: Seat
    until: int
    id: MoveId | None = None


class Helped(Stored, frozen=True):
    """In practice: cards are changed in favour of `seats`, who pick theirs up again."""

    at: int
    hands: dict[Seat, list[Kind]]
    ocean: list[Kind]
    draw: list[Kind]  # with the discards
    seats: list[Seat]


class LastOrdersCalled(Stored, frozen=True):
    at: int


class Finished(Stored, frozen=True):
    record_id: str
    known: Team | None = None  # everybody here knows its signals, so it is not unmasked


class Unmasked(Stored, frozen=True):
    """The unmasking comes to `step`."""

    at: int
    step: int


TableEntry = (
    Huddled
    | SignalsSet
    | Whispered
    | Described
    | Readied
    | Dealt
    | Played
    | LookBegan
    | Helped
    | LastOrdersCalled
    | Finished
    | Unmasked
)
