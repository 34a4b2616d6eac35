"""The store of a cluster. The database decides who owns a room, and fences off anybody else.

Safety rests on the claims alone. Leases only decide when a room may be taken over.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Collection, Set
from contextlib import suppress
from datetime import datetime
from typing import Self

from crabpot.store import formats
from crabpot.store.checksums import damaged_history, unpack_history, unpack_record
from crabpot.store.contract import (
    MAX_EXPIRED_CODES,
    CodeTaken,
    History,
    Lifetimes,
    OwnedElsewhere,
    StoredRoom,
    StoreError,
    Unavailable,
    Unusable,
)
from crabpot.store.grouping import GRACE_S, Append, Committed, GroupingStore, HeldHistory
from crabpot.store.postgres_connection import Session
from crabpot.store.postgres_url import Database, read_url

BEAT_S = 0.25
LEASE_S = 2.0  # a node that is silent for so long may lose its rooms
STUMBLE_S = 1.25  # after such a gap a node checks its rooms, and for a lease judges nobody
BEAT_PATIENCE_S = 2.0
PATIENCE_S = 5.0
OPENING_PATIENCE_S = 30.0
EXPIRED_AT_ONCE = 100

_LAPSED = f"now() - interval '{LEASE_S} s'"

_BEAT = f"""
    INSERT INTO crabpot.nodes AS n VALUES ($1, $2, now(), now())
    ON CONFLICT (id) DO UPDATE SET
        address = $2,
        seen = clock_timestamp(),
        steady_since = CASE WHEN n.seen < clock_timestamp() - interval '{STUMBLE_S} s'
            THEN clock_timestamp() ELSE n.steady_since END
    RETURNING steady_since, steady_since < {_LAPSED} AS steady,
        ARRAY(SELECT id FROM crabpot.nodes WHERE seen >= {_LAPSED} AND id <> $1),
        (SELECT format FROM crabpot.cluster)"""

# After the database was away every lease has lapsed. So a node counts as dead only if another
# has been heard throughout its silence. The lock orders this against the node's next beat.
_TAKE = f"""
    WITH dead AS (
        SELECT id FROM crabpot.nodes
        WHERE id = (SELECT owner FROM crabpot.rooms WHERE code = $1) AND seen < {_LAPSED}
            AND EXISTS (
                SELECT FROM crabpot.nodes
                WHERE steady_since < {_LAPSED} AND seen >= now() - interval '{STUMBLE_S} s')
        FOR SHARE)
    UPDATE crabpot.rooms SET owner = $2, claim = $3, touched = now()
    WHERE code = $1 AND (owner IS NULL OR owner = $2 OR owner IN (SELECT id FROM dead))
    RETURNING claim, length"""

# A commit whose answer was lost is sent again, and then finds the history at its end already.
_COMMIT = """
    WITH moved AS (
        UPDATE crabpot.rooms r
        SET length = w.after, touched = now(), used = r.used OR w.after > w.before,
            owner = CASE WHEN NOT w.leaving THEN r.owner END
        FROM unnest($1::text[], $2::bigint[], $3::int[], $4::int[], $5::bool[])
            AS w (code, claim, before, after, leaving)
        WHERE r.code = w.code AND r.claim = w.claim AND r.length IN (w.before, w.after)
        RETURNING r.code, r.claim),
    replaced AS (
        DELETE FROM crabpot.appends a
        USING unnest($12::bigint[], $13::int[]) AS s (claim, start) JOIN moved USING (claim)
        WHERE a.code = moved.code AND a.position < s.start),
    appended AS (
        INSERT INTO crabpot.appends
        SELECT code, position, packed
        FROM unnest($6::bigint[], $7::int[], $8::bytea[]) AS a (claim, position, packed)
            JOIN moved USING (claim)
        ON CONFLICT DO NOTHING),
    recorded AS (
        INSERT INTO crabpot.records
        SELECT id, now(), packed
        FROM unnest($9::bigint[], $10::text[], $11::bytea[]) AS g (claim, id, packed)
            JOIN moved USING (claim)
        ON CONFLICT DO NOTHING)
    SELECT ARRAY(SELECT claim FROM moved)"""

_CREATE = """
    WITH made AS (
        INSERT INTO crabpot.rooms SELECT $1, $2, $5, $3, now()
        WHERE NOT EXISTS (SELECT FROM crabpot.expired WHERE code = $1)
        ON CONFLICT DO NOTHING RETURNING code, claim),
    begun AS (INSERT INTO crabpot.appends SELECT code, 0, $4 FROM made WHERE $3 > 0)
    SELECT claim FROM made"""

_ROOMS = f"""
    SELECT code, extract(epoch FROM now() - touched)::float, used, address
    FROM crabpot.rooms LEFT JOIN crabpot.nodes ON id = owner AND id <> $1 AND seen >= {_LAPSED}"""

_EXPIRE_ROOMS = f"""
    WITH gone AS (
        DELETE FROM crabpot.rooms WHERE code IN (
            SELECT code FROM crabpot.rooms
            WHERE extract(epoch FROM now() - touched) >= CASE WHEN used THEN $1::float ELSE $2 END
                AND code <> ALL ($3::text[])
                AND NOT EXISTS (
                    SELECT FROM crabpot.nodes WHERE id = owner AND id <> $4 AND seen >= {_LAPSED})
            LIMIT {EXPIRED_AT_ONCE} FOR UPDATE SKIP LOCKED)
        RETURNING code, used),
    noted AS (INSERT INTO crabpot.expired SELECT code, used, now() FROM gone ON CONFLICT DO NOTHING)
    SELECT code FROM gone"""

_FORGET_CODES = """
    DELETE FROM crabpot.expired WHERE code IN (
        SELECT code FROM crabpot.expired ORDER BY used DESC, at DESC OFFSET $1)"""

_EXPIRE_RECORDS = f"""
    DELETE FROM crabpot.records WHERE id IN (
        SELECT id FROM crabpot.records WHERE made <= now() - make_interval(secs => $1)
        LIMIT {EXPIRED_AT_ONCE} FOR UPDATE SKIP LOCKED)
    RETURNING id"""

_FORGET_NODES = """
    DELETE FROM crabpot.nodes n WHERE seen < now() - interval '1 day'
        AND NOT EXISTS (SELECT FROM crabpot.rooms WHERE owner = n.id)"""


class PostgresStore(GroupingStore):
    def __init__(self, database: Database, secret: bytes) -> None:
        super().__init__()
        self.secret = secret
        self.node = _new_id()  # a restarted node is a new node
        self.on_beat: Callable[[Set[int]], None] = lambda _: None
        self._address = ""
        self._steady_since: datetime | None = None
        self._commits = Session(database, PATIENCE_S)
        self._questions = Session(database, PATIENCE_S)
        self._leases = Session(database, BEAT_PATIENCE_S, durable=False)
        self._writing: asyncio.Task[Collection[HeldHistory]] | None = None
        self._renewing = asyncio.create_task(self._keep_beating(), name="store lease")

    @classmethod
    async def open(cls, url: str) -> Self:
        database = read_url(url)
        session = Session(database, OPENING_PATIENCE_S)
        try:
            store = cls(database, await _migrate(session))
        finally:
            session.close()
        try:
            await store.beat()
        except BaseException:
            await store.close()
            raise
        return store

    async def rooms(self) -> list[StoredRoom]:
        found = await self._questions.rows(f"{_ROOMS} ORDER BY touched DESC", self.node)
        return [StoredRoom(*row) for row in found]

    async def record(self, record_id: str) -> bytes | None:
        if "\0" in record_id:  # which PostgreSQL would call an error
            return None
        found = await self._questions.rows(
            "SELECT packed FROM crabpot.records WHERE id = $1", record_id
        )
        return unpack_record(record_id, found[0][0]) if found else None

    async def expire(self, lifetimes: Lifetimes) -> int:
        while await self._questions.rows(_EXPIRE_RECORDS, lifetimes.record):
            pass
        expired = 0
        while some := await self._questions.rows(
            _EXPIRE_ROOMS,
            lifetimes.used_room,
            lifetimes.unused_room,
            [*self._held, *self._taking],
            self.node,
        ):
            expired += len(some)
        if expired:
            await self._questions.rows(_FORGET_CODES, MAX_EXPIRED_CODES)
        await self._questions.rows(_FORGET_NODES)
        return expired

    async def hand_back(self, history: History) -> None:
        history.release()
        await self._released(history.code)

    async def own_ip(self) -> str | None:
        ((address,),) = await self._questions.rows("SELECT host(inet_client_addr())")
        return str(address) if address else None

    async def advertise(self, address: str) -> None:
        self._address = address
        await self.beat()

    async def beat(self) -> None:
        """Renew this node's lease and its address, and learn who else is alive."""
        ((since, steady, peers, found),) = await self._leases.rows(_BEAT, self.node, self._address)
        if found > len(formats.POSTGRES):
            raise Unusable(
                f"A newer crabpot has moved the store to format {found}. Upgrade this node."
            )
        if since != self._steady_since:
            await self._drop_lost_rooms()
            self._steady_since = since
        if steady:  # just after an outage, a node that is missing may only be slower to return
            self.on_beat(set(peers))

    async def _keep_beating(self) -> None:
        well_at = time.monotonic()
        while True:
            await asyncio.sleep(BEAT_S)
            try:
                await self.beat()
            except StoreError as error:
                if time.monotonic() - well_at >= GRACE_S:
                    self._report("beat", error)
            else:
                well_at = time.monotonic()
                self._report("beat", None)

    async def _drop_lost_rooms(self) -> None:
        held = list(self._held.values())
        rows = await self._leases.rows(
            "SELECT claim FROM crabpot.rooms WHERE owner = $1", self.node
        )
        claims = {claim for (claim,) in rows}
        for history in held:
            if history.open and history.key not in claims:
                self._lose(history)

    def _commit(self, group: list[Append], done: Committed) -> None:
        def end(task: asyncio.Task[Collection[HeldHistory]]) -> None:
            if not task.cancelled():
                done(task.exception() or task.result())

        self._writing = asyncio.create_task(self._write(group))
        self._writing.add_done_callback(end)

    async def _write(self, group: list[Append]) -> Collection[HeldHistory]:
        first: dict[HeldHistory, Append] = {}
        last: dict[HeldHistory, Append] = {}
        for append in group:
            first.setdefault(append.history, append)
            last[append.history] = append
        starts = {a.history.key: a.position for a in group if a.is_snapshot}
        appends = [
            (a.history.key, a.position, a.packed)
            for a in group
            if a.packed and a.position >= starts.get(a.history.key, 0)
        ]
        records = [(a.history.key, *record) for a in group for record in a.records]
        rooms = [
            (history.code, history.key, first[history].position, a.end, a.last)
            for history, a in last.items()
        ]
        ((moved,),) = await self._commits.rows(
            _COMMIT,
            *_columns(rooms, 5),
            *_columns(appends, 3),
            *_columns(records, 3),
            *_columns(starts.items(), 2),
        )
        claims = set(moved)
        return [history for history in last if history.key not in claims]

    async def _create(self, code: str, packed: bytes, length: int) -> int:
        made = await self._questions.rows(_CREATE, code, self.node, length, packed, _new_id())
        if not made:
            raise CodeTaken(f"There is a room {code} already.")
        return int(made[0]["claim"])

    async def _load(self, code: str) -> tuple[int, int, list[bytes]] | None:
        if (taken := await self._take(code)) is None:
            return None
        claim, length = taken
        entries = await self._read(code, length)
        return claim, length - len(entries), entries

    async def _look_up(self, code: str) -> StoredRoom | None:
        found = await self._questions.rows(f"{_ROOMS} WHERE code = $2", self.node, code)
        return StoredRoom(*found[0]) if found else None

    async def _has_expired(self, code: str) -> bool:
        return bool(await self._questions.rows("SELECT FROM crabpot.expired WHERE code = $1", code))

    async def _delete(self, code: str) -> bool:
        if taken := await self._take(code):
            await self._questions.rows(
                "DELETE FROM crabpot.rooms WHERE code = $1 AND claim = $2", code, taken[0]
            )
        return bool(taken)

    async def _take(self, code: str) -> tuple[int, int] | None:
        """The new claim on a room, and how many entries it was ever given."""
        for _ in range(3):  # its owner may give it up between the two questions
            if taken := await self._questions.rows(_TAKE, code, self.node, _new_id()):
                claim, length = taken[0]
                return claim, length
            found = await self._questions.rows(
                """SELECT id, address FROM crabpot.rooms LEFT JOIN crabpot.nodes ON id = owner
                WHERE code = $1""",
                code,
            )
            if not found:
                return None
            if found[0]["id"] is not None:
                raise OwnedElsewhere(code, *found[0])
        raise Unavailable(f"Room {code} keeps changing hands.")

    async def _read(self, code: str, length: int) -> list[bytes]:
        # Not part of the taking: that statement may not see the last owner's last commit.
        appends = await self._questions.rows(
            """SELECT position, packed FROM crabpot.appends
            WHERE code = $1 AND position < $2 ORDER BY position""",
            code,
            length,
        )
        entries = unpack_history(code, [packed for _, packed in appends])
        if len(entries) != length - (appends[0]["position"] if appends else 0):
            raise damaged_history(code)
        return entries

    async def _disconnect(self) -> None:
        for task in filter(None, (self._renewing, self._writing)):
            task.cancel()
            await asyncio.wait([task])
        if not self.trouble:
            with suppress(StoreError):
                await self._leases.rows(
                    "UPDATE crabpot.nodes SET seen = '-infinity' WHERE id = $1", self.node
                )
        for session in self._commits, self._questions, self._leases:
            session.close()


def _new_id() -> int:
    """Random, since a sequence repeats itself when a database is put back to a backup."""
    return secrets.randbits(63)


def _columns(rows: Collection[tuple[object, ...]], width: int) -> list[tuple[object, ...]]:
    return list(zip(*rows, strict=True)) or [()] * width


async def _migrate(session: Session) -> bytes:
    """Bring the database up to date, and read the cluster's secret."""
    async with session.connection() as db, db.transaction():
        # A node that freezes in here must not keep the others out.
        await db.execute("SET LOCAL idle_in_transaction_session_timeout = '10s'")
        await db.execute("SELECT pg_advisory_xact_lock(hashtext('crabpot.format'))")
        begun = await db.fetchval("SELECT to_regclass('crabpot.cluster') IS NOT NULL")
        found = await db.fetchval("SELECT format FROM crabpot.cluster") if begun else 0
        if statements := formats.statements_after(found, formats.POSTGRES, "in PostgreSQL"):
            for statement in statements:
                await db.execute(statement)
            await db.execute("UPDATE crabpot.cluster SET format = $1", len(formats.POSTGRES))
        return bytes(await db.fetchval("SELECT secret FROM crabpot.cluster"))
