import asyncio
import socket
from types import SimpleNamespace

import pytest

from crabpot.server.rest import BUSY_APPENDS_A_SECOND, Rest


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


async def rests_of(machine, appends_a_second, work_ms=0, batch_ms=15, commit_ms=0):
    with socket.socket() as listener:
        rest = Rest(batch_ms, listener)
        for _ in range(20):
            machine.now += 1000
            machine.cpu += work_ms / 1000
            for _ in range(appends_a_second):
                rest.note_stored(machine.now - commit_ms)
            await asyncio.sleep(0)
    return machine.rests


async def test_a_busy_server_rests_once_a_commit_and_keeps_no_beat(machine):
    rests = await rests_of(machine, BUSY_APPENDS_A_SECOND)
    assert len(rests) == len(set(rests)) == 20
    assert all(0.010 <= rest <= 0.020 for rest in rests)


async def test_no_move_waits_through_a_second_rest_after_it_was_read(machine):
    assert len(await rests_of(machine, BUSY_APPENDS_A_SECOND, commit_ms=1001)) == 10


async def test_a_quiet_server_never_rests(machine):
    assert await rests_of(machine, BUSY_APPENDS_A_SECOND - 1) == []


async def test_nor_does_one_with_all_the_work_it_can_do(machine):
    assert await rests_of(machine, BUSY_APPENDS_A_SECOND, work_ms=21) == []


async def test_nor_one_that_is_told_not_to(machine):
    assert await rests_of(machine, BUSY_APPENDS_A_SECOND, batch_ms=0) == []
