"""What both stores share: who holds which history, and appends gathered into few commits."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from functools import partial

from msgspec import Struct

from crabpot.store.checksums import pack
from crabpot.store.contract import Expired, Fenced, History, StoredRoom, StoreError, Unavailable

RETRY_S = 0.25
GRACE_S = 1.0  # a shorter hitch only delays moves, and is not called trouble

logger = logging.getLogger("crabpot.store")


def _ignore(_: object = None) -> None:
    pass


class HeldHistory:
    """A `History`. Its `key` is the database's name for this holding of the room.

    Positions count on through a snapshot, so that a late copy of a commit never fits again.
    Checksums count from `start`, the position of the first entry that is still kept.
    """

    __slots__ = ("_store", "code", "end", "key", "lost", "on_lost", "open", "start")

    def __init__(self, store: "GroupingStore", code: str, key: int, start: int, end: int) -> None:
        self._store = store
        self.code = code
        self.key = key
        self.start, self.end = start, end
        self.open = True
        self.lost = False
        self.on_lost: Callable[[Fenced], None] = _ignore

    def append(
        self,
        entries: Sequence[bytes],
        stored: Callable[[], None],
        records: Sequence[tuple[str, bytes]] = (),
        is_snapshot: bool = False,
    ) -> None:
        if not self.open:
            return
        position = self.end
        if is_snapshot:
            if not entries:
                raise ValueError("A snapshot with no entries would wipe the room out.")
            self.start = position
        self.end += len(entries)
        packed = pack(self.code, position - self.start, entries) if entries else None
        if records:
            records = [(id, pack(id, 0, [record])) for id, record in records]
        self._store.queue(Append(self, position, self.end, packed, stored, records, is_snapshot))

    def release(self) -> None:
        if self.open:
            self.open = False
            self.on_lost = _ignore
            self._store.queue(Append(self, self.end, self.end, None, _ignore, last=True))


class Append(Struct, gc=False):
    history: HeldHistory
    position: int
    end: int
    packed: bytes | None
    stored: Callable[[], None]
    records: Sequence[tuple[str, bytes]] = ()
    is_snapshot: bool = False
    last: bool = False  # gives the room up


# The end of an attempt to commit: the histories that were fenced off, or what went wrong.
Committed = Callable[[Collection[HeldHistory] | BaseException], None]


class GroupingStore(ABC):
    """One commit runs at a time, and all that comes in meanwhile shares the next.

    It works by callbacks: a task would add two turns of the event loop to every move.
    """

    def __init__(self) -> None:
        self.trouble: StoreError | None = None
        self.on_trouble: Callable[[StoreError | None], None] = _ignore
        self._troubles: dict[str, StoreError] = {}
        self._held: dict[str, HeldHistory] = {}
        self._taking: dict[str, asyncio.Event] = {}
        self._waiting: list[Append] = []
        self._committing = False
        self._closed = False
        self._tried: asyncio.Event | None = None  # for whoever awaits the next attempt to commit
        self._loop = asyncio.get_running_loop()

    @abstractmethod
    def _commit(self, group: list[Append], done: Committed) -> None:
        """Start to make the group durable, but for any fenced histories.

        After an error it is called again with the very same group.
        """

    @abstractmethod
    async def _create(self, code: str, packed: bytes, length: int) -> int:
        """The key of a new room."""

    @abstractmethod
    async def _load(self, code: str) -> tuple[int, int, list[bytes]] | None:
        """A room's key, the position of its first entry, and its entries."""

    @abstractmethod
    async def _look_up(self, code: str) -> StoredRoom | None: ...

    @abstractmethod
    async def _has_expired(self, code: str) -> bool: ...

    @abstractmethod
    async def _delete(self, code: str) -> bool: ...

    @abstractmethod
    async def _disconnect(self) -> None: ...

    async def create(self, code: str, entries: Sequence[bytes]) -> History:
        async with self._turn_at(code):
            key = await self._create(code, pack(code, 0, entries), len(entries))
            return self._hold(code, key, 0, len(entries))

    async def load(self, code: str) -> tuple[History, list[bytes]] | None:
        async with self._turn_at(code):
            await self._take_back(code)
            if (found := await self._load(code)) is None:
                await self._check_not_expired(code)
                return None
            key, start, entries = found
            return self._hold(code, key, start, start + len(entries)), entries

    async def look_up(self, code: str) -> StoredRoom | None:
        if (room := await self._look_up(code)) is None:
            await self._check_not_expired(code)
        return room._replace(idle_s=0) if room and (room.node or code in self._held) else room

    async def delete(self, code: str) -> bool:
        async with self._turn_at(code):
            await self._take_back(code)
            return await self._delete(code)

    async def close(self) -> None:
        if self._closed:
            return
        while self._held:
            for history in list(self._held.values()):
                history.release()
            await self._next_attempt()
            if "commit" in self._troubles:
                logger.warning("Closing in trouble: moves that nobody was told of are dropped.")
                break
        self._closed = True
        await self._disconnect()

    def queue(self, append: Append) -> None:
        self._waiting.append(append)
        if not self._committing:
            self._committing = True
            self._loop.call_soon(self._commit_all)

    @asynccontextmanager
    async def _turn_at(self, code: str) -> AsyncIterator[None]:
        while other := self._taking.get(code):
            await other.wait()
        self._taking[code] = asyncio.Event()
        try:
            yield
        finally:
            self._taking.pop(code).set()

    async def _check_not_expired(self, code: str) -> None:
        if await self._has_expired(code):
            raise Expired("This room has expired, after going unused for too long.")

    async def _take_back(self, code: str) -> None:
        if (earlier := self._held.get(code)) and earlier.open:
            tell = earlier.on_lost
            earlier.release()
            earlier.lost = True
            _call(tell, Fenced(f"Room {code} was taken again."))
        await self._released(code)

    async def _released(self, code: str) -> None:
        while (history := self._held.get(code)) and not history.open:
            if self.trouble:
                raise Unavailable(str(self.trouble))
            await self._next_attempt()

    def _hold(self, code: str, key: int, start: int, end: int) -> HeldHistory:
        if earlier := self._held.get(code):
            self._lose(earlier)
        history = self._held[code] = HeldHistory(self, code, key, start, end)
        return history

    def _let_go(self, history: HeldHistory) -> None:
        if self._held.get(history.code) is history:
            del self._held[history.code]

    def _lose(self, history: HeldHistory) -> None:
        self._let_go(history)
        tell, history.on_lost = history.on_lost, _ignore
        history.open, history.lost = False, True
        _call(tell, Fenced(f"Room {history.code} has gone on at another node."))

    def _commit_all(self) -> None:
        group, self._waiting = self._waiting, []
        self._attempt(group, time.monotonic())

    def _attempt(self, group: list[Append], began: float) -> None:
        if not self._closed:
            self._commit(group, partial(self._attempted, group, began))

    def _attempted(
        self, group: list[Append], began: float, result: Collection[HeldHistory] | BaseException
    ) -> None:
        if self._closed:
            return
        if isinstance(result, BaseException):
            if not isinstance(result, StoreError):
                self._report("commit", Unavailable(f"The store failed: {result!r}"))
            elif time.monotonic() - began >= GRACE_S:
                self._report("commit", result)
            self._loop.call_later(RETRY_S, self._attempt, group, began)
        else:
            for history in result:
                self._lose(history)
            if self.trouble:
                self._report("commit", None)
            self._confirm(group)
            self._committing = bool(self._waiting)
            if self._committing:
                self._loop.call_soon(self._commit_all)
        if self._tried:
            self._tried.set()
            self._tried = None

    def _confirm(self, group: list[Append]) -> None:
        for append in group:
            if append.last:
                self._let_go(append.history)
            elif not append.history.lost:
                try:
                    append.stored()
                except Exception:
                    logger.exception("A room failed after its commit.")

    async def _next_attempt(self) -> None:
        self._tried = self._tried or asyncio.Event()
        await self._tried.wait()

    def _report(self, source: str, error: StoreError | None) -> None:
        """Note how one source of trouble fares. Play is paused while any has some."""
        if error:
            self._troubles[source] = error
        elif not self._troubles.pop(source, None):
            return
        before, self.trouble = self.trouble, next(iter(self._troubles.values()), None)
        if self.trouble and not before:
            logger.error(
                "%s Play is paused until this is put right.",
                self.trouble,
                extra={"event": "store_down"},
            )
        elif before and not self.trouble:
            logger.warning("The store works again. Play goes on.", extra={"event": "store_up"})
        else:
            return
        _call(self.on_trouble, self.trouble)


def _call(callback: Callable[..., None], argument: object) -> None:
    try:
        callback(argument)
    except Exception:
        logger.exception("A listener to the store failed.")
