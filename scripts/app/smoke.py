"""Tries a built program, on any system: `python scripts/app/smoke.py dist/crabpot`

It makes a room, swaps a card, plays a replay back, restarts, and finds the swap again.
"""

import asyncio
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from crabpot.server.http.playback_worker import SHORT_RECORD_BYTES

RECORD = Path(__file__).resolve().parents[2] / "tests/records/steal.json"
KEY = "for the smoke test"
PATIENCE_S = 120


@asynccontextmanager
async def serving(program: Path, folder: str) -> AsyncIterator[aiohttp.ClientSession]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--host=127.0.0.1", f"--port={port}", f"--store={folder}/rooms.db"]
    env, began = os.environ | {"CRABPOT_HOST_KEY": KEY, "PATH": ""}, time.monotonic()
    server = await asyncio.create_subprocess_exec(program, "serve", *options, env=env)
    url, headers = f"http://127.0.0.1:{port}/", {"Authorization": f"Bearer {KEY}"}
    try:
        async with aiohttp.ClientSession(url, headers=headers, raise_for_status=True) as http:
            while not await is_ready(http):
                assert server.returncode is None, "the program ended"
                await asyncio.sleep(0.05)
            print(f"It served after {time.monotonic() - began:.1f} s.")
            yield http
            await http.post("api/stop")
        assert await server.wait() == 0
    finally:
        if server.returncode is None:
            server.terminate()


async def is_ready(http: aiohttp.ClientSession) -> bool:
    with suppress(aiohttp.ClientError):
        return (await http.get("readyz")).ok
    return False


async def hear(player: aiohttp.ClientWebSocketResponse, kind: str, **keys: object) -> dict:
    while True:
        message = await player.receive_json()
        assert message["is"] != "refused", message
        if message["is"] == "ping":
            await player.send_json({"do": "pong", "id": message["id"]})
        elif message["is"] == kind and keys.items() <= message.items():
            return message


async def join(http: aiohttp.ClientSession, code: str, **who: str) -> tuple:
    player = await http.ws_connect(f"ws/{code}")
    await player.send_json({"do": "join", **who})
    return player, (await hear(player, "welcome"))["token"]


async def try_it(program: Path, folder: str) -> None:
    async with serving(program, folder) as http:
        assert "assets/" in await (await http.get("")).text()
        settings = {"side": 1, "tide": None}
        code = (await (await http.post("api/rooms", json=settings)).json())["code"]
        # No bot has a seat, so that nobody else can take the card.
        seated = [await join(http, code, name=name) for name in ("Ana", "Ben", "Cleo", "Dev")]
        ana, token = seated[0]
        await ana.send_json({"do": "start"})
        for player, _ in seated:
            await hear(player, "view", phase="huddle")
            await player.send_json({"do": "ready"})
        view = await hear(ana, "view", phase="swap")
        await ana.send_json({"do": "swap", "give": view["hand"][0], "take": view["ocean"][0]})
        await hear(ana, "swapped")
        for player, _ in seated:
            await player.close()

        # A long record is played back by a process of its own.
        record = await asyncio.to_thread(RECORD.read_bytes) + b" " * SHORT_RECORD_BYTES
        assert (await (await http.post("api/playback", data=record)).json())["frames"]
    async with serving(program, folder) as http:
        ana, _ = await join(http, code, token=token)
        assert (await hear(ana, "view"))["hand"] == sorted([*view["hand"][1:], view["ocean"][0]])
        await ana.close()


def main(program: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(asyncio.wait_for(try_it(program, folder), PATIENCE_S))
    simulate = [program, "simulate", "--games", "2", "--jobs", "2", "--json"]
    assert json.loads(subprocess.check_output(simulate, timeout=PATIENCE_S))["games"] == 2
    print("It works.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
