"""The store of a single server: one SQLite file, worked by one thread."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from crabpot.store.checksums import unpack_history
from crabpot.store.contract import Lifetimes, StoredRoom, StoreError, Unavailable
from crabpot.store.grouping import Append, Committed, GroupingStore
from crabpot.store.sqlite_disk import explain
from crabpot.store.sqlite_file import SqliteFile

LOOK_S = 1.0  # between looks at the files; a look that finds nothing new written counts as quiet

T = TypeVar("T")


class _Worker:
    """Runs jobs in turn on a thread. An executor's locks and futures cost twice as much."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[tuple[Callable[[], object], Callable[[Any], None]] | None]
        self._jobs = SimpleQueue()
        self._stopped = False
        threading.Thread(target=self._work, name="store", daemon=True).start()

    def submit(self, job: Callable[[], T], done: Callable[[T | Exception], None]) -> None:
        """`done` is called on the event loop, with what the job returned or raised."""
        self._jobs.put((job, done))

    def do(self, job: Callable[[], T]) -> asyncio.Future[T]:
        if self._stopped:
            raise Unavailable("The store is closed.")
        answer: asyncio.Future[T] = self._loop.create_future()
        self.submit(job, partial(_settle, answer))
        return answer

    def stop(self) -> None:
        self._stopped = True
        self._jobs.put(None)

    def _work(self) -> None:
        while waiting := self._jobs.get():
            self._run(*waiting)
            del waiting

    def _run(self, job: Callable[[], object], done: Callable[[Any], None]) -> None:
        try:
            result = job()
        except (sqlite3.Error, OSError) as error:
            result = explain(error, self._path)
        except Exception as error:
            result = error
        self._loop.call_soon_threadsafe(done, result)


def _settle(answer: asyncio.Future[T], result: T | Exception) -> None:
    if answer.cancelled():
        return
    if isinstance(result, Exception):
        answer.set_exception(result)
    else:
        answer.set_result(result)


class SqliteStore(GroupingStore):
    def __init__(self, worker: _Worker, file: SqliteFile) -> None:
        super().__init__()
        self._worker = worker
        self._file = file
        self._looking = asyncio.create_task(self._keep_looking(), name="store files")

    @classmethod
    async def open(cls, path: Path) -> Self:
        worker = _Worker(path)
        try:
            return cls(worker, await worker.do(lambda: SqliteFile(path)))
        except BaseException:
            worker.stop()
            raise

    async def look_after(self) -> None:
        """Finds the trouble that no commit would, or none would until somebody moves."""
        try:
            await self._worker.do(self._file.look_after)
        except StoreError as error:
            self._report("files", error)
        else:
            self._report("files", None)

    async def rooms(self) -> list[StoredRoom]:
        return await self._worker.do(self._file.rooms)

    async def record(self, record_id: str) -> bytes | None:
        return await self._worker.do(lambda: self._file.record(record_id))

    async def expire(self, lifetimes: Lifetimes) -> int:
        while await self._worker.do(lambda: self._file.expire_records(lifetimes.record)):
            pass
        expired = 0
        while some := await self._expire_some(lifetimes):
            expired += some
        return expired

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(LOOK_S)
            await self.look_after()

    def _expire_some(self, lifetimes: Lifetimes) -> asyncio.Future[int]:
        spared = {*self._held, *self._taking}
        return self._worker.do(lambda: self._file.expire_rooms(lifetimes, spared))

    def _commit(self, group: list[Append], done: Committed) -> None:
        # The lock on the file leaves nobody to be fenced off by.
        self._worker.submit(partial(self._file.commit, group), lambda error: done(error or ()))

    async def _create(self, code: str, packed: bytes, length: int) -> int:
        return await self._worker.do(lambda: self._file.create(code, packed))

    async def _load(self, code: str) -> tuple[int, int, list[bytes]] | None:
        if (found := await self._worker.do(lambda: self._file.find(code))) is None:
            return None
        room, row = found
        stretches = []
        while row:  # a job each, so that other rooms' commits get in between
            row, appends = await self._worker.do(partial(self._file.read, code, room, row))
            stretches.append(appends)
        entries = unpack_history(code, list(chain.from_iterable(reversed(stretches))))
        await self._worker.do(lambda: self._file.hold(*found))
        return room, 0, entries

    async def _look_up(self, code: str) -> StoredRoom | None:
        return await self._worker.do(lambda: self._file.look_up(code))

    async def _has_expired(self, code: str) -> bool:
        return await self._worker.do(lambda: self._file.has_expired(code))

    async def _delete(self, code: str) -> bool:
        return await self._worker.do(lambda: self._file.delete(code))

    async def _disconnect(self) -> None:
        self._looking.cancel()
        closed = self._worker.do(self._file.close)
        self._worker.stop()
        await closed
