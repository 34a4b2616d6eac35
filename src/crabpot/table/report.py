"""What comes back up from a table: entries to store, and news for its room to deliver."""

from collections import deque

from msgspec import Struct

from crabpot.messages.announcements import Announcement, GameEvent, Noted
from crabpot.messages.commands import MoveId
from crabpot.messages.picture import FOLLOWED
from crabpot.rules.seats import SEATS_OF, TEAM_OF, Seat, Team
from crabpot.table import entries
from crabpot.table.clock import Clock
from crabpot.table.entries import TableEntry
from crabpot.table.state import TableState

_EVENT_TIMES_KEPT = 32


class Asker(Struct, frozen=True, gc=False):
    """Whose command this is. The table only hands `channel` back with the answer."""

    channel: int
    id: MoveId | None = None
    seen: int | None = None


class News(Struct, gc=False):
    """For everybody at the table, for one team, or for the asker alone."""

    message: Announcement
    asker: Asker | None = None  # their copy is the answer to their command
    team: Team | None = None
    private: bool = False


class Report(Struct, gc=False):
    entries: list[TableEntry] = []
    news: list[News] = []
    gestures: list[News] = []
    # Who needs a new view, since the news does not say all that has changed.
    view_for_all: bool = False
    view_for: tuple[Seat, ...] = ()


class Reporter:
    """Gathers the report on one command or alarm."""

    def __init__(self, state: TableState, clock: Clock) -> None:
        self.report = Report()
        self._state = state
        self._clock = clock
        self._unwritten: list[TableEntry] = []
        self._announced_at: deque[int] = deque(maxlen=_EVENT_TIMES_KEPT)

    def take(self) -> Report:
        report, self.report = self.report, Report()
        return report

    def write(self, entry: TableEntry) -> None:
        self._state.apply(entry)
        report = self.report
        if self._unwritten:
            report.entries += self._unwritten
            self._unwritten.clear()
        report.entries.append(entry)
        match entry:
            case entries.Played() | entries.LookBegan():
                pass  # their announcements say whether a view is due
            case entries.SignalsSet() | entries.Described():
                report.view_for += SEATS_OF[entry.team]
            case entries.Whispered():
                report.view_for += SEATS_OF[TEAM_OF[entry.seat]]
            case _:
                report.view_for_all = True

    def write_with_next(self, gesture: entries.Played) -> None:
        """Answers queue behind a commit, so one of its own would show that a gesture was meant."""
        self._state.apply(gesture)
        self._unwritten.append(gesture)

    def announce(self, event: GameEvent, asker: Asker | None = None) -> None:
        self._announced_at.append(self._clock.now)
        self.report.view_for_all |= not isinstance(event, FOLLOWED)
        self.report.news.append(News(event, asker))

    def tell(
        self, message: Announcement, team: Team | None = None, asker: Asker | None = None
    ) -> None:
        self.report.news.append(News(message, asker, team))

    def answer(self, asker: Asker, message: Announcement) -> None:
        self.report.news.append(News(message, asker, private=True))

    def note(self, asker: Asker | None) -> None:
        """Answers a command that has nothing else to show for itself."""
        if asker and asker.id is not None:
            self.answer(asker, Noted())

    def unheard_for_ms(self, seen: int) -> int:
        """How long ago the first event after the one numbered `seen` was announced."""
        unheard = min(self._state.seq - seen, len(self._announced_at))
        return self._clock.now - self._announced_at[-unheard] if unheard > 0 else 0
