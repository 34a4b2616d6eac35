"""Copying a SQLite store, and putting a copy back."""

import os
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from crabpot.store import formats
from crabpot.store import sqlite_disk as disk
from crabpot.store.contract import Unusable


def back_up(store: Path, target: Path) -> None:
    """Copies a store as it is at one moment, and holds up no server that is using it."""
    if not store.is_file():
        raise Unusable(f"There is no store at {store}. Name it with --store.")
    if target.exists():
        raise Unusable(f"{target} exists already. Name a new file.")
    _copy(store, target)


def restore(backup: Path, store: Path) -> Path | None:
    """Puts a backup in the store's place. Returns where the store that it replaced is kept."""
    if not backup.is_file():
        raise Unusable(f"There is no backup at {backup}.")
    if disk.identity(backup) == disk.identity(store):
        raise Unusable(f"{backup} is the store itself. Name a copy that `crabpot backup` made.")
    store = store.resolve()
    try:
        store.parent.mkdir(parents=True, exist_ok=True)
        disk.check_writable(store)
        with (
            closing(_lock(store)),
            tempfile.TemporaryDirectory(dir=store.parent, prefix=".crabpot-") as folder,
        ):
            _copy(backup, draft := Path(folder, store.name))
            _hand_over(store, draft, disk.beside(store, "-lock"))
            kept = _set_aside(store)
            draft.replace(store)
            return kept
    except (OSError, sqlite3.Error) as error:
        raise disk.explain(error, store) from None


def _lock(store: Path) -> sqlite3.Connection:
    try:
        with suppress(sqlite3.DatabaseError):  # it is damaged, which is what a backup is for
            disk.check_unused(store)
        return disk.lock(store)
    except Unusable:
        raise Unusable(f"A server is using the store {store}. Stop it, then restore.") from None


def _copy(source: Path, target: Path) -> None:
    try:
        with closing(sqlite3.connect(source)) as db:
            if db.execute("PRAGMA application_id").fetchone()[0] != disk.APPLICATION_ID:
                raise Unusable(f"{source} is not a crabpot store.")
            found = db.execute("PRAGMA user_version").fetchone()[0]
            formats.statements_after(found, formats.SQLITE, str(source))  # refuses a newer one
            disk.write_copy(db, target)  # which reads every row, and so finds a ruined page
    except OSError as error:
        raise Unusable(f"{target} cannot be written: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise Unusable(f"{source} cannot be copied: {error}.") from None


def _hand_over(store: Path, *files: Path) -> None:
    """After `sudo crabpot restore`, the user who serves the store must still be able to open it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (store if store.exists() else store.parent).stat()
        for file in files:
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _set_aside(store: Path) -> Path | None:
    """With its `-wal`, which would otherwise be played over the backup."""
    names = (f"{store}.replaced-{time.strftime('%Y-%m-%d')}-{number}" for number in count(1))
    kept = next(path for path in map(Path, names) if not path.exists())
    for ending in "", "-wal", "-shm":
        if (file := disk.beside(store, ending)).exists():
            file.rename(disk.beside(kept, ending))
    return kept if kept.exists() else None
