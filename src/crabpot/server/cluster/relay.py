"""A player's socket, passed on to the node that runs the room.

Pings and pongs are passed on too, so the owner times the whole way that the player's moves take.
"""

import asyncio
from contextlib import suppress

from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType

from crabpot.server.ws.socket import LINGER_MS, PING, PONG, TEXT, Socket

MOVING = "The room is moving to another node. Come back in a moment."


class Relay:
    """The listener of the player's socket. It owns `session`, and `uplink` leads to `node`."""

    def __init__(self, session: ClientSession, uplink: ClientWebSocketResponse, node: int) -> None:
        self.node = node
        self._session = session
        self._uplink = uplink
        # The player's rate limit bounds this, until a node that takes nothing is found dead.
        self._upward: asyncio.Queue[tuple[bytes, WSMsgType] | None] = asyncio.Queue()
        self._awaited_pong: bytes | None = None
        self._tasks: list[asyncio.Task[None]] = []

    def admit(self, socket: Socket) -> None:
        socket.listener = self
        self._tasks = [*map(asyncio.create_task, (self._pass_up(), self._pass_down(socket)))]

    async def close(self) -> None:
        """Gives what the player said last a moment to reach the owner."""
        try:
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=LINGER_MS / 1000)
        finally:
            for task in self._tasks:
                task.cancel()
            await self._session.close()

    def hear(self, socket: Socket, message: bytes, now: int, in_rate: bool) -> None:
        self._upward.put_nowait((message, WSMsgType.BINARY))  # the owner reads either kind

    def hear_pong(self, socket: Socket, payload: bytes, now: int) -> bool:
        if payload != self._awaited_pong:
            return False
        self._awaited_pong = None
        self._upward.put_nowait((payload, PONG))
        return True

    def lose(self, socket: Socket) -> None:
        self._upward.put_nowait(None)

    async def _pass_up(self) -> None:
        with suppress(ConnectionError):
            while frame := await self._upward.get():
                await self._uplink.send_frame(*frame)
        await self._uplink.close()

    async def _pass_down(self, socket: Socket) -> None:
        while (frame := await self._uplink.receive()).type in (TEXT, PING, PONG):
            if frame.type is PING:
                self._awaited_pong = bytes(frame.data)
            socket.send(frame.data.encode() if frame.type is TEXT else frame.data, frame.type)
        if frame.type is WSMsgType.CLOSE:
            socket.end(frame.data, frame.extra or "")
        else:
            socket.close("restarting", MOVING)
