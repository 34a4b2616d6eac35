"""The entries of a room's history, and how they are stored.

They are stored by tag and position: add fields at the end, and keep a renamed class's tag.
"""

from typing import Any

import msgspec
from msgspec import Struct

from crabpot.messages.announcements import ClosingReason
from crabpot.messages.commands import MoveId
from crabpot.messages.settings import Settings
from crabpot.messages.signals import Signal
from crabpot.room.evening import Evening
from crabpot.room.person import Person
from crabpot.rules.seats import Seat, Team
from crabpot.table.entries import Stored, TableEntry

_VERSION = b"\x02"


class Controls(Struct, frozen=True, kw_only=True):
    """The room's settings and switches, and who decides them. Stored by the names of its fields."""

    settings: Settings
    host: int | None = None
    absent_host: int | None = None  # for whom `host` stands in
    returns_to: int | None = None  # only to so many of their devices, the earliest; or to any
    locked: bool = False
    code_hidden: bool = False
    paused: bool = False
    split_by_hand: bool = False  # the host has chosen the tables' sizes
    used_at: int = 0  # Unix seconds; kept to within minutes while anybody is here


class ScreenAdmitted(Stored, frozen=True):
    token_hash: bytes
    sponsor: int | None = None
    first: bool = False  # it came before anybody else, so the room was made on it


class Opened(Stored, frozen=True):
    """The first entry. Between games, one of these is stored in place of the whole history."""

    code: str
    controls: Controls
    people: tuple[Person, ...] = ()
    benched: tuple[Person, ...] = ()
    screens: dict[int, ScreenAdmitted] = {}
    voided: dict[bytes, ClosingReason] = {}
    command_ids: dict[bytes, list[MoveId]] = {}
    evening: Evening = msgspec.field(default_factory=Evening)
    next_id: int = 1
    next_screen: int = 1
    games: int = 0
    seq: int = 0


class ControlsSet(Stored, frozen=True, tag="houseset"):
    controls: Controls


class PersonSet(Stored, frozen=True):
    person: Person
    why: ClosingReason = "replaced"  # any device that they no longer have is told this


class PersonGone(Stored, frozen=True):
    id: int
    why: ClosingReason | None = None
    keeps_scores: bool = False  # and changes nobody's turn, as in the first format


class Merged(Stored, frozen=True):
    """Two were one person all along. `into` gets the other's devices and points."""

    id: int
    into: int


class ScreenGone(Stored, frozen=True):
    id: int  # screens are numbered from 1, as they are admitted
    why: ClosingReason | None = None


class TeamNamed(Stored, frozen=True):
    team: Team
    name: str
    table: int = 1


class SatOut(Stored, frozen=True):
    """These wanted to play the game that has just begun, and there was no seat."""

    ids: list[int]


class MatchResized(Stored, frozen=True):
    games: int


class MatchGivenUp(Stored, frozen=True):
    pass


class Guessed(Stored, frozen=True):
    at: int
    player: int
    team: Team
    signal: Signal
    table: int = 1


class BetPlaced(Stored, frozen=True):
    at: int
    player: int
    seat: Seat
    right: bool
    table: int


class AtTable(Stored, frozen=True):
    """An entry of any table but the first, whose entries stand alone."""

    table: int
    entry: TableEntry


class Cleared(Stored, frozen=True):
    """Back to the lobby."""


RoomEntry = (
    ControlsSet
    | PersonSet
    | PersonGone
    | Merged
    | ScreenAdmitted
    | ScreenGone
    | TeamNamed
    | SatOut
    | MatchResized
    | MatchGivenUp
    | Guessed
    | BetPlaced
    | Cleared
)
Entry = Opened | RoomEntry | AtTable | TableEntry

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Entry).decode


class DamagedHistory(ValueError):
    """A room cannot be restored from what was stored."""


def write_entry(entry: Entry) -> bytes:
    return _VERSION + _encode(entry)


def read_entry(data: bytes) -> Entry:
    version, body = data[:1], data[1:]
    if version not in (b"\x01", _VERSION):
        raise DamagedHistory("an entry is damaged, or was written by a later release")
    try:
        entry: Entry = _decode(body if version == _VERSION else _from_version_1(body))
    except (msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise DamagedHistory(f"an entry cannot be read: {error}") from None
    return entry


def _from_version_1(body: bytes) -> bytes:
    """Its people had one token and left their scores behind. A setting that it lacks was off."""
    entry: list[Any] = msgspec.msgpack.decode(body)
    if entry[0] in ("opened", "houseset"):
        off = {"tide": None, "rotation": False, "unmasking": False, "tables": 1}
        entry[-1]["settings"] = off | entry[-1]["settings"]
    elif entry[0] == "personset":
        person = entry[1]
        kinds = {"filler": "filler", "level": "bot", "program": "program"}
        person["kind"] = next((kinds[key] for key in kinds if person.get(key)), "human")
        person["devices"] = [person["token_hash"]] if "token_hash" in person else []
    elif entry[0] == "persongone":
        entry = ["persongone", entry[1], next(iter(entry[2:]), None), True]
    return _encode(entry)
