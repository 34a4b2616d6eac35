"""A slow connection on loopback: a TCP proxy that holds every byte for half of a round trip."""

import asyncio
import contextlib
import random
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

from harness.metered import HOST
from harness.precise_sleep import sleep_until


@dataclass(frozen=True)
class Delay:
    round_trip_ms: float
    jitter_ms: float = 0  # each way, evenly spread to either side

    def one_way_seconds(self) -> float:
        return (self.round_trip_ms / 2 + random.uniform(-self.jitter_ms, self.jitter_ms)) / 1000


@contextlib.asynccontextmanager
async def delaying(delay: Delay, server_port: int) -> AsyncIterator[int]:
    """Gives the port at which the server is `delay` away."""
    calls: set[asyncio.Task] = set()

    async def put_through(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(HOST, server_port)
        with contextlib.closing(writer), contextlib.closing(far_writer):
            await asyncio.gather(
                _carry(reader, far_writer, delay), _carry(far_reader, writer, delay)
            )

    def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        calls.add(asyncio.create_task(put_through(reader, writer)))

    proxy = await asyncio.start_server(answer, HOST, 0)
    try:
        yield proxy.sockets[0].getsockname()[1]
    finally:
        proxy.close()
        for call in calls:
            call.cancel()
        await asyncio.gather(*calls, return_exceptions=True)


async def _carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delay: Delay) -> None:
    on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def take_in() -> None:
        with contextlib.suppress(ConnectionError):
            while chunk := await reader.read(65536):
                on_the_way.put_nowait((time.perf_counter() + delay.one_way_seconds(), chunk))
        on_the_way.put_nowait((0, b""))

    async def hand_on() -> None:
        while True:
            due, chunk = await on_the_way.get()
            await sleep_until(due)
            if not chunk or writer.is_closing():
                return writer.close()
            writer.write(chunk)

    await asyncio.gather(take_in(), hand_on())
