"""What every store promises. All of it is called on the event loop, and calls back there."""

from collections.abc import Callable, Sequence, Set
from typing import NamedTuple, Protocol, runtime_checkable

# The codes of expired rooms are remembered. Past this many the oldest go, the unused ones first.
MAX_EXPIRED_CODES = 100_000


class StoreError(Exception):
    """Its text says what is wrong and what to do, for whoever runs the server."""


class Unusable(StoreError):
    """The store cannot be opened: a bad address, a newer format, another server's file."""


class Unavailable(StoreError):
    """Trouble that may pass: a full disk, a locked file, a database that is away."""


class Damaged(StoreError):
    """Stored bytes are not those that were written. They are left as they are."""


class CodeTaken(StoreError):
    """A room has this code already."""


class Fenced(StoreError):
    """The history is no longer this writer's."""


class Expired(StoreError):
    """There was a room with this code, and it was deleted after going unused for too long."""


class OwnedElsewhere(StoreError):
    """Another node of the cluster runs this room."""

    def __init__(self, code: str, node: int, address: str) -> None:
        super().__init__(f"Room {code} is run by the node at {address}.")
        self.code = code
        self.node = node
        self.address = address


class StoredRoom(NamedTuple):
    code: str
    idle_s: float  # since it was last held or changed; at least
    used: bool  # whether anything was stored after its opening, as happens when somebody joins
    node: str | None = None  # the address of another node that runs it


class Lifetimes(NamedTuple):
    """How long things are kept, in seconds."""

    unused_room: float
    used_room: float
    record: float


class History(Protocol):
    """The right to write one room's history. The whole cluster has one at a time."""

    code: str
    on_lost: Callable[[Fenced], None]
    """Set by the holder. Called at most once; no `stored` follows. Drop the room, untold."""

    def append(
        self,
        entries: Sequence[bytes],
        stored: Callable[[], None],
        records: Sequence[tuple[str, bytes]] = (),
        is_snapshot: bool = False,
    ) -> None:
        """Add entries to the history or, for a snapshot, put them in place of all that it has.

        Returns at once. `stored` is called when all of them are durable, in the order of the
        appends and never from inside this call. `records` are finished games' ids and bytes,
        kept by the same commit. Through any trouble the append waits and is tried again.
        An append to a lost or released history is ignored.
        """

    def release(self) -> None:
        """Give the room up, once the appends already made are durable."""


class Store(Protocol):
    """Any of the coroutines may raise Unavailable or Damaged."""

    trouble: StoreError | None
    """Why appends are waiting, or None when all is well."""
    on_trouble: Callable[[StoreError | None], None]
    """Set by the server. Called when `trouble` changes: pause play, then resume it."""

    async def create(self, code: str, entries: Sequence[bytes]) -> History:
        """Durably begin a room's history, or raise CodeTaken, also for an expired code."""

    async def load(self, code: str) -> tuple[History, list[bytes]] | None:
        """Take a room and read its history; None if there is no such room.

        Raises Expired, or OwnedElsewhere if another living node has it. A History of this room
        that this process still holds is lost.
        """

    async def look_up(self, code: str) -> StoredRoom | None:
        """A room, without taking it. Raises Expired."""

    async def rooms(self) -> list[StoredRoom]:
        """Every room, the one that changed last first."""

    async def delete(self, code: str) -> bool:
        """Take a room, as `load` does, and delete it. False if there was none. Records stay."""

    async def record(self, record_id: str) -> bytes | None:
        """A finished game's record."""

    async def expire(self, lifetimes: Lifetimes) -> int:
        """Delete old records, and idle rooms that nobody holds. Counts the rooms."""

    async def close(self) -> None:
        """Commit what waits (unless in trouble), give up every room, and stop."""


@runtime_checkable
class Membership(Protocol):
    """What a store that several nodes share has besides."""

    node: int
    secret: bytes
    """Known to all who can read the database, and to nobody else."""
    on_beat: Callable[[Set[int]], None]
    """Set by the server. Called a few times a second with the other nodes that are alive."""

    async def hand_back(self, history: History) -> None:
        """Release a history, and wait until any node can take the room."""

    async def own_ip(self) -> str | None:
        """This node's address as the database sees it; None over a Unix socket."""

    async def advertise(self, address: str) -> None:
        """Tell the other nodes the `host:port` of this one, before it takes any room."""
