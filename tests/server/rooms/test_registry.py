import asyncio
import gc
import sqlite3
import time
import weakref
from contextlib import closing
from functools import partial

import pytest

from crabpot.room_with_bots import RoomWithBots
from crabpot.server.rooms.registry import DAY_S, FAULTS_IN_A_ROW
from crabpot.store.contract import OwnedElsewhere, Unavailable
from harness.serving import Guest, commits_held, dealt, serving, until

GAME_KEYS = ("seat", "hand", "ocean", "phase", "tokens", "signals")


def game_of(view):
    return {key: view[key] for key in GAME_KEYS}


@pytest.mark.parametrize("short_history_entries", [500, 0], ids=["on the loop", "on a thread"])
async def test_a_room_is_loaded_once_and_only_when_somebody_comes_back(
    tmp_path, monkeypatch, short_history_entries
):
    monkeypatch.setattr(
        "crabpot.server.rooms.registry.SHORT_HISTORY_ENTRIES", short_history_entries
    )
    async with serving(tmp_path) as server:
        code, seats = await dealt(server)
    async with serving(tmp_path) as server:
        assert (await server.ask("GET", f"api/rooms/{code}")).status == 200
        assert not server.registry.loaded
        back = await asyncio.gather(
            *(Guest.join(server, code, token=guest.token) for guest in seats.values())
        )
        assert [game_of(each.view) for each in back] == [game_of(g.view) for g in seats.values()]
        assert await server.metric("crabpot_rooms_restored_total") == 1


@pytest.mark.parametrize(
    ("error", "is_a_fault"),
    [
        (partial(OwnedElsewhere, "BCFGHJ", 1, "node2:2722"), False),
        (Unavailable, False),
        (ZeroDivisionError, True),
    ],
    ids=["owned elsewhere", "store down", "a bug"],
)
async def test_a_load_that_outlasts_its_caller_logs_only_a_fault(
    tmp_path, monkeypatch, error, is_a_fault
):
    asked, given_up, reports = asyncio.Event(), asyncio.Event(), []
    asyncio.get_running_loop().set_exception_handler(lambda _, report: reports.append(report))

    async def slow_load(_):
        asked.set()
        await given_up.wait()
        raise error()

    async with serving(tmp_path) as server:
        monkeypatch.setattr(server.store, "load", slow_load)
        caller = asyncio.create_task(server.registry.find("BCFGHJ"))
        await asked.wait()
        caller.cancel()
        await asyncio.wait([caller])
        del caller
        given_up.set()
    gc.collect()
    assert bool(reports) == is_a_fault


async def test_an_empty_room_leaves_memory_and_comes_back(tmp_path):
    async with serving(tmp_path, unload_ms=400) as server:
        code = await server.create_room()
        ana = await Guest.join(server, code, name="Ana")
        room = weakref.ref(server.registry.loaded[code])
        await ana.close()
        await until(lambda: not server.registry.loaded)
        gc.collect()
        assert room() is None
        assert (await Guest.join(server, code, token=ana.token)).view["seat"] == "A1"


async def test_of_too_many_empty_rooms_the_oldest_leave_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr("crabpot.server.rooms.vacancies.SHORTEST_STAY_MS", 0)
    async with serving(tmp_path, empty_rooms=2) as server:
        busy = await server.create_room()
        await Guest.join(server, busy, name="Ana")
        codes = [await server.create_room() for _ in range(5)]
        await until(lambda: len(server.registry.loaded) == 3)
        assert list(server.registry.loaded) == [busy, *codes[-2:]]


async def test_an_idle_room_expires_but_not_one_that_somebody_is_in(tmp_path):
    soon = {"unload_ms": 500, "sweep_ms": 20, "room_hours": 0.0001, "room_days": 0.000001}
    async with serving(tmp_path, **soon) as server:
        busy = await server.create_room()
        ana = await Guest.join(server, busy, name="Ana")
        idle = await server.create_room()

        async def expired():
            return await server.metric("crabpot_rooms_expired_total")

        await until(expired)
        answer = await server.ask("GET", f"api/rooms/{idle}")
        assert (answer.status, (await answer.json())["error"]) == (410, "expired")
        await (await Guest.connect(server, idle)).hear("closed", why="expired")
        assert (await ana.look())["code"] == busy


async def test_a_room_lasts_a_day_until_somebody_joins_and_then_thirty_from_its_last_use(tmp_path):
    async def days_left():
        answer = await (await server.ask("GET", f"api/rooms/{code}")).json()
        return round((answer["expires_at"] - time.time()) / DAY_S, 2)

    async with serving(tmp_path) as server:
        code = await server.create_room()
        assert await days_left() == 1
        ana = await Guest.join(server, code, name="Ana")
        assert await days_left() == 30
    with closing(sqlite3.connect(server.options.store)) as db, db:
        db.execute("UPDATE rooms SET touched = touched - ?", (29 * DAY_S,))
    async with serving(tmp_path) as server:
        await server.registry.sweep()
        assert await days_left() == 1
        await Guest.join(server, code, token=ana.token)
    async with serving(tmp_path) as server:
        assert await days_left() == 30


async def test_an_expired_code_is_a_wrong_guess_like_any_other(tmp_path):
    async with serving(tmp_path) as server:
        code = await server.create_room()
    async with serving(tmp_path, room_hours=1e-9, guesses_per_minute=2) as server:
        await server.registry.sweep()
        asked = [await server.ask("GET", f"api/rooms/{each}") for each in [code, "BCFGHJ"] * 2]
        assert [answer.status for answer in asked] == [410, 404, 429, 429]
        await (await Guest.connect(server, code)).hear("closed", why="busy")


async def test_a_code_that_is_taken_is_drawn_again(tmp_path, monkeypatch):
    drawn = iter(["BQLMST", "BQLMST", "TSMLQB"])
    monkeypatch.setattr("crabpot.server.rooms.registry.new_code", lambda **_: next(drawn))
    async with serving(tmp_path) as server:
        assert [await server.create_room() for _ in range(2)] == ["BQLMST", "TSMLQB"]


async def test_with_every_code_taken_the_server_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("crabpot.server.rooms.registry.new_code", lambda **_: "BQLMST")
    async with serving(tmp_path) as server:
        await server.create_room()
        assert (await server.ask("POST", "api/rooms")).status == 503


async def test_a_table_that_raises_starts_again_from_its_history_and_stops_no_other(
    tmp_path, monkeypatch, caplog
):
    command = RoomWithBots.command

    def breaking(party, channel, said, now, stamp):
        if stamp.id == "break":
            raise RuntimeError("a bug")
        return command(party, channel, said, now, stamp)

    monkeypatch.setattr(RoomWithBots, "command", breaking)
    async with serving(tmp_path) as server:
        neighbour = await Guest.join(server, await server.create_room(), name="Ned")
        code, seats = await dealt(server)
        ana = seats["A1"]
        for _ in range(FAULTS_IN_A_ROW):
            ana = await Guest.join(server, code, token=ana.token)
            assert game_of(ana.view) == game_of(seats["A1"].view)
            await ana.send(do="look", id="break")
            await ana.hear("closed", why="restarting")
        await (await Guest.connect(server, code)).hear("closed", why="damaged")
        assert (await neighbour.look())["seat"] == "A1"
    assert "a bug" in caplog.text


async def test_a_history_that_cannot_be_read_spoils_only_its_room(tmp_path, caplog):
    async with serving(tmp_path) as server:
        (await server.store.create("BQLMST", [b"not an entry"])).release()
        await (await Guest.connect(server, "BQLMST")).hear("closed", why="damaged")
        assert (await Guest.join(server, await server.create_room(), name="Ana")).token
    assert [line.room for line in caplog.records if line.levelname == "ERROR"] == ["BQLMST"]


async def test_a_store_in_trouble_pauses_play_and_keeps_its_paths_to_itself(tmp_path, caplog):
    async with serving(tmp_path) as server:
        code, seats = await dealt(server)
        with commits_held(server.options.store):
            await seats["A1"].send(do="done")
            for guest in (seats["B1"], await until_down(server, code)):
                assert tmp_path.name not in (await guest.hear("closed", why="store_down"))["detail"]
            assert "done" not in [news["is"] for news in seats["B1"].heard]
            assert (await server.ask("POST", "api/rooms")).status == 503
            assert await server.metric("crabpot_store_up") == 0

        await until(lambda: not server.store.trouble)
        assert (await server.ask("GET", "healthz")).status == 200
        back = await Guest.join(server, code, token=seats["B1"].token)
        assert game_of(back.view) == game_of(seats["B1"].view)
    assert f"locked the store {tmp_path}" in caplog.text


async def until_down(server, code):
    await until(lambda: server.store.trouble)
    assert (await server.ask("GET", "healthz")).status == 503
    return await Guest.connect(server, code)
