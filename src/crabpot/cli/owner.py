"""`crabpot rooms`, `close`, `backup` and `restore`."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote, urlsplit

import typer

from crabpot.cli.host_key import kept_key
from crabpot.cli.serve import HostKey, Store, give_up
from crabpot.server.options import DEFAULT_PORT, default_store, read_host_key
from crabpot.store import backups
from crabpot.store.contract import StoreError
from crabpot.store.sqlite_disk import full_path

PATIENCE_S = 15

Port = Annotated[
    int | None, typer.Option(envvar="CRABPOT_PORT", help="Of a server on this machine.")
]
Url = Annotated[
    str | None, typer.Option(envvar="CRABPOT_URL", help="Of any other server, or any node.")
]


def rooms(
    port: Port = None,
    url: Url = None,
    host_key: HostKey = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the server's answer.")] = False,
) -> None:
    """List a running server's rooms."""
    answer = _ask("GET", "api/rooms", port, url, host_key)
    if as_json:
        typer.echo(json.dumps(answer))
        return
    typer.echo("room    idle      connected" if answer["rooms"] else "There are no rooms.")
    for room in answer["rooms"]:
        hours, minutes = divmod(room["idle_seconds"] // 60, 60)
        idle = f"{hours} h" if hours else f"{minutes} min"
        connected = f"at {room['node']}" if room["node"] else room["connections"]
        typer.echo(f"{room['code']}  {idle:<8}  {connected}")


def close(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The room's code.")],
    port: Port = None,
    url: Url = None,
    host_key: HostKey = None,
) -> None:
    """Close a running server's room for good. Its players are told."""
    answer = _ask("DELETE", f"api/rooms/{quote(code, safe='')}", port, url, host_key)
    typer.echo(f"Room {answer['code']} is closed.")


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make.")],
    store: Store = None,
) -> None:
    """Copy a SQLite store, also while it is in use."""
    with _store_file(store, instead="pg_dump") as path:
        backups.back_up(path, full_path(file))
    typer.echo(f"Wrote {file}. It holds hidden hands, so only you may read it.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")],
    store: Store = None,
) -> None:
    """Put a backup in a SQLite store's place. Stop the server first."""
    with _store_file(store, instead="psql") as path:
        kept = backups.restore(full_path(file), path)
    typer.echo(f"Restored {path} from {file}.")
    if kept:
        typer.echo(f"The store that it replaced is kept as {kept}.")


@contextmanager
def _store_file(store: str | None, instead: str) -> Iterator[Path]:
    from crabpot.store.opening import store_file

    if store and "://" in store:
        give_up(f"This is for a SQLite file. For PostgreSQL, use {instead}.", 2)
    try:
        yield store_file(store or default_store())
    except StoreError as error:
        give_up(error, 1)
    except OSError as error:
        give_up(f"{error.filename} cannot be reached: {error.strerror}.", 1)


def _ask(method: str, path: str, port: int | None, url: str | None, key: str | None) -> Any:
    import asyncio

    import aiohttp

    from crabpot.cli.desktop import running_at

    if not url and not port:  # bare `crabpot` may have taken another port than the usual one
        url = running_at(os.environ.get("CRABPOT_STORE") or default_store())
    base = url or f"127.0.0.1:{port or DEFAULT_PORT}"
    base = (base if "://" in base else f"http://{base}").rstrip("/") + "/"
    try:
        # The key that --share made is for this machine's server, and goes to no other.
        near = urlsplit(base).hostname in ("localhost", "127.0.0.1", "::1")
        key = key or (kept_key() if near else None)
        headers = {"Authorization": f"Bearer {read_host_key(key)}"} if key else {}
    except ValueError as error:
        give_up(error, 2)

    async def ask() -> tuple[int, Any]:
        async with (
            asyncio.timeout(PATIENCE_S),
            aiohttp.request(method, base + path, headers=headers, allow_redirects=False) as answer,
        ):
            return answer.status, await answer.json()

    try:
        status, answer = asyncio.run(ask())
    except (aiohttp.ClientError, TimeoutError, ValueError):
        give_up(f"No crabpot answers at {base}. Say where it is with --port or --url.", 1)
    if status == HTTPStatus.FORBIDDEN and answer.get("error") == "host_key":
        give_up(f"{answer['detail']} On its own machine, open {base}?owner instead.", 1)
    if status == HTTPStatus.UNAUTHORIZED and not key:
        give_up("This needs the key that the server was given: --host-key KEY", 1)
    if status != HTTPStatus.OK:
        give_up(answer.get("detail", "The server refused."), 1)
    return answer
