"""The table's one door: a command or the time goes in, and an Outcome comes out."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Self

from crabpot.messages.announcements import Noted
from crabpot.messages.commands import (
    Command,
    Guess,
    GuestCommand,
    HostCommand,
    HuddleCommand,
    Join,
    Look,
    NameTeam,
    Reach,
    Stamp,
)
from crabpot.messages.settings import Level, Settings
from crabpot.messages.signals import GESTURES, GestureName
from crabpot.messages.view import View
from crabpot.rules.moves import Gesture, Move
from crabpot.rules.record import Record
from crabpot.rules.seats import Seat, Team, seating_fault
from crabpot.table import arranging, permissions
from crabpot.table.outcome import Channel, Outcome
from crabpot.table.people import host, joining, presence, seating, taking_over
from crabpot.table.play import start, unmasking
from crabpot.table.play.intake import Intake
from crabpot.table.runtime import Asker, Refuse, Runtime
from crabpot.table.state.entries import DamagedHistory, Entry, House, Opened
from crabpot.table.state.room import Room

_UNSTAMPED = Stamp()
_GESTURES: dict[str, GestureName] = {gesture: gesture for gesture in GESTURES}


class Table:
    """`now` is whole milliseconds from any origin, and never goes back."""

    def __init__(self, room: Room, rng: Random, now: int) -> None:
        self.room = room
        self._runtime = Runtime(room, rng, now)
        self._clock = self._runtime.clock
        self._intake: Intake | None = None

    @classmethod
    def open(cls, code: str, settings: Settings, rng: Random, now: int) -> tuple[Self, Outcome]:
        opened = Opened(code, House(settings=settings))
        return cls(Room(opened), rng, now), Outcome(entries=[opened])

    @classmethod
    def restore(cls, entries: Sequence[Entry], rng: Random, now: int) -> tuple[Self, Outcome]:
        """The game clock goes on from the last entry, once the players are back."""
        if not entries or not isinstance(entries[0], Opened):
            raise DamagedHistory("the history does not begin with the room's opening")
        room = Room(entries[0])
        try:
            for entry in entries[1:]:
                room.restore(entry)
        except (LookupError, ValueError) as error:
            raise DamagedHistory(f"an entry does not fit those before it: {error!r}") from error
        table = cls(room, rng, now)
        return table, table._conclude()

    @classmethod
    def of_bots(
        cls, levels: Mapping[Seat, Level], settings: Settings, rng: Random, now: int
    ) -> tuple[Self, Outcome]:
        """A table with no people and no code, already in the huddle."""
        if fault := seating_fault(levels):
            raise ValueError(fault)
        table, opened = cls.open("", settings, rng, now)
        table._runtime.outcome = opened
        for seat, level in levels.items():
            seating.seat_bot(table._runtime, seat, level, filler=False)
        start.begin_huddle(table._runtime)
        return table, table._conclude()

    @property
    def bots(self) -> dict[Seat, Level]:
        """The seats to which the runner must attach a bot."""
        return self._runtime.bots

    @property
    def winner(self) -> Team | None:
        return self.room.bout.game.winner if self.room.bout else None

    def record(self) -> Record:
        """The game so far, secrets and all. Only a finished one may go to a player."""
        if not self.room.bout:
            raise ValueError("no game has been dealt")
        return self.room.bout.record

    def view(self, channel: Channel) -> View:
        """As of the last call that was given the time."""
        return self._runtime.views([channel])[0]

    def measure(self, channel: Channel, round_trip_ms: float) -> None:
        if channel in self._runtime.sockets:
            self._runtime.handicaps.measure(channel, round_trip_ms)

    def wake(self, now: int) -> Outcome:
        self._catch_up(now)
        return self._hand_back()

    def disconnect(self, channel: Channel, now: int) -> Outcome:
        self._catch_up(now)
        if channel in self._runtime.sockets:
            self._runtime.hang_up(channel)
        return self._conclude()

    def command(
        self, channel: Channel, command: Command, now: int, stamp: Stamp = _UNSTAMPED
    ) -> Outcome:
        self._catch_up(now)
        asker = Asker(channel, stamp.id, stamp.seen)
        try:
            self._obey(asker, command)
        except Refuse as refusal:
            self._runtime.refuse(asker, refusal.answer)
        return self._conclude()

    def _obey(self, asker: Asker, command: Command) -> None:
        runtime, room = self._runtime, self.room
        person = runtime.person_on(asker.channel)
        id = None if isinstance(command, (Join, Look)) else asker.id
        if person and id is not None and room.is_repeat(person.id, id):
            return runtime.answer_again(asker, person, id)
        permissions.check(room, person, bool(person) or asker.channel in runtime.sockets, command)
        if person and person.seat and isinstance(command, Move):
            return self._move(person.seat, command, asker)
        if isinstance(command, Join):
            return joining.join(runtime, asker, command)
        if isinstance(command, Look) or not person:
            return runtime.answer(asker, self.view(asker.channel))
        if isinstance(command, permissions.RATIONED):
            runtime.ration(person)
        if isinstance(command, HostCommand):
            arranging.as_host(runtime, person, command)
        elif isinstance(command, GuestCommand | Guess) and not isinstance(command, NameTeam):
            arranging.as_guest(runtime, person, command)
        elif isinstance(command, HuddleCommand | NameTeam) and room.huddle and person.seat:
            start.confer(runtime, room.huddle, person.seat, command)
        elif isinstance(command, Reach) and self._intake and person.seat:
            self._intake.deadlines.reach(person.seat)
        self._review()
        if isinstance(command, Guess):
            runtime.show([asker.channel])
            return runtime.answer(asker, Noted())
        return runtime.note(asker if asker.channel in runtime.everybody else None)

    def _move(self, seat: Seat, move: Move, asker: Asker) -> None:
        if not isinstance(asker.channel, str):
            self._runtime.person_moved_at = self._clock.time
        if not isinstance(move, Gesture):
            assert self._intake
            self._intake.move(seat, move, asker)
        elif move.gesture not in _GESTURES:
            raise Refuse("bad_message", f"the gestures are {', '.join(GESTURES)}")
        elif self._intake:
            self._intake.crabs.gesture(seat, _GESTURES[move.gesture], asker)
        else:
            start.rehearse(self._runtime, seat, _GESTURES[move.gesture], asker)

    def _catch_up(self, now: int) -> None:
        while self._clock.ring(now):
            self._review()
        self._clock.advance(now)

    def _review(self) -> None:
        """After any change but the frequent ones: lets every part take it in, then shows it."""
        runtime, room = self._runtime, self.room
        changed = rearranged = False
        while runtime.take_change():
            changed = True
            if runtime.take_rearrangement():
                rearranged = True
                self._review_people()
            start.review(runtime)
            if self._intake and self._intake.bout is not room.bout:
                self._intake.crabs.stop()
                self._intake.deadlines.stop()
                self._intake = None
            if room.bout:
                self._intake = self._intake or Intake(runtime, room.bout)
                self._intake.deadlines.keep()
                self._intake.crabs.review()
        if changed:
            runtime.show_everybody(rearranged)
        else:
            runtime.show_those_owed()

    def _review_people(self) -> None:
        runtime = self._runtime
        if not self.room.huddle:
            seating.seat_the_queue(runtime)
        seating.tell_crabs_apart(runtime)
        host.review(runtime)
        taking_over.review(runtime)
        presence.review(runtime)
        unmasking.review(runtime)

    def _conclude(self) -> Outcome:
        self._review()
        return self._hand_back()

    def _hand_back(self) -> Outcome:
        outcome, self._runtime.outcome = self._runtime.outcome, Outcome()
        outcome.wake_at = self._clock.next_at
        return outcome
