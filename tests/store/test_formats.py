"""Stores that earlier releases wrote. Every later release must play on from them."""

import json
import shutil
from base64 import b64decode
from pathlib import Path

import pytest

from crabpot.messages.commands import End, Join
from crabpot.messages.wire import encode
from crabpot.rules.reading import read_record
from crabpot.rules.replay import replay
from harness.serving import Guest, serving
from tests import scripted

FIXTURES = Path(__file__).parent / "fixtures"
RELEASES = ["0417832", "f4bf434"]
FOR_EVER = {"room_hours": 10**6, "record_days": 10**5}
# The first release had none of these, so its rooms play without them.
NOT_YET = {"tide": None, "rotation": False, "unmasking": False}


def as_much_as(then, now):
    """`now`, without the keys that were added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_much_as(then[key], now.get(key, "missing")) for key in then}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [as_much_as(*pair) for pair in zip(then, now, strict=True)]
    return now


async def check_rooms(store, fixture):
    seats = json.loads(fixture.with_suffix(".json").read_text("utf-8"))
    assert {seat["view"]["phase"] for seat in seats} == {"lobby", "huddle", "swap", "over"}
    async with serving(None, store=store, **FOR_EVER) as server:
        assert all(room.used for room in await server.store.rooms())
        for seat in seats:
            guest = await Guest.join(server, seat["code"], token=seat["token"])
            then = {"settings": NOT_YET} | seat["view"]
            assert as_much_as(then, guest.view) == then, seat.get("stage")
            assert [player["name"] for player in guest.view["players"]] == seat["names"]
            await guest.send(do="profile", name="Back again")
            assert "Back again" in json.dumps(await guest.look())
            if seat["record"]:
                record = (await server.ask("GET", f"api/records/{seat['record']}")).body
                assert replay(read_record(record)).winner == seat["view"]["winner"]
    # What today's release has added to those histories can be read again.
    async with serving(None, store=store, **FOR_EVER) as server:
        for seat in seats:
            view = (await Guest.join(server, seat["code"], token=seat["token"])).view
            assert "Back again" in [player["name"] for player in view["players"]]


@pytest.mark.parametrize("release", RELEASES)
async def test_a_sqlite_file_of_each_release_opens_whole(release, path):
    fixture = FIXTURES / release / "sqlite.db"
    shutil.copy(fixture, path)
    await check_rooms(path, fixture)


@pytest.mark.parametrize("release", RELEASES)
async def test_a_postgres_dump_of_each_release_opens_whole(release, postgres, url):
    fixture = FIXTURES / release / "postgres.sql"
    postgres.sql(url, fixture.read_text())
    await check_rooms(url, fixture)


def test_those_who_left_or_were_kicked_keep_what_their_release_showed_of_them():
    """Two watchers guessed and left, a named team lost a player, and a winner was kicked."""
    stored = json.loads((FIXTURES / "f4bf434" / "leavers.json").read_text())
    evening, then = scripted.Evening(), stored["view"]
    evening.history = list(map(b64decode, stored["history"]))
    evening.restart()
    host = scripted.Guest(evening)
    host.connect(Join(token=stored["token"]))
    assert as_much_as(then, json.loads(encode(host.view))) == then
    standings = host.view.audience, host.view.match
    host.do(End())
    evening.restart()
    host.connect()
    assert (host.view.audience, host.view.match) == standings
