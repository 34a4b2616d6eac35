"""The tables that are live in a room, each with its own clock."""

from collections.abc import Iterator
from random import Random

from crabpot.room.state import RoomState
from crabpot.room.upkeep import Upkeep
from crabpot.table.report import Report
from crabpot.table.table import Table

Reports = Iterator[tuple[int, Report]]


class Tables(dict[int, Table]):
    """By number. Empty in the lobby."""

    def review(self, state: RoomState, upkeep: Upkeep, rng: Random, now: int) -> Reports:
        """Closes those whose game is cleared away, opens new ones, and tells each who is here."""
        for number, table in list(self.items()):
            if number not in state.sheets or state.sheets[number].table is not table.state:
                yield number, self.pop(number).close()
        for number, sheet in state.sheets.items():
            if number not in self:
                self[number] = Table(sheet.table, rng, now)
            if state.host_is_dealt_in:  # and no longer sees who holds another huddle up
                self[number].state.time_the_huddle(self[number].clock.time)
            stopped_by = upkeep.absence.stopped_by(number)
            yield number, self[number].review(stopped_by, upkeep.exposed(number))

    def skip(self, in_view: int) -> Reports:
        """Every huddle, or else one table's unmasking."""
        huddling = [number for number, table in self.items() if not table.state.play]
        return ((number, self[number].skip()) for number in huddling or [in_view])

    def call_last_orders(self) -> Reports:
        return ((number, table.call_last_orders()) for number, table in self.items())

    def have_practised(self) -> bool:
        return bool(self) and all(table.is_practised for table in self.values())

    def first_alarm(self, or_at: int | None) -> tuple[int | None, int | None]:
        """Its time, and its table's number. That is None if `or_at` comes first."""
        first = None
        for number, table in self.items():
            at = table.clock.next_at
            if at is not None and (or_at is None or at <= or_at):
                or_at, first = at, number
        return or_at, first
