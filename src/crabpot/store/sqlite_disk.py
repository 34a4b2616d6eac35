"""A SQLite store as files in a folder: who may use them, whether they are still there, copies."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from crabpot.store.contract import Damaged, StoreError, Unavailable, Unusable

APPLICATION_ID = int.from_bytes(b"crab")
LOCK_WAIT_S = 0.5
SPARE_BYTES = 64 * 1024  # more than a commit needs


def full_path(typed: str | Path) -> Path:
    """Absolute, or SQLite would take a name like ":memory:" for something other than a file."""
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 (Path's fails on "~name.db")


def beside(path: Path, ending: str) -> Path:
    return Path(f"{path.resolve()}{ending}")


def identity(path: Path) -> tuple[int, int] | None:
    """What stays the same for as long as a name leads to the same file."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_dev, found.st_ino


def check_writable(path: Path) -> None:
    """SQLite would open a read-only file without a word, and leave read-only files beside it."""
    as_we_run = os.access in os.supports_effective_ids
    files = [beside(path, ending) for ending in ("", "-wal", "-shm", "-lock")]
    if barred := [
        str(each)
        for each in (files[0].parent, *files)
        if each.exists() and not os.access(each, os.W_OK, effective_ids=as_we_run)
    ]:
        raise Unusable(
            f"The store cannot be used: this user may not write to {' or '.join(barred)}. "
            "Allow that, or give another --store."
        )


def check_space(path: Path) -> None:
    """By writing, which also meets a quota. Nothing is synced, so a sleeping disk sleeps on."""
    try:
        with tempfile.TemporaryFile(dir=path.resolve().parent) as trial:
            trial.write(bytes(SPARE_BYTES))
    except OSError as error:
        raise Unavailable(
            f"The disk that holds the store {path} is full, or takes no writes ({error.strerror})."
        ) from None


def lock(path: Path) -> sqlite3.Connection:
    """Lock a file beside the store. SQLite's lock works on every system and dies with us.

    The store itself stays open to readers, for backups.
    """
    held = sqlite3.connect(beside(path, "-lock"), timeout=LOCK_WAIT_S, isolation_level=None)
    _take(held, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE", path)
    return held


def check_unused(path: Path) -> None:
    """If the lock's file is gone, a server may still run. It would have the store itself open."""
    if path.is_file() and not beside(path, "-lock").exists():
        with closing(sqlite3.connect(path, timeout=LOCK_WAIT_S)) as db:
            _take(db, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA user_version", path)


def write_copy(db: sqlite3.Connection, target: Path) -> None:
    """Whole or not at all, and readable by its owner alone."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".crabpot-") as folder:
        draft = Path(folder, target.name)
        draft.touch(0o600)
        db.execute("VACUUM INTO ?", (str(draft),))
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)


def _take(db: sqlite3.Connection, locking: str, path: Path) -> None:
    try:
        db.executescript(locking)
    except sqlite3.Error as error:
        db.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise Unusable(
            f"Another crabpot is using the store {path}. Stop it, or give this one its own "
            "--store. Servers can share only a PostgreSQL store."
        ) from None


def explain(error: sqlite3.Error | OSError, path: Path) -> StoreError:
    if isinstance(error, OSError):
        return Unusable(f"The store {path} cannot be opened: {error.strerror}.")
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return Unavailable(f"The disk that holds the store {path} is full. Free some space.")
        case sqlite3.SQLITE_IOERR:
            return Unavailable(
                f"The store {path} cannot be written or read: its disk is full or failing."
            )
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Unavailable(f"Another program has locked the store {path}. Close that program.")
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return Damaged(
                f"The store {path} is damaged, or is not a store. It is left as it is. "
                "Move it away to start afresh, or put a backup back with `crabpot restore FILE`."
            )
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            return Unusable(
                f"The store {path} cannot be opened. It must be a file, and this user must be "
                "able to write to it and to its folder."
            )
    return Unavailable(f"The store {path} failed: {error}.")
