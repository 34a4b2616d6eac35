"""What people and cleaners do to a store's files while it is in use."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from crabpot.store import backups, sqlite, sqlite_disk
from crabpot.store.contract import Unusable
from tests.store.appending import append, entries_of

NOBODY = 65534


@pytest.fixture(autouse=True)
def looks_by_hand(monkeypatch):
    monkeypatch.setattr(sqlite, "LOOK_S", 3600)
    monkeypatch.setattr(sqlite_disk, "LOCK_WAIT_S", 0.01)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "store" / "crabs.db"


@pytest.fixture
def after_a_crash(opened, path, tmp_path):
    """The room as a new server would find it, given only the files that match."""

    async def entries(pattern="*"):
        folder = Path(tempfile.mkdtemp(dir=tmp_path))
        for file in path.parent.glob(pattern):
            shutil.copy(file, folder)
        return await entries_of(await opened(folder / path.name), "CRAB")

    return entries


@pytest.mark.parametrize("pattern", ["*.db", "*-wal", "*-shm", "*", "the folder"])
async def test_what_is_deleted_is_written_again(opened, path, after_a_crash, caplog, pattern):
    store = await opened(path)
    history = await store.create("CRAB", [b"opened"])
    for file in path.parent.glob(pattern):
        file.unlink()
    if pattern == "the folder":
        shutil.rmtree(path.parent)
    await append(history, b"unnoticed")
    await store.look_after()
    await append(history, b"later")
    assert store.trouble is None
    assert "deleted while in use" in caplog.text
    assert path.stat().st_mode & 0o077 == 0
    assert await after_a_crash() == [b"opened", b"unnoticed", b"later"]


async def test_a_store_deleted_just_before_the_end_is_written_again(opened, path):
    store = await opened(path)
    await store.create("CRAB", [b"opened"])
    path.unlink()
    await store.close()
    assert await entries_of(await opened(path), "CRAB") == [b"opened"]


async def test_a_moved_store_is_whole_and_play_waits_until_it_is_back(opened, path, tmp_path):
    store = await opened(path)
    history = await store.create("CRAB", [b"opened"])
    moved = path.rename(tmp_path / "moved.db")
    await append(history, b"unnoticed")
    await store.look_after()
    assert "has been moved" in str(store.trouble)
    copy = shutil.copy(moved, tmp_path / "copy.db")
    assert await entries_of(await opened(copy), "CRAB") == [b"opened", b"unnoticed"]
    moved.rename(path)
    await store.look_after()
    assert store.trouble is None


async def test_a_backup_put_in_its_place_is_not_spoiled(opened, path, tmp_path):
    store = await opened(path)
    history = await store.create("CRAB", [b"opened"])
    backups.back_up(path, tmp_path / "backup.db")
    await append(history, b"move")
    (tmp_path / "backup.db").replace(path)
    await store.look_after()
    assert "has taken the place" in str(store.trouble)
    await store.close()
    assert await entries_of(await opened(path), "CRAB") == [b"opened"]


async def test_deleting_the_lock_lets_no_second_server_in(opened, path):
    store, lock = await opened(path), sqlite_disk.beside(path, "-lock")
    lock.unlink()
    for _ in range(2):
        with pytest.raises(Unusable, match="Another crabpot"):
            await opened(path)
        await store.look_after()
    assert store.trouble is None
    assert list(path.parent.glob("*-lock")) == [lock]


async def test_a_row_that_another_wrote_does_not_stop_play_for_good(opened, path):
    store = await opened(path)
    history = await store.create("CRAB", [b"opened"])
    with closing(sqlite3.connect(path)) as other, other:
        other.execute("INSERT INTO appends VALUES (2, 99, 0, x'00')")
    stored = append(history, b"move")
    await store.look_after()
    await stored
    assert await entries_of(store, "CRAB") == [b"opened", b"move"]


async def test_once_it_is_quiet_the_file_alone_holds_everything(opened, path, after_a_crash):
    store = await opened(path)
    await append(await store.create("CRAB", [b"opened"]), b"move")
    wal = Path(f"{path}-wal")
    await store.look_after()
    assert os.lstat(wal).st_size > 0
    await store.look_after()
    assert os.lstat(wal).st_size == 0
    assert await after_a_crash("*.db") == [b"opened", b"move"]


@contextmanager
def not_as_root():
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


def make_read_only(file):
    file.touch()
    file.chmod(0o400)


@pytest.mark.parametrize("ending", ["", "-shm", "-lock"])
async def test_a_read_only_file_is_named_and_nothing_is_left_beside_it(opened, ending):
    with not_as_root(), tempfile.TemporaryDirectory() as folder:
        path, barred = Path(folder, "crabs.db"), Path(folder, f"crabs.db{ending}")
        await (await opened(path)).close()
        make_read_only(barred)
        before = set(path.parent.iterdir())
        with pytest.raises(Unusable, match=f"may not write to {barred}\\. "):
            await opened(path)
        assert set(path.parent.iterdir()) == before
