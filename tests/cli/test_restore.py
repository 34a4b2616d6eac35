import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from crabpot.cli import app
from harness.serving import Guest, ServerProcess, serving
from tests.store.test_sqlite_connection import NOBODY, not_as_root


def crabpot(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


async def names_in(store, code):
    async with serving(None, store=store) as server:
        screen = await Guest.join(server, code, screen=True)
        return [player["name"] for player in screen.view["players"]]


async def test_a_backup_goes_back_only_once_the_server_is_gone_and_no_wal_undoes_it(tmp_path):
    backup = tmp_path / "backup.db"
    with ServerProcess(tmp_path / "data") as server:
        code, store = await server.create_room(), ("--store", server.store)
        await Guest.join(server, code, name="Ana")
        assert crabpot("backup", backup, *store)[0] == 0
        status, said = crabpot("restore", backup, *store)
        assert (status, "A server is using the store" in said) == (1, True)
        await Guest.join(server, code, name="Ben")
    assert server.store.with_name("crabpot.db-wal").stat().st_size  # it was killed

    status, said = crabpot("restore", backup, *store)
    assert (status, server.store.stat().st_mode & 0o077) == (0, 0)
    assert await names_in(server.store, code) == ["Ana"]
    replaced = said.rpartition("is kept as ")[2].removesuffix(".\n")
    assert await names_in(replaced, code) == ["Ana", "Ben"]


@pytest.fixture
async def backup(tmp_path):
    """A store with Ana in a room, and the room's code."""
    async with serving(None, store=tmp_path / "backup.db") as server:
        await Guest.join(server, code := await server.create_room(), name="Ana")
    return tmp_path / "backup.db", code


@pytest.mark.parametrize("before", [None, b"ruined" * 1000], ids=["no store", "a ruined one"])
async def test_the_store_need_not_be_sound_or_there(tmp_path, backup, before):
    (file, code), store = backup, tmp_path / "new machine" / "crabpot.db"
    if before:
        store.parent.mkdir()
        store.write_bytes(before)
    assert crabpot("restore", file, "--store", store)[0] == 0
    assert await names_in(store, code) == ["Ana"]


def test_what_is_no_sound_backup_changes_nothing(tmp_path, backup):
    store, _ = backup
    sound = store.read_bytes()
    (tmp_path / "cut.db").write_bytes(sound[: len(sound) // 2])
    (tmp_path / "empty.db").touch()
    (tmp_path / "notes.txt").write_text("My recipes for crab.\n" * 100)
    (tmp_path / "newer.db").write_bytes(sound)
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer:
        newer.execute("PRAGMA user_version = 99")
    for name, why in {
        "typo.db": "There is no backup",
        "backup.db": "is the store itself",
        "cut.db": "malformed",
        "empty.db": "is not a crabpot store",
        "notes.txt": "not a database",
        "newer.db": "from a newer crabpot",
    }.items():
        status, said = crabpot("restore", tmp_path / name, "--store", store)
        assert status == 1 and why in said
        assert store.read_bytes() == sound


def test_a_store_that_root_restores_belongs_to_the_user_who_serves_it(tmp_path, backup):
    (folder := tmp_path / "state").mkdir()
    os.chown(folder, user := os.geteuid() or NOBODY, -1)
    assert crabpot("restore", backup[0], "--store", folder / "crabpot.db")[0] == 0
    assert {file.stat().st_uid for file in folder.iterdir()} == {user}


def test_a_folder_that_may_not_be_entered_is_named():
    """As the systemd recipe's is, to anybody who forgets sudo."""
    with not_as_root(), tempfile.TemporaryDirectory() as folder:
        (barred := Path(folder, "barred")).mkdir(0o000)
        (mine := Path(folder, "mine.db")).touch()
        for command in "backup", "restore":
            for file, store in (barred / "a.db", mine), (mine, barred / "a.db"):
                status, said = crabpot(command, file, "--store", store)
                assert (status, str(barred) in said, "Permission denied" in said) == (1, True, True)


def test_a_name_may_begin_with_a_tilde(tmp_path, backup, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert crabpot("backup", "~monday.db", "--store", backup[0])[0] == 0
    assert crabpot("restore", "~monday.db", "--store", "~new.db")[0] == 0
    assert (tmp_path / "~new.db").is_file()
