"""The one path by which every frame leaves the server."""

import asyncio
from collections import deque

from aiohttp import WSMsgType, web


class Sender:
    """Rooms send from callbacks, and aiohttp writes in coroutines. One task joins the two.

    It keeps the order of all frames, and costs less than a task for each socket. So a socket must
    be set never to wait for its reader, or all the others would wait behind it.
    """

    def __init__(self) -> None:
        self._waiting: deque[tuple[web.WebSocketResponse, bytes, WSMsgType]] = deque()
        self._task: asyncio.Task[None] | None = None

    def add(self, websocket: web.WebSocketResponse, payload: bytes, kind: WSMsgType) -> None:
        self._waiting.append((websocket, payload, kind))
        if self._task is None:
            self._task = asyncio.create_task(self._write_all())

    async def _write_all(self) -> None:
        try:
            while self._waiting:
                websocket, payload, kind = self._waiting.popleft()
                try:
                    await websocket.send_frame(payload, kind)
                except ConnectionError:
                    continue  # whoever reads from it finds that out too
        finally:
            self._task = None
