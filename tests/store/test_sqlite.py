import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from crabpot.store import grouping, sqlite, sqlite_disk, sqlite_file
from crabpot.store.contract import Damaged, Lifetimes, Unavailable, Unusable
from crabpot.store.opening import open_store
from tests.store.appending import append, entries_of, troubles_of

PAGE = 4096


@pytest.fixture(autouse=True)
def impatience(monkeypatch):
    monkeypatch.setattr(grouping, "GRACE_S", 0)
    monkeypatch.setattr(sqlite_disk, "LOCK_WAIT_S", 0.01)
    monkeypatch.setattr(sqlite, "LOOK_S", 3600)


@pytest.fixture
def pragma(monkeypatch):
    """Runs one on the store's connection to its file. Some settings are each connection's own."""
    connections, connect = {}, sqlite3.connect

    def spy(path, **options):
        connection = connect(path, **options | {"check_same_thread": False})
        connections.setdefault(Path(path).suffix, connection)
        return connection

    monkeypatch.setattr(sqlite3, "connect", spy)
    return lambda text: connections[".db"].execute(f"PRAGMA {text}").fetchone()[0]


async def test_every_commit_is_synced_to_a_write_ahead_log(opened, path, pragma):
    await opened(path)
    assert pragma("journal_mode") == "wal"
    assert pragma("synchronous") == 2


async def test_a_move_in_each_of_200_rooms_writes_only_a_few_pages(opened, path, pragma):
    store = await opened(path)
    histories = [await store.create(f"ROOM{n}", [bytes(2000)]) for n in range(200)]
    pragma("wal_checkpoint(TRUNCATE)")
    await asyncio.gather(*(append(history, bytes(50)) for history in histories))
    assert path.with_name("crabs.db-wal").stat().st_size < 10 * PAGE


async def test_the_file_and_its_folder_are_made_and_only_their_owner_may_read(opened, tmp_path):
    path = tmp_path / "new folder?" / "crabs #1.db"
    await (await opened(path)).create("CRAB", [b"hands"])
    assert path.stat().st_mode & 0o077 == 0
    assert path.with_name(f"{path.name}-wal").stat().st_mode & 0o077 == 0


async def test_a_second_server_is_kept_off_the_file_until_the_first_stops(opened, path, tmp_path):
    first = await opened(path)
    (tmp_path / "alias.db").symlink_to(path)
    for name in path, tmp_path / "alias.db":
        with pytest.raises(Unusable, match="Another crabpot is using the store"):
            await opened(name)
    await first.create("CRAB", [b"opened"])
    await first.close()
    assert await (await opened(path)).look_up("CRAB")


async def test_a_backup_can_be_taken_while_the_store_is_in_use(opened, path, tmp_path):
    await append(await (await opened(path)).create("CRAB", [b"opened"]), b"move")
    with closing(sqlite3.connect(path)) as db:
        db.execute("VACUUM INTO ?", (str(tmp_path / "backup.db"),))
    assert await entries_of(await opened(tmp_path / "backup.db"), "CRAB") == [b"opened", b"move"]


async def test_on_a_full_disk_appends_wait_and_rooms_can_still_be_read(
    opened, path, pragma, caplog
):
    store = await opened(path)
    troubles = troubles_of(store)
    (await store.create("OTHER", [b"kept"])).release()
    history = await store.create("CRAB", [b"opened"])
    await append(history)
    pragma("max_page_count = 1")
    stored = append(history, bytes(3 * PAGE), record=("game", b"{}"))
    assert "is full" in str(await troubles.get())
    assert "is full" in caplog.text
    with pytest.raises(Unavailable, match="is full"):
        await store.create("NEW", [bytes(3 * PAGE)])
    assert await entries_of(store, "OTHER") == [b"kept"]
    assert not stored.done()

    pragma("max_page_count = 1000")
    await stored
    assert troubles.get_nowait() is None
    assert await entries_of(store, "CRAB") == [b"opened", bytes(3 * PAGE)]
    assert not await store.look_up("NEW")


async def test_a_snapshot_that_fails_leaves_the_whole_history(opened, path, pragma):
    store = await opened(path)
    troubles, history = troubles_of(store), await store.create("CRAB", [b"opened"])
    await append(history, b"move")
    pragma("max_page_count = 1")
    append(history, b"snapshot", record=("game", bytes(9 * PAGE)), snapshot=True)
    assert "is full" in str(await troubles.get())
    await store.close()
    assert await entries_of(await opened(path), "CRAB") == [b"opened", b"move"]


async def test_appends_wait_while_another_program_locks_the_file(opened, path):
    store = await opened(path)
    troubles = troubles_of(store)
    history = await store.create("CRAB", [b"opened"])
    with closing(sqlite3.connect(path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        append(history, b"first")
        assert "has locked the store" in str(await troubles.get())
        stored = append(history, b"second")
    await stored
    assert store.trouble is None
    assert await entries_of(store, "CRAB") == [b"opened", b"first", b"second"]


async def test_a_short_hitch_delays_a_move_and_pauses_nobody(opened, path, monkeypatch):
    monkeypatch.setattr(grouping, "GRACE_S", 3600)
    store = await opened(path)
    troubles = troubles_of(store)
    history = await store.create("CRAB", [b"opened"])
    with closing(sqlite3.connect(path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        stored = append(history, b"move")
        for _ in range(2):  # these wait their turn behind the commit, so it has been tried
            with pytest.raises(Unavailable, match="has locked the store"):
                await store.create("NEW", [b"opened"])
        assert not stored.done()
    await stored
    assert troubles.empty()


async def test_a_move_that_follows_a_commit_waits_for_no_timer(opened, path, monkeypatch):
    history = await (await opened(path)).create("CRAB", [b"opened"])
    loop, timers = asyncio.get_running_loop(), []
    call_at = loop.call_at
    monkeypatch.setattr(loop, "call_at", lambda *a, **k: timers.append(a) or call_at(*a, **k))
    for _ in range(20):
        await append(history, b"move")
    assert timers == []


async def test_moves_are_stored_while_a_long_history_is_read(opened, path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "ROWS_READ_AT_ONCE", 3)
    store = await opened(path)
    long, other = await store.create("LONG", []), await store.create("OTHER", [])
    entries = [bytes([n]) for n in range(100)]
    await asyncio.gather(*(append(long, entry) for entry in entries))
    loading, moves = asyncio.create_task(entries_of(store, "LONG")), 0
    while not loading.done():
        await append(other, b"move")
        moves += 1
    assert loading.result() == entries
    assert moves > 10


async def test_a_store_in_trouble_still_closes_and_confirms_nothing(opened, path):
    store = await opened(path)
    history = await store.create("CRAB", [b"opened"])
    with closing(sqlite3.connect(path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        stored = append(history, b"untold")
        await store.close()
    assert not stored.done()
    assert await entries_of(await opened(path), "CRAB") == [b"opened"]


async def test_a_ruined_page_costs_only_the_rooms_on_it(opened, path):
    store = await opened(path)
    for code in "BEFORE", "RUINED", "AFTER":
        history = await store.create(code, [code.encode()])
        for position in range(1, 9):
            await append(history, f"{code}{position}".encode() * 200)
    await store.close()
    data = bytearray(path.read_bytes())
    page = data.index(b"RUINED4RUINED4") // PAGE * PAGE
    data[page : page + PAGE] = b"\xff" * PAGE
    path.write_bytes(data)

    store = await opened(path)
    with pytest.raises(Damaged):
        await store.load("RUINED")
    assert len(await entries_of(store, "BEFORE")) == 9
    await append((await store.load("AFTER"))[0], b"move")
    assert await store.expire(Lifetimes(0, 0, 0)) == 2


async def test_a_file_that_is_no_database_is_left_as_it_is(opened, path):
    path.write_text("My recipes for crab.\n" * 100)
    with pytest.raises(Damaged, match=r"crabs\.db is damaged, or is not a store"):
        await opened(path)
    assert path.read_text() == "My recipes for crab.\n" * 100


async def test_another_programs_database_is_left_as_it_is(opened, path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(Unusable, match="another program's database"):
        await opened(path)
    assert path.read_bytes() == before


async def test_a_path_that_cannot_be_a_file_is_explained(opened, path, tmp_path):
    with pytest.raises(Unusable, match="is a folder"):
        await opened(tmp_path)
    path.touch()
    with pytest.raises(Unusable, match="cannot be opened"):
        await opened(path / "below" / "a file.db")


async def test_an_unknown_kind_of_url_is_refused_without_its_password():
    with pytest.raises(Unusable, match="not a mysql:// URL") as refusal:
        await open_store("mysql://ana:hunter2@127.0.0.1/crabs")
    assert "hunter2" not in str(refusal.value)


async def test_postgres_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    for module in "postgres", "postgres_connection":
        monkeypatch.delitem(sys.modules, f"crabpot.store.{module}", raising=False)
    with pytest.raises(Unusable, match=r"crabpot\[postgres\]"):
        await open_store("postgresql://127.0.0.1/crabs")
