"""A room's outgoing messages: each is encoded once, waits for its commit and keeps its place."""

from collections.abc import Iterable, Sequence

from crabpot.messages.announcements import Closed, Welcome
from crabpot.messages.wire import encode
from crabpot.room import outcome
from crabpot.room.outcome import Delivery
from crabpot.server.metrics import Counters
from crabpot.server.timers import now_ms
from crabpot.server.ws.heartbeat import Heartbeat
from crabpot.server.ws.socket import Socket

_Encoded = list[tuple[Delivery, bytes]]


class Outbox:
    def __init__(self, heartbeat: Heartbeat, counters: Counters) -> None:
        self.sockets: dict[outcome.Channel, Socket] = {}
        self._welcomed: dict[outcome.Channel, Socket] = {}
        self._held: list[tuple[int, _Encoded]] = []  # for each awaited commit: since when, and what
        self._heartbeat = heartbeat
        self._counters = counters

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    def add(self, socket: Socket, now: int) -> None:
        self.sockets[socket.number] = socket
        self._heartbeat.watch(socket, now)

    def remove(self, socket: Socket) -> None:
        del self.sockets[socket.number]
        self._welcomed.pop(socket.number, None)
        self._heartbeat.forget(socket.number)

    def send_ahead(self, messages: Iterable[Delivery]) -> None:
        """Ahead of all that is held, and so not to a socket whose welcome is among that.

        These are not counted: a meant gesture can be two messages where a fidget is one.
        """
        self._deliver(_encoded(messages), self._welcomed)

    def send(self, messages: Sequence[Delivery]) -> None:
        """After all that is held."""
        self._counters.announcements += len(messages)
        if self._held:
            self._held[-1][1].extend(_encoded(messages))
        else:
            self._deliver(_encoded(messages), self.sockets)

    def hold(self, messages: Sequence[Delivery], now: int) -> None:
        """Until the matching call of `release`."""
        self._counters.announcements += len(messages)
        self._held.append((now, _encoded(messages)))

    def release(self) -> None:
        since, messages = self._held.pop(0)
        self._counters.commit_waits.note(now_ms() - since)
        self._deliver(messages, self.sockets)

    def _deliver(self, messages: _Encoded, sockets: dict[outcome.Channel, Socket]) -> None:
        for each, text in messages:
            for socket in filter(None, map(sockets.get, each.to)):
                socket.send(text)
                if type(each.message) is Closed:
                    socket.hang_up(each.message.why)
                elif type(each.message) is Welcome:
                    self._welcomed[socket.number] = socket
        # Only now, so that the first view comes before the first ping.
        for each, _ in messages:
            if type(each.message) is Welcome:
                for socket in filter(None, map(sockets.get, each.to)):
                    self._heartbeat.welcome(socket.number)


def _encoded(messages: Iterable[Delivery]) -> _Encoded:
    """At once, so that nothing that the room does later can show in a message."""
    return [(each, encode(each.message)) for each in messages]
