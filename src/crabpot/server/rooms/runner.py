"""One room with its sockets, its history and its alarm."""

import asyncio
from collections.abc import Callable

from msgspec import Struct

from crabpot.messages.announcements import Closed, ClosingReason, Refused
from crabpot.messages.commands import Command, Pong, Stamp
from crabpot.messages.wire import BadMessage, read_command
from crabpot.room.entries import write_entry
from crabpot.room.outcome import Delivery, Outcome
from crabpot.room.room import Room
from crabpot.room_with_bots import RoomWithBots
from crabpot.rules.moves import Gesture
from crabpot.rules.record import write_record
from crabpot.server.codes import is_solo, masked
from crabpot.server.denial import Denied
from crabpot.server.limits import Limits
from crabpot.server.logs import log
from crabpot.server.metrics import Counters
from crabpot.server.rooms.outbox import Outbox
from crabpot.server.rooms.vacancies import Vacancies
from crabpot.server.timers import Alarm, Timers, now_ms
from crabpot.server.ws.heartbeat import Heartbeat
from crabpot.server.ws.socket import Socket
from crabpot.store.contract import History

SOLO_SOCKETS = 2  # the player's, and the one on which they come back


class Common(Struct, frozen=True):
    """What the rooms of one server share."""

    timers: Timers
    limits: Limits
    counters: Counters
    vacancies: Vacancies
    on_closed: Callable[["Runner"], None]


class Runner:
    """Once closed it is never used again: whoever comes next gets a new one, from the history."""

    def __init__(self, room: RoomWithBots, history: History, common: Common) -> None:
        self.code = history.code
        self.failed = False
        self._room = room
        self._history = history
        self._common = common
        self._playing = True
        self._closed = False
        self._emptied: asyncio.Event | None = None
        self._heartbeat = Heartbeat(common.timers, common.limits, room.room.measure)
        self._outbox = Outbox(self._heartbeat, common.counters)
        self._alarm = Alarm(common.timers, self._wake)
        common.vacancies.add(self.code, now_ms())
        history.on_lost = lambda _: self.close("restarting", "The room goes on at another node.")

    @property
    def connections(self) -> int:
        return len(self._outbox.sockets)

    @property
    def room(self) -> Room:
        return self._room.room

    def vouch(self, player: int) -> None:
        try:
            self.begin(self.room.vouch(player, now_ms()))
        except Exception:
            self._fail()

    def begin(self, outcome: Outcome) -> None:
        now = now_ms()
        try:
            self._carry_out(self._room.begin(outcome, now), now)
        except Exception:
            self._fail()

    def admit(self, socket: Socket) -> None:
        most = SOLO_SOCKETS if is_solo(self.code) else self._common.limits.connections_per_room
        if not self._playing:
            raise Denied("restarting", "The room is being loaded again.")
        if len(self._outbox.sockets) >= most:
            full = f"The room is full (connections_per_room={most})."
            # Or idle sockets could keep a player from coming back to their seat.
            if not (idler := self._heartbeat.take_stranger()):
                raise Denied("busy", full)
            idler.close("busy", full)
        self._common.vacancies.discard(self.code)
        self._outbox.add(socket, now_ms())
        socket.listener = self

    def hear(self, socket: Socket, message: bytes, now: int, in_rate: bool) -> None:
        try:
            command, stamp = read_command(message)
        except BadMessage as error:
            self._refuse(socket, Refused("bad_message", str(error)), error.stamp)
            return
        if isinstance(command, Pong):  # at any rate, or a hasty socket would be taken for dead
            self._heartbeat.answer(socket.number, command.id)
        elif not in_rate:
            self._refuse(socket, Refused("too_fast"), stamp)
        elif self._playing:
            self._obey(socket, command, stamp, now)

    def hear_pong(self, socket: Socket, payload: bytes, now: int) -> bool:
        return self._heartbeat.time(socket.number, payload, now)

    def lose(self, socket: Socket) -> None:
        self._outbox.remove(socket)
        if not self._playing:
            return
        now = now_ms()
        if not self._outbox.sockets:
            self._common.vacancies.add(self.code, now)
        try:
            self._carry_out(self._room.disconnect(socket.number, now), now)
        except Exception:
            self._fail()

    async def drain(self) -> None:
        """Takes no more moves, and waits until those that it took have been announced."""
        self._playing = False
        if self._outbox.is_holding and not self._closed:
            self._emptied = self._emptied or asyncio.Event()
            await self._emptied.wait()

    def close(self, why: ClosingReason, detail: str | None = None) -> None:
        """Messages still held are never sent. Whoever comes back gets a view instead."""
        if self._closed:
            return
        self._playing, self._closed = False, True
        for socket in self._outbox.sockets.values():
            socket.close(why, detail)
        self._alarm.discard()
        self._common.vacancies.discard(self.code)
        self._heartbeat.stop()
        self._history.release()
        if self._emptied:
            self._emptied.set()
        self._common.on_closed(self)

    def close_for_owner(self) -> None:
        words = Closed("expired", "Whoever runs the server has closed this room.", by_owner=True)
        for socket in self._outbox.sockets.values():
            socket.part_with(words)
        self.close(words.why)

    def _obey(self, socket: Socket, command: Command, stamp: Stamp, now: int) -> None:
        counters = self._common.counters
        announced = counters.announcements
        try:
            self._carry_out(self._room.command(socket.number, command, now, stamp), now)
        except Exception:
            self._fail()
        # Whoever reads the metrics may be playing, so a meant gesture is not counted there.
        if isinstance(command, Gesture):
            counters.announcements = announced
        else:
            counters.commands += 1

    def _refuse(self, socket: Socket, refusal: Refused, stamp: Stamp) -> None:
        if stamp.id is not None:
            refusal.id = stamp.id
        self._common.counters.refusals[refusal.why] += 1
        self._outbox.send([Delivery((socket.number,), refusal)])

    def _wake(self) -> None:
        if self._playing:
            now = now_ms()
            try:
                self._carry_out(self._room.wake(now), now)
            except Exception:
                self._fail()

    def _carry_out(self, outcome: Outcome, now: int) -> None:
        if outcome.gestures:
            self._outbox.send_ahead(outcome.gestures)
        if outcome.entries or outcome.records:
            self._store(outcome, now)
        elif outcome.deliveries:
            self._outbox.send(outcome.deliveries)
        self._alarm.set(outcome.wake_at)

    def _store(self, outcome: Outcome, now: int) -> None:
        records = [(record_id, write_record(record)) for record_id, record in outcome.records]
        entries = list(map(write_entry, outcome.entries))
        self._outbox.hold(outcome.deliveries, now)
        self._history.append(entries, self._stored, records, outcome.is_snapshot)
        for _ in records:
            self._common.counters.games += 1
            log.info("A game is over.", extra={"event": "game_over", "room": masked(self.code)})

    def _stored(self) -> None:
        self._outbox.release()
        if self._emptied and not self._outbox.is_holding:
            self._emptied.set()

    def _fail(self) -> None:
        """The room may be half changed, but its history is whole, so it starts again from that."""
        log.exception("A room failed.", extra={"event": "room_failed", "room": masked(self.code)})
        self._common.counters.faults += 1
        self.failed = True
        self.close("restarting", "The room met a fault, and is being loaded again.")
