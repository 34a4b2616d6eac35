import asyncio

import pytest
from typer.testing import CliRunner

from crabpot.cli import app
from harness.services import free_port
from harness.serving import Guest, serving
from tests.server.http.test_owner import KEYED, room_at


@pytest.fixture(autouse=True)
def key_file(tmp_path, monkeypatch):
    monkeypatch.setattr("crabpot.cli.host_key.data_folder", lambda: tmp_path)
    return tmp_path / "host-key"


async def crabpot(*arguments):
    result = await asyncio.to_thread(
        CliRunner().invoke, app, list(map(str, arguments)), catch_exceptions=False
    )
    return result.exit_code, result.output


async def test_rooms_are_listed_and_closed_with_the_key_or_the_one_that_share_made(
    tmp_path, key_file
):
    async with serving(tmp_path, options=KEYED) as server:
        code, port = await room_at(server), ("--port", server.port)
        ana = await Guest.join(server, code, name="Ana")
        assert "--host-key KEY" in (await crabpot("rooms", *port))[1]
        assert "not this server's" in (await crabpot("rooms", *port, "--host-key", "no"))[1]
        status, listed = await crabpot("rooms", "--url", server.url, "--host-key", "open sesame")
        assert (status, listed.splitlines()[1].split()) == (0, [code, "0", "min", "1"])

        key_file.write_text("\ufeffopen sesame\r\n", "utf-8")
        assert await crabpot("close", code.lower(), *port) == (0, f"Room {code} is closed.\n")
        await ana.hear("closed", by_owner=True)
        assert await crabpot("close", code, *port) == (1, "crabpot: No room has this code.\n")


async def test_a_server_that_is_not_there_is_named():
    status, said = await crabpot("rooms", "--port", port := free_port())
    assert (status, f"No crabpot answers at http://127.0.0.1:{port}/" in said) == (1, True)


async def test_a_backup_of_a_live_store_is_private_and_can_be_played_on(tmp_path):
    copy, store = tmp_path / "Ana's copy.db", tmp_path / "crabpot.db"
    async with serving(tmp_path) as server:
        code = await server.create_room()
        ana = await Guest.join(server, code, name="Ana")
        assert (await crabpot("backup", copy, "--store", store))[0] == 0
        for target, source, why in (
            (store, store, "exists already"),
            (tmp_path / "no folder" / "copy.db", store, "cannot be written"),
            (tmp_path / "other.db", tmp_path / "typo.db", "There is no store"),
            (tmp_path / "other.db", "postgresql://127.0.0.1/crabs", "pg_dump"),
        ):
            status, said = await crabpot("backup", target, "--store", source)
            assert (bool(status), why in said) == (True, True)
    assert copy.stat().st_mode & 0o077 == 0
    async with serving(tmp_path, store=copy) as server:
        assert (await Guest.join(server, code, token=ana.token)).view["seat"] == "A1"


async def test_a_server_with_no_key_is_not_said_to_have_one(tmp_path):
    async with serving(tmp_path) as server:
        status, said = await crabpot("rooms", "--port", server.port)
    assert (status, "started with --host-key" in said, "?owner" in said) == (1, True, True)


async def test_a_server_that_took_another_port_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr("crabpot.cli.owner.DEFAULT_PORT", free_port())
    monkeypatch.setenv("CRABPOT_STORE", str(tmp_path / "crabpot.db"))
    async with serving(tmp_path, options=KEYED) as server:
        (tmp_path / "crabpot.db-address").write_text(server.url)
        assert await crabpot("rooms", "--host-key", "open sesame") == (0, "There are no rooms.\n")


async def test_a_second_start_does_not_pretend_to_have_set_a_key(tmp_path):
    again = "--no-browser", "--store", tmp_path / "crabpot.db", "--host-key"
    for options, key, status in ({}, "new", 1), (KEYED, "new", 1), (KEYED, "open sesame", 0):
        async with serving(tmp_path, options=options) as server:
            (tmp_path / "crabpot.db-address").write_text(server.url)
            ended, said = await crabpot(*again, key)
        assert (ended, "already running" in said) == (status, True)
