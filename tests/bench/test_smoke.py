"""The benchmarks that need no peers still run. Their timings are not looked at."""

import importlib
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from bench.bots.edges import confirmed_edges
from bench.bots.games import Run
from bench.tells.chance import as_few_p, kuiper_p
from crabpot.messages.settings import Settings

ROOT = Path(__file__).parents[2]


def rows_of(command):
    done = subprocess.run(
        [sys.executable, "-m", *command.split()], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    rows = (line.strip("| ").split(" | ") for line in done.stdout.splitlines())
    return {row[0]: row[1:] for row in rows}


def test_the_load_benchmark_measures_crabpot_and_the_relay():
    rows = rows_of(
        "bench.load --servers crabpot relay --only rooms --rooms 2 4 --seconds 1 --warm-up 0"
    )
    assert {"crabpot", "relay"} <= rows.keys()


def test_every_kind_of_race_is_run():
    rows = rows_of("bench.races --races 2 --contests card steal call-back")
    assert {"card", "steal", "call-back"} <= rows.keys()


def test_the_search_for_tells_finds_its_control():
    # With half of 64 fidgets on the tick, it is found whatever the timing of the rest.
    rows = rows_of("bench.tells --rooms 60 --seconds 1 --at-least 64 --planted 2")
    assert rows["control: a planted tick"][-1] == "TELLS"


def test_a_party_plays_a_match_and_its_points_add_up():
    *_, waits = importlib.import_module("bench.parties").measure(people=11, matches=1)
    assert len(waits) == 3


def test_a_flood_is_measured():
    assert "looks" in rows_of("bench.flood --floods looks --seconds 1 --rounds 1")


def test_the_comparison_of_tells_finds_a_difference_and_invents_none():
    rng = Random(0)
    even, also_even, on_a_tick = ([rng.random() for _ in range(500)] for _ in range(3))
    on_a_tick[:150] = [0] * 150
    assert kuiper_p(even, also_even) > 0.01
    assert kuiper_p(even, on_a_tick) < 1e-6


def test_a_planted_edge_is_confirmed_and_one_that_fresh_games_lack_is_not():
    equal = dict.fromkeys(["A1", "A2", "B1", "B2"], "easy")
    planted, short = equal | {"A1": "hard", "A2": "hard"}, Settings(pot=4)
    with ThreadPoolExecutor(1) as pool:
        run = Run(pool, 20, "test")
        lopsided = run.table(planted, short, "planted")
        assert confirmed_edges(run, planted, short, lopsided)[0].startswith("team A is +")
        assert confirmed_edges(run, equal, short, lopsided) == []


def test_the_chance_of_so_few_is_the_binomials():
    assert as_few_p(1, 4, 0.5) == pytest.approx(5 / 16)
    assert as_few_p(0, 0, 0.5) == 1
    assert as_few_p(2500, 5000, 0.5) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("reader", ["messages", "records"])
def test_a_fuzz_target_takes_its_seeds_and_their_variations(reader):
    target, rng = importlib.import_module(f"bench.fuzzing.{reader}"), Random(0)
    assert target.SEEDS
    for seed in target.SEEDS:
        target.run(seed)
        target.run(target.vary(seed, rng))
