"""How far one flooding client moves the p99 of other rooms, on a server with default limits."""

import argparse
import asyncio
import statistics
import sys

import uvloop

from bench.figures import percentile, print_machine, print_table
from bench.flooder import FLOODS
from bench.load.generator import Reading, measure, open_rooms
from bench.load.ours import CRABPOT
from harness.metered import ROOT, crabpot_as_it_comes, serving, take_the_players_core

# As many as one address may have, near enough.
ROOMS = 30
RATE = 5


async def quiet_then_flooded(name: str, rate: int, seconds: int) -> tuple[Reading, Reading, float]:
    """On a new server, so that the flood begins with all of its allowances to spend."""
    async with serving(crabpot_as_it_comes) as server:
        rooms = await open_rooms(CRABPOT, server, ROOMS)
        quiet = await measure(server, rooms, rate, seconds, warm_up_seconds=0.5)
        flooder = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bench.flooder", name, str(server.port), str(seconds)),
            cwd=ROOT,
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            await flooder.stdout.readline()
            flooded = await measure(server, rooms, rate, seconds, warm_up_seconds=0)
            sends_a_second = float(await flooder.stdout.readline())
        finally:
            if flooder.returncode is None:
                flooder.kill()
            await flooder.wait()
        for room in rooms:
            room.hang_up()
    return quiet, flooded, sends_a_second


async def main(floods: list[str], rate: int, seconds: int, rounds: int) -> None:
    rows = []
    for name in floods:
        quiet, flooded, sends = zip(
            *[await quiet_then_flooded(name, rate, seconds) for _ in range(rounds)], strict=True
        )
        before, during = (
            percentile((delay for reading in readings for delay in reading.delays_ms), 99)
            for readings in (quiet, flooded)
        )
        core = statistics.mean(reading.core for reading in flooded)
        rows.append(
            (
                *(name, f"{statistics.mean(sends):,.0f}", f"{core:.0%}"),
                *(f"{before:.1f}", f"{during:.1f}", f"{during / before:.2f}"),
                f"{max(reading.generator_late_ms for reading in flooded):.1f}",
            )
        )
    print_table(
        f"{ROOMS} rooms, {rate} moves a second each; {rounds} times {seconds} s of each flood",
        [
            "flood",
            "sends a second",
            "server's core",
            "quiet p99, ms",
            "flooded p99, ms",
            "ratio",
            "generator's p99 late, ms",
        ],
        rows,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m bench.flood", description=__doc__)
    parser.add_argument("--floods", nargs="+", choices=FLOODS, default=list(FLOODS))
    parser.add_argument("--rate", type=int, default=RATE, help="moves a second in each room")
    parser.add_argument("--seconds", type=int, default=3)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    take_the_players_core()
    print_machine()
    uvloop.run(main(options.floods, options.rate, options.seconds, options.rounds))
