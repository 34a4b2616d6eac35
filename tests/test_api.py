"""The public API: what is in it, what importing it costs, and the docs' examples of it."""

import asyncio
import inspect
import re
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import pytest

import crabpot
import crabpot.env
from crabpot import Bot
from crabpot.simulate.standings import Standings
from harness.serving import Guest, serving

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def run_examples(name):
    """In order, and in one namespace, which is returned."""
    namespace, blocks = {}, re.findall(r"```python\n(.*?)```", page(name), re.DOTALL)
    assert blocks
    for block in blocks:
        exec(compile(block, name, "exec"), namespace)
    return namespace


def test_the_public_names_are_those_that_the_docs_list():
    first_table = page("api.md").split("\n\n")[2]
    assert sorted(re.findall(r"`(\w+)`", first_table)) == crabpot.__all__ == dir(crabpot)
    assert all(getattr(crabpot, name) for name in crabpot.__all__)


@pytest.mark.parametrize("member", ["think", "notice", "huddle", "claim", "signal", "reaction_ms"])
def test_a_bot_has_the_members_that_the_docs_show(member):
    assert f"`{member}" in page("api.md") and hasattr(Bot(), member)


def test_functions_take_the_parameters_that_the_docs_show():
    calls = re.findall(r"`([\w.]+)\(([\w =.,*]+)\)`", page("api.md"))
    public = [(name, shown) for name, shown in calls if name.split(".")[0] in crabpot.__all__]
    assert len(public) >= 10
    for name, shown in public:
        taken = inspect.signature(attrgetter(name)(crabpot)).parameters
        wanted = re.findall(r"(?:^|, )(\w+)", shown)
        assert list(taken)[: len(wanted)] == wanted, name


def test_importing_costs_only_what_is_used():
    script = """
import sys, crabpot
assert not [name for name in sys.modules if name.startswith(("crabpot.", "msgspec"))]
crabpot.Bot, crabpot.referee, crabpot.play_game
import crabpot.cli
assert not {"aiohttp", "numpy", "matplotlib", "pettingzoo"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


async def test_the_examples_of_the_api_run(tmp_path):
    examples = run_examples("api.md")
    assert (ROOT / "examples" / "twenty_lines.py").read_text().split("\n\n", 1)[1] in page("api.md")
    async with serving(tmp_path) as server:
        rooms = [await server.create_room(side=1, tokens=0, pot=1) for _ in range(2)]
        passing = asyncio.create_task(examples["pass_one_turn"](server.url + rooms[0]))

        host = await Guest.join(server, rooms[1], name="Ana")
        playing = asyncio.create_task(examples["play_one_game"](server.url + rooms[1]))
        while len((await host.hear("view"))["players"]) < 2:
            pass
        await host.send(do="start")
        await host.send(do="ready")
        await host.hear("view", phase="swap")
        await host.send(do="accuse", target="B1")
        assert await playing == (await host.hear("won"))["team"]
        assert (await passing).seat == "A1"


def test_the_examples_of_the_environment_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples("environment.md")
    assert crabpot.read_record((tmp_path / "episode.json").read_bytes()).moves


def test_the_docs_name_every_field_of_an_observation_and_every_key_of_a_result():
    assert all(f"`{name}`" in page("environment.md") for name in crabpot.env.env().layout)
    assert all(f"`{key}`" in page("tournaments.md") for key in Standings.__struct_fields__)
