"""The rude client of `bench.flood`. It aims at a port on loopback, and stops by itself."""

import asyncio
import contextlib
import os
import random
import sys
import time
from collections.abc import Awaitable, Callable
from functools import partial

import aiohttp
import uvloop

from crabpot.messages.wire import MAX_FRAME_BYTES
from crabpot.rules.moves import Done
from crabpot.rules.record import TimedMove, deal, write_record
from crabpot.rules.seats import seats_for
from harness.metered import HOST

# Not the players' address, or the limits on one address would fall on them too.
OWN_ADDRESS = "127.0.0.2"
AT_ONCE = 8
MOST_SENDS = 5_000_000


class Flooder:
    def __init__(self, http: aiohttp.ClientSession, code: str) -> None:
        self.http, self.code = http, code
        self.sent = 0
        self.tokens: list[str] = []

    async def frames(self, frame: str, per_second: float = 0, reads: bool = True) -> None:
        """Joins a room of its own and sends until it is hung up on. It will be back."""
        join = {"token": self.tokens.pop()} if self.tokens else {"name": "Flood"}
        self.sent += 1
        async with self.http.ws_connect(f"/ws/{self.code}") as socket:
            await socket.send_json({"do": "join"} | join)
            welcome = await socket.receive_json()
            if welcome["is"] != "welcome":
                return
            reading = asyncio.create_task(self.read(socket) if reads else asyncio.Event().wait())
            try:
                while not reading.done() and self.sent < MOST_SENDS:
                    for _ in range(1 if per_second else 100):
                        self.sent += 1
                        await socket.send_str(frame.replace("#", str(self.sent)))
                    await asyncio.sleep(1 / per_second if per_second else 0)
            finally:
                reading.cancel()
                self.tokens.append(welcome["token"])

    async def read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with contextlib.suppress(aiohttp.ClientError, ConnectionError):
            async for message in socket:
                if message.type is aiohttp.WSMsgType.TEXT and '"is":"ping"' in message.data:
                    await socket.send_json({"do": "pong", "id": message.json()["id"]})

    async def request(self, method: str, path: str, body: bytes | None = None) -> None:
        self.sent += 1
        async with self.http.request(method, path, data=body) as answer:
            await answer.read()


def long_record() -> bytes:
    record = deal(seats_for(10), random.Random(0))
    record.moves = [TimedMove(at, "A1", Done()) for at in range(20_000)]
    return write_record(record)


LOOK = '{"do": "look"}'
FLOODS: dict[str, Callable[[Flooder], Awaitable[None]]] = {
    "looks": partial(Flooder.frames, frame=LOOK),
    "looks-unread": partial(Flooder.frames, frame=LOOK, reads=False),
    "garbage": partial(Flooder.frames, frame='{"do": "' + "x" * (MAX_FRAME_BYTES - 9)),
    # Within the rate, so never refused; each one is stored and sends everybody a view.
    "renames": partial(Flooder.frames, frame='{"do": "profile", "name": "F#"}', per_second=29),
    "new-rooms": partial(Flooder.request, method="POST", path="/api/rooms", body=b"{}"),
    "pages": partial(Flooder.request, method="GET", path="/"),
    "qr-codes": partial(Flooder.request, method="GET", path="/api/qr?text=http://" + "x" * 200),
    "playbacks": partial(Flooder.request, method="POST", path="/api/playback", body=long_record()),
}


async def flood(name: str, port: int, seconds: float) -> None:
    connector = aiohttp.TCPConnector(local_addr=(OWN_ADDRESS, 0))
    async with aiohttp.ClientSession(f"http://{HOST}:{port}", connector=connector) as http:
        async with http.post("/api/rooms", json={}) as answer:
            flooder = Flooder(http, (await answer.json())["code"])

        async def go_on() -> None:
            while flooder.sent < MOST_SENDS:
                with contextlib.suppress(aiohttp.ClientError, ConnectionError, TypeError):
                    await FLOODS[name](flooder)

        print("ready", flush=True)
        start = time.perf_counter()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(*(go_on() for _ in range(AT_ONCE)))
        print(flooder.sent / (time.perf_counter() - start), flush=True)


if __name__ == "__main__":
    # It shares the players' core, and must not be what delays them.
    os.nice(15)
    uvloop.run(flood(sys.argv[1], int(sys.argv[2]), float(sys.argv[3])))
