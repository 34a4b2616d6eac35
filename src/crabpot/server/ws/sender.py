"""The one path by which every frame leaves the server."""

import asyncio
from collections import deque
from typing import Protocol

from aiohttp import WSMsgType


class Destination(Protocol):
    async def write(self, payload: bytes, kind: WSMsgType) -> None:
        """Must neither wait nor raise, since every other socket is behind it."""


class Sender:
    """Rooms send from callbacks, and aiohttp writes in coroutines. One task joins the two.

    It keeps the order of all frames, and costs less than a task for each socket.
    """

    def __init__(self) -> None:
        self._waiting: deque[tuple[Destination, bytes, WSMsgType]] = deque()
        self._task: asyncio.Task[None] | None = None

    def add(self, to: Destination, payload: bytes, kind: WSMsgType) -> None:
        self._waiting.append((to, payload, kind))
        if self._task is None:
            self._task = asyncio.create_task(self._write_all())

    async def _write_all(self) -> None:
        try:
            while self._waiting:
                to, payload, kind = self._waiting.popleft()
                await to.write(payload, kind)
        finally:
            self._task = None
