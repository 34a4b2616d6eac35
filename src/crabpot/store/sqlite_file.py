"""What is asked of a SQLite store. Everything here blocks, and runs on the store's one thread.

Python gives up the GIL for each statement and each row, and a busy event loop is slow to hand
it back. So a commit is one statement, and a stretch of history is read as one row.
"""

import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from crabpot.store.checksums import damaged_history, unpack_record
from crabpot.store.contract import MAX_EXPIRED_CODES, CodeTaken, Damaged, Lifetimes, StoredRoom
from crabpot.store.grouping import Append
from crabpot.store.sqlite_connection import Connection
from crabpot.store.sqlite_disk import explain

ROWS_A_STATEMENT = 64
CATCH_UP_ROWS = 10_000  # bounds the rows that a load must scan for its room's head
EXPIRED_AT_ONCE = 10  # commits wait meanwhile
ROWS_READ_AT_ONCE = 2000  # likewise

_INSERT = [
    "INSERT INTO appends VALUES " + ",".join(["(?,?,?,?)"] * rows)
    for rows in range(ROWS_A_STATEMENT + 1)
]
_CHAIN = """
    WITH RECURSIVE chain AS (
        SELECT * FROM appends WHERE id = :head AND room = :room
        UNION ALL
        SELECT a.* FROM appends a JOIN chain ON a.id = chain.previous
        WHERE a.room = :room AND a.id < chain.id
        LIMIT :most)
"""
_READ = f"""{_CHAIN} SELECT (SELECT previous FROM chain ORDER BY id LIMIT 1),
    group_concat(hex(packed)) FROM (SELECT packed FROM chain ORDER BY id)"""
_NOTE_EXPIRED = "REPLACE INTO expired SELECT code, used, ? FROM rooms WHERE id = ?"


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._heads: dict[int, int] = {}  # of the rooms that are held
        self._connection = Connection(path)
        try:
            self._find_the_end()
        except BaseException:
            self._connection.close()
            raise
        self._try_to_catch_up()

    @property
    def _db(self) -> sqlite3.Connection:
        return self._connection.db

    def look_after(self) -> None:
        self._connection.look_after()
        self._find_the_end()  # in case another program has written, lock or no lock

    def close(self) -> None:
        self._try_to_catch_up()
        self._connection.close()

    def _find_the_end(self) -> None:
        self._last_id: int = self._value(
            "SELECT max(id, coalesce((SELECT max(id) FROM appends), 0)) FROM caught_up"
        )

    def commit(self, group: list[Append]) -> None:
        heads: dict[int, int] = {}
        row = self._last_id
        values: list[int | bytes] = []
        records: list[tuple[str, bytes, float]] = []
        replaced, leaving = [], []
        for append in group:
            room = append.history.key
            if append.packed:
                row += 1
                previous = heads.get(room) or self._heads[room]
                if append.is_snapshot:
                    replaced.append((room, previous))
                values += (row, room, 0 if append.is_snapshot else previous, append.packed)
                heads[room] = row
            if append.records:
                records += ((*record, time.time()) for record in append.records)
            if append.last:
                leaving.append(room)
        most = 4 * ROWS_A_STATEMENT
        if records or replaced or leaving or len(values) > most:
            with self._transaction():
                for start in range(0, len(values), most):
                    self._insert(values[start : start + most])
                self._delete_appends(replaced)
                self._db.executemany(
                    "INSERT OR IGNORE INTO records (id, packed, made) VALUES (?, ?, ?)", records
                )
                self._touch(leaving)
        elif values:
            self._insert(values)
        self._last_id = row
        self._heads.update(heads)
        for room in leaving:
            del self._heads[room]
        if row >= self._catch_up_at:
            self._try_to_catch_up()

    def create(self, code: str, packed: bytes) -> int:
        row = self._last_id + 1
        with self._transaction():
            made = self._db.execute(
                "INSERT OR IGNORE INTO rooms (code, head, touched) VALUES (?, ?, ?)",
                (code, row, time.time()),
            )
            if not made.rowcount or self.has_expired(code) or (room := made.lastrowid) is None:
                raise CodeTaken(f"There is a room {code} already.")
            self._insert([row, room, 0, packed])
        self._last_id = self._heads[room] = row
        return room

    def find(self, code: str) -> tuple[int, int] | None:
        """A room's key and its last row."""
        found: tuple[int, int] | None = self._db.execute(
            """SELECT id, coalesce((
                SELECT max(id) FROM appends
                WHERE id > (SELECT id FROM caught_up) AND +room = rooms.id), head)
            FROM rooms WHERE code = ?""",
            (code,),
        ).fetchone()
        return found

    def read(self, code: str, room: int, last: int) -> tuple[int, list[bytes]]:
        """Some of a room's rows up to `last`, and the row before them, which is 0 at the start."""
        try:
            before, appends = self._db.execute(
                _READ, {"room": room, "head": last, "most": ROWS_READ_AT_ONCE}
            ).fetchone()
        except sqlite3.DatabaseError as error:
            if not isinstance(explain(error, self._path), Damaged):
                raise
            appends = None
        if appends is None or not isinstance(before, int) or before >= last:
            raise damaged_history(code)
        return before, list(map(bytes.fromhex, appends.split(",")))

    def hold(self, room: int, head: int) -> None:
        self._heads[room] = head
        with suppress(sqlite3.Error):  # a room can still be read from a full disk
            self._touch([room])

    def look_up(self, code: str) -> StoredRoom | None:
        if not (found := self.find(code)):
            return None
        head, touched, used = self._db.execute(
            "SELECT head, touched, used FROM rooms WHERE code = ?", (code,)
        ).fetchone()
        return StoredRoom(code, time.time() - touched, bool(used) or found[1] != head)

    def rooms(self) -> list[StoredRoom]:
        self._try_to_catch_up()
        now = time.time()
        found = self._db.execute("SELECT code, touched, used FROM rooms ORDER BY touched DESC")
        return [StoredRoom(code, now - touched, bool(used)) for code, touched, used in found]

    def delete(self, code: str) -> bool:
        if found := self.find(code):
            self._delete([found], expired=False)
        return bool(found)

    def has_expired(self, code: str) -> bool:
        return bool(self._value("SELECT count(*) FROM expired WHERE code = ?", code))

    def record(self, record_id: str) -> bytes | None:
        found = self._db.execute(
            "SELECT CAST(packed AS BLOB) FROM records WHERE id = ?", (record_id,)
        ).fetchone()
        return unpack_record(record_id, found[0]) if found else None

    def expire_records(self, after_s: float) -> int:
        return self._db.execute(
            "DELETE FROM records WHERE id IN (SELECT id FROM records WHERE made <= ? LIMIT ?)",
            (time.time() - after_s, EXPIRED_AT_ONCE),
        ).rowcount

    def expire_rooms(self, lifetimes: Lifetimes, spared: Collection[str]) -> int:
        self._catch_up()
        idle = self._db.execute(
            """SELECT code, id, head FROM rooms
            WHERE touched <= ? - CASE WHEN used THEN ? ELSE ? END""",
            (time.time(), lifetimes.used_room, lifetimes.unused_room),
        )
        chosen = []
        with closing(idle):
            for code, room, head in idle:
                if code not in spared:
                    chosen.append((room, head))
                if len(chosen) == EXPIRED_AT_ONCE:
                    break
        if chosen:
            self._delete(chosen, expired=True)
        elif self._value("SELECT count(*) FROM expired") > MAX_EXPIRED_CODES:
            self._db.execute(
                """DELETE FROM expired WHERE code IN (
                    SELECT code FROM expired ORDER BY used DESC, at DESC LIMIT -1 OFFSET ?)""",
                (MAX_EXPIRED_CODES,),
            )
        return len(chosen)

    def _delete(self, rooms: list[tuple[int, int]], *, expired: bool) -> None:
        def delete(with_appends: list[tuple[int, int]]) -> None:
            with self._transaction():
                self._delete_appends(with_appends)
                for room, _ in rooms:
                    if expired:
                        self._db.execute(_NOTE_EXPIRED, (time.time(), room))
                    self._db.execute("DELETE FROM rooms WHERE id = ?", (room,))

        try:
            delete(with_appends=rooms)
        except sqlite3.DatabaseError as error:
            if not isinstance(explain(error, self._path), Damaged):
                raise
            # Rows on a damaged page cannot be deleted, and must not hold up the others.
            delete(with_appends=[])

    def _delete_appends(self, chains: list[tuple[int, int]]) -> None:
        """Each chain is a room's key, and the last of its rows that are to go."""
        self._db.executemany(
            _CHAIN + "DELETE FROM appends WHERE id IN (SELECT id FROM chain)",
            [{"room": room, "head": head, "most": -1} for room, head in chains],
        )

    def _touch(self, rooms: list[int]) -> None:
        """A visit is a use, even if it changes nothing."""
        self._db.executemany(
            "UPDATE rooms SET touched = ? WHERE id = ?", [(time.time(), room) for room in rooms]
        )

    def _catch_up(self) -> None:
        """Bring the rooms' heads up to the last append."""
        if self._value("SELECT id FROM caught_up") == self._last_id:
            return
        with self._transaction():
            self._db.execute(
                """REPLACE INTO rooms
                SELECT rooms.id, code, newest, ?, 1 FROM rooms JOIN (
                    SELECT room, max(id) AS newest FROM appends
                    WHERE id > (SELECT id FROM caught_up) GROUP BY room)
                ON room = rooms.id AND newest > head""",
                (time.time(),),
            )
            self._db.execute("UPDATE caught_up SET id = ?", (self._last_id,))

    def _try_to_catch_up(self) -> None:
        # Nothing is lost without it, and real trouble shows in the next commit.
        self._catch_up_at = self._last_id + CATCH_UP_ROWS
        with suppress(sqlite3.Error):
            self._catch_up()

    def _insert(self, values: list[int | bytes]) -> None:
        self._db.execute(_INSERT[len(values) // 4], values)

    def _value(self, query: str, *values: object) -> int:
        value: int = self._db.execute(query, values).fetchone()[0]
        return value

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield
