"""What a move and a connection cost crabpot, two Node.js game servers and a bare relay."""

import argparse
import math
import statistics
import sys
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import uvloop

from bench.figures import percentile, print_machine, print_table
from bench.load.disk import time_commits
from bench.load.generator import Reading, measure, open_rooms
from bench.load.ours import CRABPOT, PARTIES, TENS
from bench.load.relay import RELAY
from bench.load.rivals import BOARDGAME, COLYSEUS, DURABLE_COLYSEUSES, TUNED_COLYSEUS
from bench.load.rooms import PLAYERS, Contender, SwapTable
from harness.metered import serving, take_the_players_core

FOR_MOVES = CRABPOT, TENS, PARTIES, *DURABLE_COLYSEUSES, COLYSEUS
FOR_ROOMS = CRABPOT, COLYSEUS
CONTENDERS = {
    each.name: each for each in (*FOR_MOVES, *FOR_ROOMS, TUNED_COLYSEUS, BOARDGAME, RELAY)
}
IDLE, DISK = "crabpot, one room", "the disk: one commit"
PROMPT_MS = 50  # a server holds its rooms while p99 is under this
# Few enough for every server to keep up, and busy enough that heartbeats count for little.
BUSY_ROOMS, BUSY_RATE = 100, 5
LADDER, LADDER_RATE = (100, 500, 1000, 2000), 1
WANTED_ROOMS = 2000


class Cost(NamedTuple):
    cpu_us: float
    p50_ms: float
    p99_ms: float


async def climb(
    contender: Contender, steps: Sequence[int], rate: float, options: argparse.Namespace
) -> list[Reading]:
    """Adds rooms to one server, step by step, until it falls behind."""
    readings: list[Reading] = []
    rooms: list[SwapTable] = []
    async with serving(contender.launch) as server:
        for step in steps:
            rooms += await open_rooms(contender, server, step - len(rooms))
            print(f"{contender.name} (pid {server.pid}): {step} rooms", file=sys.stderr)
            readings.append(await measure(server, rooms, rate, options.seconds, options.warm_up))
            if readings[-1].p50_ms >= PROMPT_MS or readings[-1].lost:
                break
        for room in rooms:
            room.hang_up()
    return readings


async def compare_moves(
    contenders: Sequence[Contender], options: argparse.Namespace
) -> dict[str, Cost]:
    rounds: defaultdict[str, list[Cost]] = defaultdict(list)
    turns = [(each.name, each, BUSY_ROOMS) for each in contenders]
    if CRABPOT in contenders:
        turns.append((IDLE, CRABPOT, 1))
    # Taking turns spreads a noisy minute over all of them.
    for _ in range(options.rounds):
        for name, contender, rooms in turns:
            (reading,) = await climb(contender, [rooms], BUSY_RATE, options)
            rounds[name].append(Cost(reading.cpu_us, reading.p50_ms, reading.p99_ms))
        cpu_us, waits_ms = time_commits(BUSY_ROOMS * BUSY_RATE)
        rounds[DISK].append(Cost(cpu_us, percentile(waits_ms, 50), percentile(waits_ms, 99)))
    medians = {
        name: Cost(*map(statistics.median, zip(*costs, strict=True)))
        for name, costs in rounds.items()
    }
    print_table(
        f"{BUSY_ROOMS} tables, {BUSY_RATE} moves a second each; median of {options.rounds}",
        ["server", "CPU a move, µs", "its range", "p50, ms", "p99, ms"],
        [
            (
                *(name, f"{cost.cpu_us:.0f}"),
                f"{min(rounds[name]).cpu_us:.0f} to {max(rounds[name]).cpu_us:.0f}",
                *(f"{cost.p50_ms:.2f}", f"{cost.p99_ms:.1f}"),
            )
            for name, cost in medians.items()
        ],
    )
    return medians


async def compare_rooms(
    contenders: Sequence[Contender], options: argparse.Namespace
) -> dict[str, list[Reading]]:
    ladders = {
        each.name: await climb(each, options.rooms, LADDER_RATE, options) for each in contenders
    }
    print_table(
        f"{LADDER_RATE} move a second in each room",
        [
            *("server", "rooms", "CPU a move, µs", "core", "p50, ms", "p99, ms", "lost"),
            *("resident, MB", "fidgets a room and second", "generator: core, p99 late"),
        ],
        [
            (
                *(name, step.rooms, f"{step.cpu_us:.0f}", f"{step.core:.0%}"),
                *(f"{step.p50_ms:.1f}", f"{step.p99_ms:.1f}", step.lost),
                *(f"{step.resident_bytes / 1e6:.0f}", f"{step.fidgets:.2f}"),
                f"{step.generator_core:.0%}, {step.generator_late_ms:.1f} ms",
            )
            for name, ladder in ladders.items()
            for step in ladder
        ],
    )
    print_table(
        "Capacity",
        ["server", f"most rooms with p99 under {PROMPT_MS} ms", "memory a connection, kB"],
        [
            (name, most_rooms(ladder), f"{memory_kb(ladder):.1f}")
            for name, ladder in ladders.items()
        ],
    )
    return ladders


def most_rooms(ladder: Sequence[Reading]) -> int:
    return max(
        (step.rooms for step in ladder if step.p99_ms < PROMPT_MS and not step.lost), default=0
    )


def memory_kb(ladder: Sequence[Reading]) -> float:
    """By least squares, which leaves out the runtime and evens out a collector's timing."""
    kept_up = [step for step in ladder if step.p50_ms < PROMPT_MS]
    if len(kept_up) < 2:
        return math.nan
    line = statistics.linear_regression(
        [step.rooms * PLAYERS for step in kept_up], [step.resident_bytes for step in kept_up]
    )
    return line.slope / 1000


def judge(costs: dict[str, Cost], ladders: dict[str, list[Reading]]) -> None:
    ours, ladder = costs[CRABPOT.name], ladders[CRABPOT.name]
    durable = {peer.name: costs[peer.name] for peer in DURABLE_COLYSEUSES}
    memory = memory_kb(ladder) / memory_kb(ladders[COLYSEUS.name])
    p99_ms = next((step.p99_ms for step in ladder if step.rooms == WANTED_ROOMS), math.inf)
    aims = [
        ("median delay, against an idle server", ours.p50_ms / costs[IDLE].p50_ms, 2),
        *(
            (f"median delay, against {name}", ours.p50_ms / peer.p50_ms, 1)
            for name, peer in durable.items()
        ),
        *(
            (f"CPU a move, against {name}", ours.cpu_us / peer.cpu_us, 1)
            for name, peer in durable.items()
        ),
        ("CPU a move, against colyseus", ours.cpu_us / costs[COLYSEUS.name].cpu_us, None),
        (
            "CPU a move in a room of 40, against a lone table of ten",
            costs[PARTIES.name].cpu_us / costs[TENS.name].cpu_us,
            1,
        ),
        (f"p99 of {WANTED_ROOMS:,} rooms, ms", p99_ms, PROMPT_MS),
        ("memory a connection, against colyseus", memory, 0.5),
    ]
    print_table(
        "Aims",
        ["crabpot's", "measured", "at most", "met"],
        [
            (aim, f"{got:.2f}", *((most, "yes" if got <= most else "NO") if most else ("", "")))
            for aim, got, most in aims
        ],
    )


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.load", description=__doc__)
    parser.add_argument("--servers", nargs="+", choices=CONTENDERS, help="for both comparisons")
    parser.add_argument("--only", choices=["moves", "rooms"], help="one of the two comparisons")
    parser.add_argument("--rooms", nargs="+", type=int, default=LADDER, help="the ladder's steps")
    parser.add_argument("--seconds", type=float, default=6, help="measured at each step")
    parser.add_argument("--warm-up", type=float, default=2.5, help="seconds before each step")
    parser.add_argument("--rounds", type=int, default=3, help="of the comparison of moves")
    parser.add_argument("--quick", action="store_true", help="defaults for tuning: under a minute")
    if parser.parse_args().quick:
        quick = [CRABPOT.name, RELAY.name]
        parser.set_defaults(servers=quick, rooms=[100, 1000], seconds=4, warm_up=1, rounds=1)
    options = parser.parse_args()
    options.rooms = sorted(set(options.rooms))
    chosen = [CONTENDERS[name] for name in options.servers or ()]

    take_the_players_core()
    print_machine()
    if options.only != "rooms":
        costs = uvloop.run(compare_moves(chosen or FOR_MOVES, options))
    if options.only != "moves":
        ladders = uvloop.run(compare_rooms(chosen or FOR_ROOMS, options))
    if not (chosen or options.only):
        judge(costs, ladders)


main()
