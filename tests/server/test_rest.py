import asyncio
import socket
from types import SimpleNamespace

import pytest

from crabpot.server.rest import BUSY_ROOMS, LOOK_BACK_MS, Rest


@pytest.fixture
def machine(monkeypatch):
    """Its clocks stand still until a test moves them, and its rests take no time."""
    machine = SimpleNamespace(now=0, cpu=0, rests=[])
    monkeypatch.setattr("crabpot.server.rest.now_ms", lambda: machine.now)
    monkeypatch.setattr(
        "crabpot.server.rest.time", SimpleNamespace(thread_time=lambda: machine.cpu)
    )
    waiting = SimpleNamespace(select=lambda *asked: machine.rests.append(asked[-1]))
    monkeypatch.setattr("crabpot.server.rest.select", waiting)
    return machine


async def rests_of(machine, rooms, moves_each=1, work_ms=0, batch_ms=15, commit_ms=0):
    with socket.socket() as listener:
        rest = Rest(batch_ms, listener)
        for _ in range(20):
            machine.now += LOOK_BACK_MS
            machine.cpu += work_ms / 1000
            for room in [*range(rooms)] * moves_each:
                rest.note_stored(str(room), machine.now - commit_ms)
            await asyncio.sleep(0)
    return machine.rests


async def test_a_busy_server_rests_once_a_commit_and_keeps_no_beat(machine):
    rests = await rests_of(machine, BUSY_ROOMS)
    assert len(rests) == len(set(rests)) == 20
    assert all(0.010 <= rest <= 0.020 for rest in rests)


async def test_no_move_waits_through_a_second_rest_after_it_was_read(machine):
    assert len(await rests_of(machine, BUSY_ROOMS, commit_ms=LOOK_BACK_MS + 1)) == 10


async def test_a_quiet_server_never_rests(machine):
    assert await rests_of(machine, BUSY_ROOMS - 1) == []


async def test_nor_does_one_with_all_the_work_it_can_do(machine):
    assert await rests_of(machine, BUSY_ROOMS, work_ms=21) == []


async def test_nor_one_that_is_told_not_to(machine):
    assert await rests_of(machine, BUSY_ROOMS, batch_ms=0) == []


async def test_a_flood_in_one_room_does_not_make_it_busy(machine):
    assert await rests_of(machine, rooms=1, moves_each=1000) == []
