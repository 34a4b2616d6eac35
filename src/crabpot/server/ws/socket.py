"""One of aiohttp's WebSockets, with limits on how fast it may talk and how slowly it may read."""

import asyncio
import sys
from itertools import count
from typing import Protocol

from aiohttp import WSCloseCode, WSMsgType, web

from crabpot.messages.announcements import Closed, ClosingReason
from crabpot.messages.wire import MAX_FRAME_BYTES, encode
from crabpot.server.allowance import Allowance
from crabpot.server.limits import Limits
from crabpot.server.metrics import Counters
from crabpot.server.timers import now_ms
from crabpot.server.ws.sender import Sender

BURST_SECONDS = 2
# So many messages over the rate are each told `too_fast`; past them the socket is closed.
WARNINGS = 20
WARNING_REFILL_MS = 1000
# Up to this size a message that is too big is told so. Past it, aiohttp just closes with 1009.
MAX_READ_BYTES = 64 * 1024
# Closing a connection with bytes unread resets it, and the last words may be lost. So the client
# has this long to close it first.
LINGER_MS = 2000

TEXT, PING, PONG = WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG
_ORDINARY = frozenset((TEXT, WSMsgType.BINARY, PING, PONG))
_CLOSE_CODES: dict[ClosingReason, WSCloseCode] = {
    "too_fast": WSCloseCode.POLICY_VIOLATION,
    "bad_origin": WSCloseCode.POLICY_VIOLATION,
    "too_big": WSCloseCode.MESSAGE_TOO_BIG,
    "damaged": WSCloseCode.INTERNAL_ERROR,
    "restarting": WSCloseCode.SERVICE_RESTART,
    "store_down": WSCloseCode.TRY_AGAIN_LATER,
    "busy": WSCloseCode.TRY_AGAIN_LATER,
}
_numbers = count(1)


def new_websocket() -> web.WebSocketResponse:
    return web.WebSocketResponse(
        autoclose=False,
        autoping=False,  # pongs are timed, and pings count towards the rate
        compress=False,
        max_msg_size=MAX_READ_BYTES,
        writer_limit=sys.maxsize,  # never wait for a reader: one that falls behind is dropped
    )


class Listener(Protocol):
    """Whoever is at our end of a socket."""

    def hear(self, socket: "Socket", message: bytes, now: int, in_rate: bool) -> None: ...

    def hear_pong(self, socket: "Socket", payload: bytes, now: int) -> bool:
        """Of a pong frame: whether it was asked for."""

    def lose(self, socket: "Socket") -> None:
        """Called once, and never from inside a call to the socket."""


class Socket:
    def __init__(
        self,
        websocket: web.WebSocketResponse,
        transport: asyncio.Transport,
        sender: Sender,
        limits: Limits,
        counters: Counters,
    ) -> None:
        self.number = next(_numbers)
        self.listener: Listener | None = None
        self._websocket = websocket
        self._transport = transport
        self._sender = sender
        self._limits = limits
        self._counters = counters
        self._open = True

    def send(self, payload: bytes, kind: WSMsgType = TEXT) -> None:
        if not self._open:
            return
        if self._transport.get_write_buffer_size() <= self._limits.backlog_bytes:
            self._sender.add(self._websocket, payload, kind)
        else:
            self._counters.closings["not_reading"] += 1
            self._fall_silent()
            self.abort()

    def close(self, why: ClosingReason, detail: str | None = None) -> None:
        self.part_with(Closed(why, detail))

    def part_with(self, words: Closed) -> None:
        self.send(encode(words))
        self.hang_up(words.why)

    def hang_up(self, why: ClosingReason) -> None:
        """After a `Closed`."""
        if self._open:
            self._counters.closings[why] += 1
        self.end(_CLOSE_CODES.get(why, WSCloseCode.OK), why)

    def end(self, code: int, reason: str) -> None:
        # Not aiohttp's `close`: while `listen` waits, that drops the connection at once.
        self.send(code.to_bytes(2) + reason.encode(), WSMsgType.CLOSE)
        self._fall_silent()

    def abort(self) -> None:
        self._transport.abort()

    async def listen(self) -> bool:
        """Reads until the client has gone. Returns False sooner, if it floods the socket."""
        rate = self._limits.messages_per_second
        allowance = Allowance(rate * BURST_SECONDS, 1000 / rate)
        warnings = Allowance(WARNINGS, WARNING_REFILL_MS)
        try:
            while (frame := await self._websocket.receive()).type in _ORDINARY:
                now, kind = now_ms(), frame.type
                data = frame.data.encode() if kind is TEXT else bytes(frame.data)
                if kind is PONG and self.listener and self.listener.hear_pong(self, data, now):
                    continue  # and takes nothing from the client's rate
                if not (in_rate := allowance.spend(now)) and not warnings.spend(now):
                    self.close("too_fast", "Too many messages, after being told so.")
                    return False
                if len(data) > MAX_FRAME_BYTES:
                    self.close("too_big", f"A message is at most {MAX_FRAME_BYTES} bytes.")
                elif kind is PING:
                    self.send(data, PONG)
                elif kind is not PONG and self.listener:
                    self.listener.hear(self, data, now, in_rate)
            if not self._open:
                self._transport.close()  # or aiohttp would send a second close frame
            return True
        finally:
            self._fall_silent()

    def _fall_silent(self) -> None:
        if self._open:
            self._open = False
            loop = asyncio.get_running_loop()
            loop.call_later(LINGER_MS / 1000, self._transport.abort)
            if self.listener:
                loop.call_soon(self.listener.lose, self)
            self.listener = None
