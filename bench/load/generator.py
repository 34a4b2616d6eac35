"""Moves at a fixed rate that waits for no answer, and what they cost the server."""

import asyncio
import contextlib
import gc
import itertools
import math
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass

from bench.figures import percentile
from bench.load.rooms import Contender, SwapTable, TimedSwap
from harness.metered import MeteredServer
from harness.precise_sleep import sleep_until

# A move that has not reached everybody this long after the last was sent is lost.
PATIENCE_SECONDS = 5
ROOMS_OPENED_AT_ONCE = 10


@dataclass(frozen=True)
class Reading:
    rooms: int
    cpu_us: float  # a move
    core: float  # the share of one core that the server used
    delays_ms: list[float]
    resident_bytes: int
    fidgets: float  # a room and second
    generator_core: float
    generator_late_ms: float  # p99 from due to sent; it is part of the delays above

    @property
    def p50_ms(self) -> float:
        return percentile(self.delays_ms, 50)

    @property
    def p99_ms(self) -> float:
        return percentile(self.delays_ms, 99)

    @property
    def lost(self) -> int:
        return self.delays_ms.count(math.inf)


async def open_rooms(contender: Contender, server: MeteredServer, count: int) -> list[SwapTable]:
    """Rooms with `count` tables in all."""
    turns = asyncio.Semaphore(ROOMS_OPENED_AT_ONCE)

    async def open_room() -> list[SwapTable]:
        async with turns:
            return await contender.open_room(server)

    rooms = await asyncio.gather(*(open_room() for _ in range(count // contender.tables)))
    return [table for room in rooms for table in room]


async def measure(
    server: MeteredServer,
    rooms: Sequence[SwapTable],
    rate: float,
    seconds: float,
    warm_up_seconds: float,
) -> Reading:
    """Each room makes `rate` moves a second."""
    # A collection here would be charged to the server as delay.
    gc.disable()
    try:
        await _play(rooms, rate, warm_up_seconds)
        before = _meters(server, rooms)
        moves, lateness = await _play(rooms, rate, seconds)
        elapsed, cpu, own_cpu, fidgets = (
            now - then for now, then in zip(_meters(server, rooms), before, strict=True)
        )
        delivered = sum(not move.unheard for move in moves)
        resident_bytes = server.resident_bytes()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                for room in rooms:
                    await room.settle()
    finally:
        gc.enable()
    if refused := sum(room.others["refused"] for room in rooms):
        raise RuntimeError(f"the server refused {refused} moves, so the figures would be void")
    return Reading(
        rooms=len(rooms),
        cpu_us=cpu / max(delivered, 1) * 1e6,
        core=cpu / elapsed,
        delays_ms=[move.delay_ms for move in moves],
        resident_bytes=resident_bytes,
        fidgets=fidgets / elapsed / len(rooms),
        generator_core=own_cpu / elapsed,
        generator_late_ms=percentile(lateness, 99) * 1000,
    )


def _meters(server: MeteredServer, rooms: Sequence[SwapTable]) -> tuple[float, ...]:
    fidgets = sum(room.others["gestured"] / len(room.players) for room in rooms)
    return time.perf_counter(), server.cpu_seconds(), time.process_time(), fidgets


async def _play(
    rooms: Sequence[SwapTable], rate: float, seconds: float
) -> tuple[list[TimedSwap], list[float]]:
    # Each room has a phase of its own, so moves bunch and thin out as independent tables' do.
    rng = random.Random(len(rooms))
    phases = sorted(rng.random() for _ in rooms)
    start = time.perf_counter()
    moves, lateness = [], []
    for lap, (phase, room) in itertools.product(
        range(math.ceil(seconds * rate)), zip(phases, rooms, strict=True)
    ):
        due = start + (lap + phase) / rate
        await sleep_until(due)
        lateness.append(time.perf_counter() - due)
        moves.append(room.swap(due))
    return moves, lateness
