import asyncio
from contextlib import ExitStack

import pytest

from crabpot.room.outcome import Outcome
from crabpot.room_with_bots import RoomWithBots
from harness.serving import Guest, commits_held, dealt, serving, until

CLOCKWORK = ("gestured", "tide")


@pytest.fixture
def hold_commits(server, monkeypatch):
    """Until the function that it returns is called. However long, it counts as a hitch."""
    monkeypatch.setattr("crabpot.store.grouping.GRACE_S", 3600)
    with ExitStack() as held:

        def hold():
            held.enter_context(commits_held(server.options.store))
            return held.close

        yield hold


async def swap(guest, **stamp):
    view = await guest.look()
    await guest.send(do="swap", give=view["hand"][0], take=view["ocean"][0], **stamp)


def kinds_since(guest, start):
    return [news["is"] for news in guest.heard[start:] if news["is"] not in CLOCKWORK]


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, ping_ms=20, messages_per_second=1000) as server:
        yield server


async def test_a_move_waits_for_its_commit_while_gestures_and_pings_do_not(server, hold_commits):
    _, seats = await dealt(server, fair=False)
    mover, other = seats["A1"], seats["B2"]
    view, start = await mover.look(), len(other.heard)
    let_go = hold_commits()

    await mover.send(do="swap", give=view["hand"][0], take=view["ocean"][0])
    await mover.send(do="gesture", gesture="wink")
    await other.hear("gestured", seat="A1", gesture="wink")
    await other.send(do="look")
    pings = len(other.pings)
    await until(lambda: len(other.pings) > pings + 1)
    assert kinds_since(other, start) == []

    let_go()
    await other.hear("view")
    assert kinds_since(other, start) == ["swapped", "view"]


async def test_nothing_reaches_a_socket_before_its_welcome(server, hold_commits):
    code, seats = await dealt(server)
    let_go = hold_commits()
    commands, late = (
        await server.metric("crabpot_commands_total"),
        await Guest.connect(server, code),
    )
    await late.send(do="join", name="Eve")

    async def joined():
        return await server.metric("crabpot_commands_total") > commands

    await until(joined)
    await seats["A1"].send(do="gesture", gesture="wink")
    await seats["B1"].hear("gestured", seat="A1", gesture="wink")
    pings = len(seats["B1"].pings)
    await until(lambda: len(seats["B1"].pings) > pings + 1)
    assert late.heard == late.pings == []

    let_go()
    assert [(await late.hear())["is"] for _ in range(2)] == ["welcome", "view"]


async def test_no_count_in_the_metrics_moves_for_a_gesture(server):
    async def counts():
        lines = (await server.ask("GET", "metrics")).body.decode().splitlines()
        return [line for line in lines if line.startswith("crabpot_") and "loop_lag" not in line]

    _, seats = await dealt(server)
    before = await counts()
    await seats["A1"].send(do="gesture", gesture="wink", id="mine")
    await seats["A1"].hear("gestured", id="mine")
    assert await counts() == before


async def test_only_the_mover_is_told_its_id(server):
    _, seats = await dealt(server)
    await swap(seats["A1"], id="mine")
    assert (await seats["A1"].hear("swapped"))["id"] == "mine"
    assert "id" not in await seats["B1"].hear("swapped")


async def test_a_token_wins_the_seat_from_a_socket_that_looks_alive(server):
    code, seats = await dealt(server)
    again = await Guest.join(server, code, token=seats["A2"].token)
    await seats["A2"].hear("closed", why="replaced")
    assert await seats["A2"].ended() == 1000
    view = await again.look()
    assert (view["seat"], view["hand"]) == ("A2", seats["A2"].view["hand"])
    assert all(player["connected"] for player in view["players"])


async def test_a_drain_announces_what_was_played_before_it_sends_everybody_away(
    server, hold_commits
):
    _, seats = await dealt(server, fair=False)
    let_go = hold_commits()
    await swap(seats["A1"])
    await seats["A1"].send(do="gesture", gesture="wink")
    await seats["B1"].hear("gestured", seat="A1", gesture="wink")
    start, draining = len(seats["B1"].heard), asyncio.create_task(server.registry.drain())
    assert (await server.ask("GET", "readyz")).status == 503
    assert (await server.ask("GET", "livez")).status == 200

    let_go()
    await draining
    assert await seats["B1"].ended() == 1012
    assert kinds_since(seats["B1"], start) == ["swapped", "closed"]


async def test_a_finished_games_link_works_as_soon_as_it_is_heard_of(server):
    _, seats = await dealt(server, pot=1, tokens=0, verdict_ms=0)
    await seats["A1"].send(do="accuse", target="B1")
    view = await seats["A1"].hear("view", phase="over")
    while not view["reveal"]:
        await seats["A1"].send(do="skip")
        view = await seats["A1"].hear("view")
    record = await server.ask("GET", f"api/records/{view['reveal']['record']}")
    playback = await (await server.ask("POST", "api/playback", data=record.body)).json()
    assert playback["frames"][-1]["winner"] == view["winner"]
    assert await server.metric("crabpot_games_finished_total") == 1


async def test_a_snapshot_is_stored_in_place_of_the_history(server, monkeypatch):
    code = await server.create_room()
    ana = await Guest.join(server, code, name="Ana")
    monkeypatch.setattr("crabpot.server.rooms.runner.write_entry", bytes)
    monkeypatch.setattr(
        RoomWithBots, "command", lambda *_: Outcome(entries=[b"all of it"], is_snapshot=True)
    )
    commands = await server.metric("crabpot_commands_total")
    await ana.send(do="look")

    async def obeyed():
        return await server.metric("crabpot_commands_total") > commands

    await until(obeyed)
    assert (await server.store.load(code))[1] == [b"all of it"]
