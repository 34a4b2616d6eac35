"""Who is looking at which table, and so who is sent what."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from crabpot.messages.announcements import Dealt, Judged
from crabpot.messages.refusing import Refuse
from crabpot.messages.settings import Level
from crabpot.messages.view import View
from crabpot.room import view
from crabpot.room.outcome import Channel, Delivery
from crabpot.room.presence import Presence
from crabpot.room.state import RoomState
from crabpot.rules.seats import SEATS_OF, TEAM_OF, Seat
from crabpot.table.entries import Unmasked
from crabpot.table.report import News, Report
from crabpot.table.table import Table

# With no unmasking, this is how long a screen shows a result while another table plays on.
RESULT_MS = 6000


class Viewers:
    def __init__(self, state: RoomState, presence: Presence, tables: Mapping[int, Table]) -> None:
        self.bots: dict[Channel, tuple[Seat, Level]] = {}  # the room's own, while they play
        self.slowest: dict[int, int | None] = {}  # for whom each table holds moves back
        self.due_at: int | None = None  # when screens have shown a result for long enough
        self._state, self._presence, self._tables = state, presence, tables
        self._room = view.of_room(state, presence)
        self._channels: dict[int, list[Channel]] = {}
        self._chosen: dict[Channel, int] = {}
        self._featured = 1  # on screens that follow the action
        self._stage = state.games, bool(state.sheets)

    def table_of(self, channel: Channel) -> int:
        state, person = self._state, self._presence.person_on(channel)
        if person and state.is_playing(person):
            return person.table
        table = self._chosen.get(channel) or (person.table if person else self._featured)
        return table if table in (state.sheets or state.seated) else 1

    def watch(self, channel: Channel, table: int | None) -> list[Delivery]:
        state, person = self._state, self._presence.person_on(channel)
        if table and table not in (state.sheets or state.seated or [1]):
            raise Refuse("bad_seat", f"there is no table {table}")
        if table and person and state.is_playing(person) and table != person.table:
            raise Refuse("wrong_phase", "a player sees only their own table until its game ends")
        self._chosen[channel] = table or 0
        self._regroup()
        return self.show([channel])

    def show_everybody(self) -> list[Delivery]:
        """Channels are taken in here, so that the first news on each is a view."""
        state, presence = self._state, self._presence
        # For the next game or the lobby, people go back to their own table.
        stage, self._stage = self._stage, (state.games, bool(state.sheets))
        kept = presence.devices if stage == self._stage else presence.screens
        self._chosen = {channel: own for channel, own in self._chosen.items() if channel in kept}
        self._room = view.of_room(state, presence)
        self.bots = {
            -each.id: (each.seat, each.level or state.settings.bots)
            for each in sorted(state.players(), key=lambda each: (each.table, each.seat))
            if state.sheets and each.seat and (each.level or each.minded)
        }
        self._move_on()
        self._regroup()
        return self.show([*presence.devices, *self.bots])

    def show(self, channels: Iterable[Channel]) -> list[Delivery]:
        state, presence = self._state, self._presence
        public: dict[int, View] = {}
        deliveries = []
        for channel in channels:
            number = self.table_of(channel)
            table = self._tables.get(number)
            if number not in public:
                public[number] = view.of_table(self._room, state, presence, number, table)
                slowest = self.slowest.get(number)
                public[number].waits_for = slowest if table and slowest in presence.people else None
            own = view.of_reader(public[number], state, presence, channel, table)
            deliveries.append(Delivery((channel,), own))
        return deliveries

    def show_after(self, table: int, report: Report) -> list[Delivery]:
        """The views that a table's report calls for."""
        if not report.view_for_all:
            return self.show(self._in_seats(table, report.view_for))
        channels = self._channels.get(table, [])
        if len(self._tables) > 1 and self._changes_summary(report):
            self._cut(table, report)
            channels = list(dict.fromkeys([*self._channels.get(table, []), *self._idle()]))
        return self.show(channels)

    def address(self, table: int, news: News) -> list[Delivery]:
        """As an answer, the asker's copy has the command's id."""
        asker, message = news.asker, news.message
        to: Sequence[Channel] = self._channels.get(table, ())
        if asker and news.private:
            to = (asker.channel,)
        elif news.team:
            to = self._in_seats(table, SEATS_OF[news.team])
        if asker is None or asker.id is None or asker.channel not in to:
            return [Delivery(to, message)]
        own = Delivery((asker.channel,), replace(message, id=asker.id))
        others = [channel for channel in to if channel != asker.channel]
        return [Delivery(others, message), own] if others else [own]

    def _regroup(self) -> None:
        self._channels = {}
        for channel in (*self._presence.devices, *self.bots):
            person = self._presence.person_on(channel)
            if not (person and person.at_door):
                self._channels.setdefault(self.table_of(channel), []).append(channel)

    def _in_seats(self, table: int, seats: Sequence[Seat]) -> list[Channel]:
        people = ((it, self._presence.person_on(it)) for it in self._channels.get(table, ()))
        return [it for it, who in people if who and who.table == table and who.seat in seats]

    def _idle(self) -> list[Channel]:
        """Screens, and people who are not playing: those who see every table's score."""
        people = ((it, self._presence.person_on(it)) for it in self._presence.devices)
        return [it for it, who in people if not (who and self._state.is_playing(who))]

    def _changes_summary(self, report: Report) -> bool:
        scored = any(isinstance(news.message, Dealt | Judged) for news in report.news)
        return scored or any(isinstance(entry, Unmasked) for entry in report.entries)

    def _cut(self, table: int, report: Report) -> None:
        """To a steal or a last token."""
        shown, own = self._tables.get(self._featured), self._tables[table].state.dealt
        verdicts = [it.message.verdict for it in report.news if isinstance(it.message, Judged)]
        stolen = any(
            each.right and TEAM_OF[each.accuser] != TEAM_OF[each.target]
            for verdict in verdicts
            for each in verdict.findings
        )
        if (stolen or (verdicts and own.game.pot <= 1)) and not (
            shown and shown.pause == "verdict"
        ):
            self._featured = table
        self._move_on()
        self._regroup()

    def _move_on(self) -> None:
        """From a table that has nothing more to show, to one that is still playing."""
        if self.due_at is not None and self._presence.now < self.due_at:
            return
        self.due_at, shown = None, self._tables.get(self._featured)
        if shown and (play := shown.state.play) and play.record_id and not play.unmasked:
            playing = (number for number, each in self._tables.items() if each.state.under_way)
            self._featured = next(playing, self._featured)

    def feature_ending(self, table: int) -> None:
        self._featured, settings = table, self._state.settings
        if len(self._tables) > 1 and not settings.unmasking:
            self.due_at = self._presence.now + settings.verdict_ms + RESULT_MS
