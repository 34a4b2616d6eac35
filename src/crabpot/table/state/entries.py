"""The entries of a room's history: what happened, never what was asked for.

Chance and timing are already settled in them, so a release with other bots or clocks restores
the same room. They are stored by tag and position: add fields at the end, and rename nothing.
"""

from typing import Literal

import msgspec
from msgspec import Struct

from crabpot.messages.announcements import ClosingReason
from crabpot.messages.commands import MoveId
from crabpot.messages.settings import Level, Settings
from crabpot.messages.signals import GestureName, Signal
from crabpot.messages.view import Unread
from crabpot.rules.cards import Kind
from crabpot.rules.events import Event
from crabpot.rules.moves import Move
from crabpot.rules.seats import Seat, Side, Team

_VERSION = b"\x01"


class Person(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Somebody in the room, or one of the table's own bots."""

    id: int
    name: str
    avatar: int
    seat: Seat | None = None
    token_hash: bytes = b""
    level: Level | None = None  # the table's own bot
    filler: bool = False  # a bot that gives way to a person
    program: bool = False  # somebody's bot, on a socket
    minded: bool = False
    queued: bool = False
    asks: tuple[Literal["take_over", "recover"], Seat] | None = None
    wins: int = 0
    slow_tide: bool = False
    unread: tuple[Unread, ...] = ()


class House(Struct, frozen=True, kw_only=True):
    """What is the host's to decide, and who that is."""

    settings: Settings
    host: int | None = None
    absent_host: int | None = None  # for whom `host` stands in
    locked: bool = False
    code_hidden: bool = False
    paused: bool = False


class _Entry(Struct, frozen=True, array_like=True, tag=str.lower, gc=False):
    pass


class Opened(_Entry, frozen=True):
    code: str
    house: House


class HouseSet(_Entry, frozen=True):
    house: House


class PersonSet(_Entry, frozen=True):
    person: Person


class PersonGone(_Entry, frozen=True):
    id: int
    why: ClosingReason | None = None


class ScreenAdmitted(_Entry, frozen=True):
    token_hash: bytes
    sponsor: int | None = None


class ScreenGone(_Entry, frozen=True):
    id: int  # screens are numbered from 1, as they are admitted
    why: ClosingReason | None = None


class Huddled(_Entry, frozen=True):
    """A game begins. Each crab's habits are the first of its `leanings` that are no signal."""

    at: int
    leanings: dict[Seat, tuple[GestureName, ...]]


class SignalsSet(_Entry, frozen=True):
    at: int
    team: Team
    signals: tuple[Signal, ...]


class Whispered(_Entry, frozen=True):
    seat: Seat
    text: str


class TeamNamed(_Entry, frozen=True):
    team: Team
    name: str


class Described(_Entry, frozen=True):
    team: Team
    text: str


class Guessed(_Entry, frozen=True):
    at: int
    player: int
    team: Team
    signal: Signal


class Unmasked(_Entry, frozen=True):
    """The unmasking comes to `step`."""

    at: int
    step: int


class Readied(_Entry, frozen=True):
    seat: Seat
    ready: bool


class Dealt(_Entry, frozen=True):
    at: int
    hands: dict[Seat, list[Kind]]
    ocean: list[Kind]
    draw: list[Kind]
    side: Side


class Played(_Entry, frozen=True):
    """A move and its events or, with no move, the end of a call that nobody answered."""

    at: int
    seq: int  # of the last announcement that it made
    events: list[Event]
    seat: Seat | None = None
    move: Move | None = None
    id: MoveId | None = None


class LookBegan(_Entry, frozen=True):
    """The side's last `done` is announced, and counts at `until`."""

    at: int
    seat: Seat
    until: int
    id: MoveId | None = None


class Finished(_Entry, frozen=True):
    record_id: str


class Cleared(_Entry, frozen=True):
    """Back to the lobby."""


Entry = (
    Opened
    | HouseSet
    | PersonSet
    | PersonGone
    | ScreenAdmitted
    | ScreenGone
    | Huddled
    | SignalsSet
    | Whispered
    | TeamNamed
    | Described
    | Guessed
    | Unmasked
    | Readied
    | Dealt
    | Played
    | LookBegan
    | Finished
    | Cleared
)

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Entry).decode


class DamagedHistory(ValueError):
    """A room cannot be restored from what was stored."""


def write_entry(entry: Entry) -> bytes:
    return _VERSION + _encode(entry)


def read_entry(data: bytes) -> Entry:
    if data[:1] != _VERSION:
        raise DamagedHistory("an entry is damaged, or was written by a later release")
    try:
        entry: Entry = _decode(data[1:])
    except (msgspec.DecodeError, UnicodeError) as error:
        raise DamagedHistory(f"an entry cannot be read: {error}") from None
    return entry
