"""The JSON that the routes answer with. The page's types are generated from these."""

from msgspec import UNSET, Struct, UnsetType

from crabpot.server.addresses import System
from crabpot.server.tunnel.tunnel import State


class RoomCode(Struct):
    code: str


class FoundRoom(Struct):
    code: str  # as it is properly written
    expires_at: int  # in Unix seconds, if nobody uses the room from now on
    record_days: float
    room_days: float


class PublicLink(Struct):
    state: State
    moved: bool  # an earlier address has stopped working


class OwnMachine(Struct):
    """What only a page on the server's own machine is told."""

    key_port: int  # where it can fetch its key
    system: System
    carriers: list[str]  # who would carry a public link, in the order of trying
    phone_seen: bool  # another device has lately loaded the page


class Addresses(Struct):
    """Where other devices can reach this server, best first. Empty if it does not know."""

    addresses: list[str]
    tunnel: PublicLink | UnsetType = UNSET
    home_only: bool | UnsetType = UNSET
    own_machine: OwnMachine | UnsetType = UNSET


class LocalKey(Struct):
    key: str


class Unvouched(Struct):
    """Somebody asks to be `holder`, and nobody in their room can answer."""

    player: int
    name: str
    as_player: int
    holder: str


class ListedRoom(Struct):
    code: str
    connections: int | None  # None at another node
    idle_seconds: int
    node: str | None
    people: list[str]  # of a room that is in memory here
    requests: list[Unvouched]  # likewise


class Rooms(Struct):
    rooms: list[ListedRoom]


class Sharing(Struct):
    state: State
    address: str | None
    cause: str  # in English: why it is refused or dropped
    carriers: list[str]


class Overview(Struct):
    """The owner's page."""

    addresses: list[str]
    sharing: Sharing
    rooms: list[ListedRoom]
    can_back_up: bool


ANSWERS = (RoomCode, FoundRoom, Addresses, LocalKey, Overview)
