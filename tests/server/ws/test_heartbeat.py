from itertools import pairwise

import pytest

from crabpot.room.room import Room
from crabpot.server.limits import Limits
from crabpot.server.timers import Timers
from crabpot.server.ws.heartbeat import QUICK_PINGS, Heartbeat
from crabpot.server.ws.socket import PING
from harness.serving import Guest, serving, until
from tests.server.raw import PONG, RawSocket, masked_frame, said


@pytest.fixture
def measured(monkeypatch):
    samples = []
    monkeypatch.setattr(Room, "measure", lambda _, socket, ms: samples.append(ms))
    return samples


class Wire:
    """Stands in for a socket."""

    number = 1

    def __init__(self):
        self.last_ping = self.closed = None

    def send(self, payload, kind=None):
        if kind is PING:
            self.last_ping = payload

    def close(self, why, _):
        self.closed = why


@pytest.fixture
async def heartbeat(monkeypatch):
    monkeypatch.setattr("crabpot.server.ws.heartbeat.now_ms", lambda: 0)
    samples, wire, timers = [], Wire(), Timers()
    heartbeat = Heartbeat(timers, Limits(), lambda _, ms: samples.append(ms))
    heartbeat.watch(wire, 0)
    yield heartbeat, wire, samples
    timers.stop()


async def test_only_the_first_right_pong_is_timed(heartbeat):
    heartbeat, wire, samples = heartbeat
    heartbeat.welcome(wire.number)
    asked = wire.last_ping
    pongs = [(b"a guess", 10), (asked, 40), (asked, 90)]
    assert [heartbeat.time(wire.number, *pong) for pong in pongs] == [False, True, False]
    assert samples == [40]


async def test_a_script_that_sits_on_its_pongs_does_not_slow_its_connection(tmp_path, measured):
    async with serving(tmp_path, ping_ms=10**6) as server:
        ana = await Guest.join(server, await server.create_room(), name="Ana", pongs=False)
        await until(lambda: len(measured) == QUICK_PINGS)
        await ana.send(do="pong", id=ana.pings[0]["id"])
        await ana.look()
        assert len(measured) == QUICK_PINGS


async def test_a_connection_is_timed_again_and_again(tmp_path, measured):
    async with serving(tmp_path, ping_ms=5, messages_per_second=1000) as server:
        await Guest.join(server, await server.create_room(), name="Ana")
        await until(lambda: len(measured) > 3 * QUICK_PINGS)


async def test_a_silent_socket_is_closed_at_the_first_beat_after_its_time(heartbeat):
    heartbeat, wire, _ = heartbeat
    heartbeat.welcome(wire.number)
    heartbeat.beat(Limits().pong_ms - 1)
    assert wire.closed is None
    heartbeat.beat(Limits().pong_ms)
    assert wire.closed == "silent"


async def test_pongs_count_even_from_a_socket_that_is_over_its_rate(tmp_path, measured):
    async with serving(tmp_path, messages_per_second=1, ping_ms=5) as server:
        ana = await Guest.join(server, await server.create_room(), name="Ana")
        await until(lambda: len(ana.pings) > 2 * QUICK_PINGS)
        assert "refused" not in [news["is"] for news in ana.heard]


async def test_pong_frames_that_were_asked_for_cost_a_client_none_of_its_rate(tmp_path):
    async with (
        serving(tmp_path, messages_per_second=1, ping_ms=10**6) as server,
        await RawSocket.open(server, await server.create_room()) as raw,
    ):
        raw.write(said(do="join", name="Ana"))
        for _ in range(QUICK_PINGS):
            raw.write(masked_frame(await raw.ping(), PONG))
        raw.write(said(do="look"))
        while (answer := await raw.message())["is"] == "ping":
            pass
        assert answer["is"] == "view"


async def test_pings_go_on_with_ids_that_cannot_be_foreseen(tmp_path):
    async with serving(tmp_path, ping_ms=5) as server:
        ana = await Guest.join(server, await server.create_room(), name="Ana")
        await until(lambda: len(ana.pings) >= 10)
        ids = sorted(ping["id"] for ping in ana.pings)
        assert min(later - earlier for earlier, later in pairwise(ids)) > 1000
        assert ids[-1] < 2**53


async def test_a_dead_socket_is_closed_and_its_player_shown_as_away(tmp_path):
    async with serving(tmp_path, ping_ms=20, pong_ms=50) as server:
        code = await server.create_room()
        ana = await Guest.join(server, code, name="Ana", pongs=False)
        await ana.hear("closed", why="silent")
        screen = await Guest.join(server, code, screen=True)
        assert [player["connected"] for player in screen.view["players"]] == [False]


async def test_a_socket_that_never_joins_hears_nothing_until_it_is_closed(tmp_path):
    async with serving(tmp_path, ping_ms=5, join_ms=50) as server:
        stranger = await Guest.connect(server, await server.create_room())
        await stranger.ended()
        assert ([news["why"] for news in stranger.heard], stranger.pings) == (["silent"], [])
