"""A bot at a live table, from Python and by `crabpot bot`."""

import asyncio
import signal
import sys
import threading
from contextlib import asynccontextmanager
from random import Random

import pytest
from typer.testing import CliRunner

from crabpot import Accuse, Bot, BotError, Client, commands, play_live
from crabpot.bots.builtin.expert import Expert
from crabpot.cli import app
from examples.twenty_lines import Greedy
from harness.serving import Guest, serving

# One wrong accusation then ends a game.
SUDDEN_DEATH = {"tokens": 0, "pot": 1, "side": 1, "verdict_ms": 0}


class Hasty(Greedy):
    reaction_ms = 1


async def three_people(server):
    """A room's link, its host in A1, and a way to start. B2 is free, and has the first turn."""
    code = await server.create_room(**SUDDEN_DEATH | {"side": 2})
    people = [await Guest.join(server, code, name=name) for name in ("Ana", "Ben", "Cleo")]

    async def start():
        await people[0].send(do="start")
        await people[0].hear("view", phase="huddle")
        for person in people:
            await person.send(do="ready")
        return await people[0].hear("view", phase="swap")

    return server.url + code, people[0], start


async def test_the_twenty_line_bot_plays_beside_people_and_is_made_anew_for_the_rematch(tmp_path):
    made = []

    def make(rng):
        made.append(Hasty(rng))
        return made[-1]

    async with serving(tmp_path) as server:
        url, host, start = await three_people(server)
        async with Client(url, "Greedy", bot=True) as client:
            for game in (1, 2):
                playing = asyncio.create_task(play_live(client, make))
                await start()
                while (news := await host.hear(seat="B2"))["is"] == "gestured":
                    pass
                assert news["is"] in ("swapped", "done")
                await host.send(do="accuse", target="B1")
                end = await playing
                assert (end.game, end.phase, len(made)) == (game, "over", game)


async def test_the_line_is_served_while_a_bot_thinks_and_its_move_is_dated(tmp_path):
    thinking, released = threading.Event(), threading.Event()

    class Slow(Bot):
        reaction_ms = 1

        def think(self):
            thinking.set()
            released.wait(30)
            return Accuse("A1")

    async with serving(tmp_path) as server:
        url, host, start = await three_people(server)
        client = Client(url, "Slow")
        sent, send = [], client.send
        async with client:
            client.send = lambda command, **keys: (
                sent.append((command, keys)) or send(command, **keys)
            )
            playing = asyncio.create_task(play_live(client, Slow))
            deal = await start()
            await asyncio.to_thread(thinking.wait, 30)
            await host.send(do="pause", paused=True)
            await client.until(lambda view: view.pause)
            await host.send(do="pause", paused=False)
            await client.until(lambda view: not view.pause)
            client.view.seq += 5  # as if five more events had come
            released.set()
            await playing
    assert (Accuse("A1"), {"seen": deal["seq"]}) in sent


async def test_a_bot_that_cannot_be_made_is_named(tmp_path):
    class Fussy(Bot):
        def __init__(self):
            pass

    async with serving(tmp_path) as server:
        code = await server.create_room()
        async with Client(server.url + code, "Fussy") as client:
            await client.send(commands.Start())
            with pytest.raises(BotError, match="the bot Fussy in seat A1 raised TypeError"):
                await play_live(client, Fussy)


@asynccontextmanager
async def crabpot_bot(folder, *arguments):
    pipe = asyncio.subprocess.PIPE
    command = sys.executable, "-P", "-m", "crabpot", "bot", *arguments
    process = await asyncio.create_subprocess_exec(*command, cwd=folder, stdout=pipe, stderr=pipe)
    try:
        assert (await process.stdout.readline()).startswith(b"Joined, in seat")
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def write_bot(folder, thought):
    source = (
        f"from crabpot import *\nclass Mine(Bot):\n  reaction_ms = 1\n  def think(self): {thought}"
    )
    (folder / "mine.py").write_text(source)


async def test_a_bot_that_raises_is_named_and_the_tables_own_takes_its_seat(tmp_path):
    write_bot(tmp_path, "1 / 0")
    async with serving(tmp_path) as server:
        url, host, start = await three_people(server)
        async with crabpot_bot(tmp_path, url, "--with", "mine:Mine") as process:
            mine = (await host.look())["players"][-1]
            assert (mine["name"], mine["bot"], mine["level"]) == ("Mine", True, None)
            await start()
            errors = (await process.communicate())[1].decode()
        assert process.returncode == 1
        assert "the bot Mine in seat B2 raised ZeroDivisionError" in errors
        assert 'mine.py", line 4' in errors
        view = await host.look()
        assert view["phase"] == "swap"
        assert [player["level"] for player in view["players"] if player["seat"] == "B2"] == [
            "normal"
        ]


async def test_alone_it_starts_its_own_game_and_leaves_after_it(tmp_path):
    write_bot(tmp_path, "return Accuse('B1')")
    async with serving(tmp_path) as server:
        url = server.url + await server.create_room(**SUDDEN_DEATH)
        async with crabpot_bot(
            tmp_path, url, "--with", "mine.py:Mine", "--start", "--games", "1"
        ) as p:
            said, errors = await p.communicate()
    assert (p.returncode, errors) == (0, b"")
    assert b" won (" in said and b"with the bot in seat A1" in said


async def test_ctrl_c_gives_the_seat_up(tmp_path):
    async with serving(tmp_path) as server:
        url, host, _ = await three_people(server)
        async with crabpot_bot(tmp_path, url, "--with", "hard") as process:
            assert (await host.look())["players"][-1]["name"] == "Hard"
            process.send_signal(signal.SIGINT)
            assert await process.communicate() == (b"Left the room.\n", b"")
        assert len((await host.look())["players"]) == 3


async def test_a_wrong_link_or_bot_is_explained(tmp_path):
    def run(*arguments):
        result = CliRunner().invoke(app, ["bot", *arguments])
        return result.exit_code, " ".join(result.output.replace("│", " ").split())

    async with serving(tmp_path) as server:
        status, said = await asyncio.to_thread(run, server.url + "BCDFG", "--with", "easy")
    assert status == 1 and "no_room" in said
    status, said = run("KRAB", "--with", "easy")
    assert status == 2 and "is not a room's link" in said
    status, said = run(server.url + "BCDFG", "--with", "Greedy")
    assert status == 2 and "or module:Class" in said


def test_the_expert_that_is_seated_from_the_command_line_is_the_tables_own(monkeypatch):
    made = []

    async def sit(client, make_bot, games, start):
        made.append(make_bot(Random()))

    monkeypatch.setattr("crabpot.cli.bot._sit", sit)
    CliRunner().invoke(app, ["bot", "http://127.0.0.1/BCDFGH", "--with", "expert"])
    assert [type(bot) for bot in made] == [Expert]
