"""All of a table that outlasts a restart, and how each entry changes it."""

from typing import NamedTuple, assert_never

from crabpot.messages.settings import Settings
from crabpot.messages.view import Phase
from crabpot.rules.seats import Seat, Team, teams_of
from crabpot.table import entries, practice
from crabpot.table.huddle import Huddle
from crabpot.table.play import Play


class Sitters(NamedTuple):
    """All that a table is told of those in its seats."""

    humans: frozenset[Seat] = frozenset()  # the rest are played by bots
    minded: frozenset[Seat] = frozenset()  # of those, the ones whose person is away
    slow: frozenset[Seat] = frozenset()  # they have asked for a slow tide
    alone: bool = False  # one person, and nobody watching


class TableState:
    def __init__(self, huddled: entries.Huddled, settings: Settings, seq: int) -> None:
        self.is_practice = huddled.practice
        self.settings = practice.eased(settings) if huddled.practice else settings
        self.huddle = Huddle(huddled.favourites)
        self.deal_at: int | None = None
        self.play: Play | None = None
        self.sitters = Sitters()
        self.time = huddled.at  # the game clock, at the last entry that read it
        self.seq = seq
        if huddled.timed:
            self.time_the_huddle(huddled.at)

    @property
    def phase(self) -> Phase:
        return self.play.game.phase if self.play else "huddle"

    @property
    def under_way(self) -> bool:
        return not (self.play and self.play.game.winner)

    @property
    def dealt(self) -> Play:
        if not self.play:
            raise LookupError("no game has been dealt")
        return self.play

    def gesturing(self) -> list[Team]:
        """With real faces, only teams with a bot need gestures."""
        faces = self.sitters.humans if self.settings.faces else ()
        return teams_of([seat for seat in self.huddle.seats if seat not in faces])

    def time_the_huddle(self, since: int) -> None:
        if self.deal_at is None:
            self.deal_at = since + 1000 * self.settings.huddle_seconds

    def seat(self, sitters: Sitters) -> None:
        if self.play and not self.play.record_id:
            for seat in sorted(sitters.humans ^ self.sitters.humans):
                self.play.note_sitter(seat, seat in sitters.humans, self.time)
        self.sitters = sitters
        self._note_signals()

    def restore(self, entry: entries.TableEntry) -> None:
        """Applies a stored entry, with what the referee did when it was new."""
        if isinstance(entry, entries.Played):
            for event in entry.events:
                self.dealt.game.apply(event)
        self.apply(entry)

    def apply(self, entry: entries.TableEntry) -> None:
        self.time = max(self.time, getattr(entry, "at", 0))
        match entry:
            case entries.Played():
                self.dealt.note(entry, first_seq=self.seq + 1)
                self.seq = entry.seq
            case entries.LookBegan():
                self.dealt.last_look.begin(entry)
                self.seq += 1
            case entries.SignalsSet():
                self.huddle.agree(entry.team, entry.signals)
                self._note_signals()
            case entries.Whispered():
                self.huddle.whisper(entry.seat, entry.text)
            case entries.Described():
                self.huddle.described[entry.team] = entry.text
                self.huddle.described_ideas[entry.team] = entry.idea
            case entries.Readied():
                (self.huddle.ready.add if entry.ready else self.huddle.ready.discard)(entry.seat)
            case entries.Dealt():
                self.play = Play(entry, self.settings, self.huddle)
                self.seq += 1
                self._note_signals()
                for seat in sorted(self.sitters.minded):
                    self.play.note_sitter(seat, False, entry.at)
            case entries.Helped():
                self.dealt.take_help(entry)
            case entries.LastOrdersCalled():
                self.dealt.last_orders_at = entry.at
            case entries.Finished():
                self.dealt.finish(entry, self.time)
            case entries.Unmasked():
                self.dealt.unmask(entry)
            case entries.Huddled():
                raise ValueError("a table has one huddle")
            case _:
                assert_never(entry)

    def _note_signals(self) -> None:
        """Of the teams that use them: real faces use none of the table's."""
        if self.play and not self.play.record_id:
            for team in self.gesturing():
                self.play.note_signals(team, self.time)
