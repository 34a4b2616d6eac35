"""The room's one door: a command or the time goes in, and an Outcome comes out."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Self

from crabpot.messages import commands as do
from crabpot.messages.announcements import Announcement, NewSignals, Noted, Refused, Welcome
from crabpot.messages.refusing import Refuse
from crabpot.messages.settings import Level, Settings
from crabpot.room import commands, games, joining, permissions, requests, seating, tokens, wagers
from crabpot.room.change_limit import ChangeLimit
from crabpot.room.entries import Controls, DamagedHistory, Entry, Opened
from crabpot.room.outcome import Channel, Outcome
from crabpot.room.person import Person
from crabpot.room.presence import Presence
from crabpot.room.race import Handicaps
from crabpot.room.repeats import Repeats
from crabpot.room.state import RoomState
from crabpot.room.tables import Reports, Tables
from crabpot.room.upkeep import Upkeep
from crabpot.room.view import may_call_last_orders, occasion_of
from crabpot.room.viewers import Viewers
from crabpot.rules.moves import Gesture
from crabpot.rules.seats import Seat, seating_fault
from crabpot.table.entries import Dealt, Finished
from crabpot.table.report import Asker, News, Report

_UNSTAMPED = do.Stamp()
Wall = Callable[[], float]


class Room:
    """`now` is whole milliseconds from any origin, and never goes back.

    `wall` gives Unix seconds, for dates alone. A simulation has none, and leaves it at 0.
    """

    def __init__(self, state: RoomState, rng: Random, now: int, wall: Wall = float) -> None:
        self.state = state
        self._rng = rng
        self._tables = Tables()
        self._presence = Presence(state, now, wall)
        self._upkeep = Upkeep(state, self._presence, rng)
        self._viewers = Viewers(state, self._presence, self._tables)
        self._handicaps = Handicaps()
        self._limit = ChangeLimit(state)
        self._repeats = Repeats(state)
        self._outcome = Outcome()

    @classmethod
    def open(
        cls, code: str, settings: Settings, rng: Random, now: int, wall: Wall = float
    ) -> tuple[Self, Outcome]:
        opened = Opened(code, Controls(settings=commands.cleaned(settings)))
        return cls(RoomState(opened), rng, now, wall), Outcome(entries=[opened])

    @classmethod
    def restore(
        cls, entries: Sequence[Entry], rng: Random, now: int, wall: Wall = float
    ) -> tuple[Self, Outcome]:
        """Each game's clock goes on from its last entry, once the players are back."""
        if not entries or not isinstance(entries[0], Opened):
            raise DamagedHistory("the history does not begin with the room's opening")
        state = RoomState(entries[0])
        try:
            for entry in entries[1:]:
                state.restore(entry)
        except (LookupError, ValueError) as error:
            raise DamagedHistory(f"an entry does not fit those before it: {error!r}") from error
        room = cls(state, rng, now, wall)
        room._settle()
        return room, room._hand_back()

    @classmethod
    def of_bots(
        cls, levels: Mapping[Seat, Level], settings: Settings, rng: Random, now: int
    ) -> tuple[Self, Outcome]:
        """A room with no people and no code, already in the huddle."""
        if fault := seating_fault(levels):
            raise ValueError(fault)
        room, opened = cls.open("", settings, rng, now)
        room.state.unsaved += opened.entries
        for seat, level in levels.items():
            seating.seat_bot(room.state, 1, seat, level, rng)
        games.start(room.state, room._presence, do.Start(), rng)
        room._settle()
        return room, room._hand_back()

    @property
    def bots(self) -> dict[Channel, tuple[Seat, Level]]:
        """The channels to which the runner must attach a bot. A new dict means a change."""
        return self._viewers.bots

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.state.inside()]

    @property
    def unvouched(self) -> dict[Person, Person]:
        """Who asks to be whom, with nobody in the room to answer."""
        return requests.unvouched(self.state, self._presence)

    def view(self, channel: Channel) -> Announcement:
        """As of the last call that was given the time."""
        return self._viewers.show([channel])[0].message

    def measure(self, channel: Channel, round_trip_ms: float) -> None:
        if channel in self._presence.devices:
            self._handicaps.measure(channel, round_trip_ms)

    def wake(self, now: int) -> Outcome:
        self._catch_up(now)
        return self._hand_back()

    def disconnect(self, channel: Channel, now: int) -> Outcome:
        self._catch_up(now)
        self._handicaps.forget(channel)
        if self._presence.disconnect(channel):
            self._settle()
        return self._hand_back()

    def vouch(self, player: int, now: int) -> Outcome:
        """The server's owner grants this player's request, if it is still one of `unvouched`."""
        self._catch_up(now)
        for asker, holder in self.unvouched.items():
            if asker.id == player:
                requests.merge(self.state, asker, holder, self._rng)
                self._settle()
        return self._hand_back()

    def command(
        self, channel: Channel, command: do.Command, now: int, stamp: do.Stamp = _UNSTAMPED
    ) -> Outcome:
        self._catch_up(now)
        asker = Asker(channel, stamp.id, stamp.seen)
        try:
            self._obey(asker, command)
        except Refuse as refusal:
            self._answer(asker, refusal.answer)
        return self._hand_back()

    # Down

    def _obey(self, asker: Asker, command: do.Command) -> None:
        state, presence, channel = self.state, self._presence, asker.channel
        device, harmless = presence.devices.get(channel), isinstance(command, (do.Join, do.Look))
        id = None if harmless else asker.id
        if device and id is not None and (answer := self._repeats.answer(device, id)):
            self._answer(asker, answer)
            return
        person, table = presence.person_on(channel), self._viewers.table_of(channel)
        if permissions.check(state, presence, channel, command, table) and person and device:
            self._limit.spend(person.id, presence.now)
        if device and not harmless:
            self._upkeep.absence.active_at = presence.now
            if person:
                presence.acted_at[person.id] = presence.now
        if person and person.seat and isinstance(command, do.TableCommand):
            self._play(asker, person, person.seat, command)
        elif isinstance(command, do.Join):
            token = joining.admit(state, presence, command, self._rng)
            self._outcome.deliveries += presence.connect(channel, tokens.hashed(token))
            self._answer(asker, Welcome(token))
            self._settle()
        elif isinstance(command, do.Peek):
            self._answer(asker, occasion_of(state))
        elif isinstance(command, do.Look):
            self._answer(asker, self.view(channel))
        elif person and isinstance(command, do.Guess | do.Bet):
            self._wager(asker, person, command, table)
        else:
            self._arrange(channel, person, command, table)
            if asker.id is not None and channel in presence.devices:
                self._answer(asker, Noted())

    def _play(self, asker: Asker, person: Person, seat: Seat, command: do.TableCommand) -> None:
        table, hold_ms = person.table, 0
        slowest = named = self._viewers.slowest.get(table)
        in_a_race = self.state.settings.fair and not isinstance(command, Gesture)
        if in_a_race and (present := self._presence.people):
            players = self.state.at(table).values()
            racers = {it: each.id for each in players for it in present.get(each.id, ())}
            hold_ms = self._handicaps.hold_ms(asker.channel, racers)
            if hold_ms or named:
                slowest = self._handicaps.laggard(racers, named)
        report = self._tables[table].command(seat, command, asker, hold_ms)
        if slowest != named:
            self._viewers.slowest[table], report.view_for_all = slowest, True
        self._take_up(table, report)

    def _wager(self, asker: Asker, person: Person, command: do.Guess | do.Bet, table: int) -> None:
        """Nobody else is told, so that no player learns anything."""
        state, at = self.state, self._tables[table].clock.time
        if isinstance(command, do.Bet):
            wagers.bet(state, person, command, table, at)
        else:
            wagers.guess(state, person, command, table, at)
        if wagers.all_have_guessed(state, table, self._presence.people):
            self._take_up(table, self._tables[table].skip())
        self._outcome.deliveries += self._viewers.show(self._presence.people[person.id])
        self._answer(asker, Noted())

    def _arrange(
        self, channel: Channel, person: Person | None, command: do.Command, table: int
    ) -> None:
        state, presence, rng = self.state, self._presence, self._rng
        device = presence.devices.get(channel)  # the room's own bots have none
        if isinstance(command, do.Watch):
            self._outcome.deliveries += self._viewers.watch(channel, command.table)
            return
        if isinstance(command, do.Start):
            if not presence.people:
                raise Refuse("no_player", "nobody has come to play yet")
            games.start(state, presence, command, rng)
        elif isinstance(command, do.Skip):
            self._pass_all_on(self._tables.skip(table))
        elif isinstance(command, do.LastOrders):
            if not may_call_last_orders(state):
                raise Refuse("wrong_phase", "last orders are for when one table waits for another")
            self._pass_all_on(self._tables.call_last_orders())
        elif person and device and isinstance(command, do.HostCommand):
            commands.as_host(state, presence, person, command, device, rng)
        elif person and device and isinstance(command, do.GuestCommand):
            commands.as_guest(state, presence, person, command, device, table, rng)
        self._settle()

    def _catch_up(self, now: int) -> None:
        """Each alarm rings at its own time, so a late wake changes no race."""
        while True:
            at, table = self._first_alarm()
            if at is None or at > now:
                break
            self._advance(at)
            if table:
                self._take_up(table, self._tables[table].ring())
            else:
                self._settle()
        self._advance(now)

    def _first_alarm(self) -> tuple[int | None, int | None]:
        own, cut_at = self._upkeep.due_at, self._viewers.due_at
        if cut_at is not None and (own is None or cut_at < own):
            own = cut_at
        return self._tables.first_alarm(own)

    def _advance(self, now: int) -> None:
        if now > self._presence.now:
            self._presence.now = now
            for table in self._tables.values():
                table.clock.advance(now)

    # Up

    def _take_up(self, table: int, report: Report) -> None:
        """A table's report concerns the rest of the room only when a game begins or ends."""
        scored = self.state.scored
        finished = self._pass_on(table, report)
        if not (report.view_for_all or report.view_for):
            return
        dealt = len(self._tables) > 1 and any(isinstance(it, Dealt) for it in report.entries)
        if dealt or finished or scored != self.state.scored or self._tables.have_practised():
            self._settle()
        else:
            self._outcome.deliveries += self._viewers.show_after(table, report)

    def _pass_all_on(self, reports: Reports) -> None:
        for table, report in reports:
            self._pass_on(table, report)

    def _pass_on(self, table: int, report: Report) -> bool:
        """Its entries and news. Returns whether its game has just finished."""
        state, outcome, finished = self.state, self._outcome, False
        for entry in report.entries:
            state.write_at(table, entry, applied=True)
            if isinstance(entry, Finished):
                finished = True
                outcome.records.append((entry.record_id, games.finish(state, table)))
                self._viewers.feature_ending(table)
        for news in report.gestures:
            outcome.gestures += self._viewers.address(table, news)
        for news in report.news:
            self._send(table, news)
        return finished

    def _send(self, table: int, news: News) -> None:
        self._outcome.deliveries += self._viewers.address(table, news)
        message, asker = news.message, news.asker
        if isinstance(message, NewSignals) and news.team:
            for person in self.state.team(table, news.team):
                self.state.notify(person, "new_signals")
        elif isinstance(message, Refused) and asker and asker.id is not None:
            device = self._presence.devices.get(asker.channel, b"")
            self._repeats.note_refusal(device, asker.id, message)

    def _answer(self, asker: Asker, message: Announcement) -> None:
        self._send(0, News(message, asker, private=True))

    def _settle(self) -> None:
        """After any change among the people: puts the room in order, and shows everybody."""
        state = self.state
        if self._tables.have_practised() and state.is_practice:
            games.start(state, self._presence, do.Start(wait=True), self._rng)
        self._outcome.deliveries += self._upkeep.run()
        self._pass_all_on(self._tables.review(state, self._upkeep, self._rng, self._presence.now))
        self._outcome.deliveries += self._viewers.show_everybody()

    def _hand_back(self) -> Outcome:
        outcome, self._outcome = self._outcome, Outcome()
        if entries := self.state.unsaved:
            outcome.entries, self.state.unsaved = entries, []
            outcome.is_snapshot = isinstance(entries[0], Opened)
        outcome.wake_at = self._first_alarm()[0]
        return outcome
