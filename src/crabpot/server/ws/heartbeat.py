"""Pings: they time the round trip to each socket of a room, and find the dead ones.

Each is sent twice over. A browser answers the WebSocket's ping frame by itself, so no script can
make its connection seem slower, and that answer is the one timed. The JSON `ping` needs the script,
so it shows that the page is alive, and shows the page that the server is.
"""

import secrets
from collections.abc import Callable

from crabpot.messages.announcements import Ping
from crabpot.messages.wire import encode
from crabpot.server.limits import Limits
from crabpot.server.timers import Alarm, Timers, now_ms
from crabpot.server.ws.socket import PING, PONG, Socket

# One after another on joining, so that the first race is already fair.
QUICK_PINGS = 3
# Nobody can answer a ping without reading it, and JavaScript holds the id exactly.
ID_BITS = 52
PAYLOAD_BYTES = 8


class _Watched:
    __slots__ = ("asked", "quick_pings", "since", "socket", "timed", "timed_since")

    def __init__(self, socket: Socket, now: int) -> None:
        self.socket = socket
        self.asked: int | None = None  # the id of the one JSON ping that awaits its pong
        self.timed: bytes | None = None  # the payload of the last ping frame, until it is echoed
        self.since = self.timed_since = now
        self.quick_pings = QUICK_PINGS - 1  # after the first

    def ping(self, ping_id: int, now: int) -> None:
        self.start_timing(ping_id.to_bytes(PAYLOAD_BYTES), now)
        self.asked, self.since = ping_id, now
        self.socket.send(encode(Ping(id=ping_id)))

    def start_timing(self, payload: bytes, now: int) -> None:
        self.timed, self.timed_since = payload, now
        self.socket.send(payload, PING)

    def keep_warm(self) -> None:
        """So that no proxy takes the silence for a dead connection. It needs no answer."""
        self.socket.send(b"", PONG)


class Heartbeat:
    def __init__(self, timers: Timers, limits: Limits, measure: Callable[[int, int], None]) -> None:
        self._limits = limits
        self._measure = measure
        self._strangers: dict[int, _Watched] = {}
        self._joined: dict[int, _Watched] = {}
        self._alarm = Alarm(timers, lambda: self.beat(now_ms()))

    def watch(self, socket: Socket, now: int) -> None:
        if not self._joined and not self._strangers:
            self._alarm.set(now + self._limits.ping_ms)
        self._strangers[socket.number] = _Watched(socket, now)

    def welcome(self, number: int) -> None:
        if watched := self._strangers.pop(number, None):
            self._joined[number] = watched
            watched.ping(secrets.randbits(ID_BITS), now_ms())

    def forget(self, number: int) -> None:
        self._strangers.pop(number, None)
        self._joined.pop(number, None)

    def take_stranger(self) -> Socket | None:
        """The socket that has gone longest without joining, no longer watched."""
        return self._strangers.pop(next(iter(self._strangers))).socket if self._strangers else None

    def answer(self, number: int, ping_id: int) -> None:
        watched = self._joined.get(number)
        if watched and watched.asked == ping_id:
            watched.asked = None

    def time(self, number: int, payload: bytes, now: int) -> bool:
        """Takes a pong frame. False if it is not the one awaited."""
        watched = self._joined.get(number)
        if not watched or watched.timed != payload:
            return False
        watched.timed = None
        self._measure(number, now - watched.timed_since)
        if watched.quick_pings:
            watched.quick_pings -= 1
            watched.start_timing(secrets.token_bytes(PAYLOAD_BYTES), now)
        return True

    def beat(self, now: int) -> None:
        """Closes the dead sockets, and pings the others."""
        limits, ping_id = self._limits, secrets.randbits(ID_BITS)
        for watched in self._strangers.values():
            if now - watched.since >= limits.join_ms:
                watched.socket.close("silent", "No join came in time.")
            elif now - watched.since >= limits.ping_ms // 2:
                watched.keep_warm()
        for watched in self._joined.values():
            if watched.asked is None:
                watched.ping(ping_id, now)
            elif now - watched.since >= limits.pong_ms:
                watched.socket.close(
                    "silent", "No pong came in time. Answer each ping with its id."
                )
            else:
                watched.keep_warm()
        if self._joined or self._strangers:
            self._alarm.set(now + limits.ping_ms)

    def stop(self) -> None:
        self._alarm.discard()
