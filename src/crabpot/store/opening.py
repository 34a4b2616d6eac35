"""From what `--store` says to an open store."""

from pathlib import Path

from crabpot.store import sqlite_disk as disk
from crabpot.store.contract import Store, Unusable
from crabpot.store.sqlite import SqliteStore


async def open_store(where: str | Path) -> Store:
    """Open a SQLite file by its path, or a cluster's database by its postgresql:// URL."""
    scheme, is_url, _ = str(where).partition("://")
    if not is_url:
        return await SqliteStore.open(store_file(where))
    if scheme not in ("postgresql", "postgres"):
        raise Unusable(f"A store is a file's path or a postgresql:// URL, not a {scheme}:// URL.")
    try:
        from crabpot.store.postgres import PostgresStore
    except ModuleNotFoundError as missing:
        if missing.name != "asyncpg":
            raise
        raise Unusable(
            "A PostgreSQL store needs the extra crabpot[postgres]. "
            'Install it from crabpot\'s folder with: pip install ".[postgres]"'
        ) from None
    return await PostgresStore.open(str(where))


def store_file(where: str | Path) -> Path:
    path = disk.full_path(where)
    try:
        is_folder = path.is_dir()
    except OSError as error:
        raise disk.explain(error, path) from None
    if is_folder:
        raise Unusable(f"The store {path} is a folder. Name a file, such as {path / 'crabpot.db'}.")
    return path
