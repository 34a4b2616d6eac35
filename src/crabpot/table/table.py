"""The table's door: a seat's command or an alarm goes in, and a Report comes out."""

from random import Random
from typing import Literal

from crabpot.messages import announcements as say
from crabpot.messages.commands import HuddleCommand, Reach, TableCommand
from crabpot.messages.refusing import Refuse
from crabpot.messages.signals import GESTURE_NAMED, GESTURES
from crabpot.messages.view import PauseReason
from crabpot.rules.moves import Gesture
from crabpot.rules.record import deal
from crabpot.rules.seats import TEAM_OF, Seat, Team
from crabpot.table import entries, signals, timing
from crabpot.table.clock import Clock
from crabpot.table.deadlines import Deadlines
from crabpot.table.gestures import Crabs
from crabpot.table.moves import Moves
from crabpot.table.publish import Publisher
from crabpot.table.report import Asker, Report, Reporter
from crabpot.table.state import TableState


class Table:
    """Its room has checked that a command suits the phase, and keeps `clock` up to date."""

    # From the deal on.
    _deadlines: Deadlines
    _moves: Moves
    _crabs: Crabs

    def __init__(self, state: TableState, rng: Random, now: int) -> None:
        self.state = state
        self.clock = Clock(now, state.time)
        self._rng = rng
        self._reporter = Reporter(state, self.clock)
        self._shown_pause: PauseReason | None = None
        self._gesturing = state.gesturing()
        if state.play:
            self._begin_play()

    @property
    def pause(self) -> PauseReason | None:
        return self.state.play.pause(self.clock) if self.state.play else self.clock.stopped_by

    @property
    def is_practised(self) -> bool:
        """Whether this is a practice round, and it has done its job."""
        play = self.state.play
        if not (play and self.state.is_practice):
            return False
        judging = play.game.call or play.is_resting("verdict", self.clock.time)
        return bool(play.game.winner) or (play.story.callers == play.game.playing and not judging)

    def command(self, seat: Seat, command: TableCommand, asker: Asker, hold_ms: int) -> Report:
        """Raises Refuse. A move waits `hold_ms` for slower connections."""
        if isinstance(command, Gesture):
            self._gesture(seat, command, asker)
        elif isinstance(command, Reach):
            self._deadlines.reach(seat, command.lifted)
            self._reporter.note(asker)
        elif isinstance(command, HuddleCommand):
            signals.confer(self.state, self._reporter, seat, command, self.clock.time, self._rng)
            self._reporter.note(asker)
        else:
            self._moves.take(seat, command, asker, hold_ms)
        return self._report()

    def ring(self) -> Report:
        self.clock.ring()
        return self._report()

    def review(self, stopped_by: Literal["host", "away"] | None, exposed: list[Team]) -> Report:
        """After a change among the people. The signals of `exposed` are no longer a secret."""
        state, clock, reporter = self.state, self.clock, self._reporter
        if state.play and clock.stopped_by and not stopped_by:
            state.play.resumed_at = clock.time
        clock.stopped_by = stopped_by
        gesturing, self._gesturing = self._gesturing, state.gesturing()
        for team in state.huddle.signals if state.under_way else ():
            if team in exposed:
                signals.deal_new(state, reporter, team, clock.time, self._rng)
            elif team in self._gesturing and team not in gesturing:
                reporter.tell(say.NewSignals(), team)
        reporter.report.view_for_all = True
        return self._report()

    def skip(self) -> Report:
        """Ends the huddle, or moves the unmasking on."""
        if self.state.play:
            self._unmask()
        else:
            self._deal()
        return self._report()

    def call_last_orders(self) -> Report:
        if not self.state.play:
            self._deal()
        if self.state.under_way and self.state.dealt.last_orders_at is None:
            self._reporter.write(entries.LastOrdersCalled(self.clock.time))
        return self._report()

    def close(self) -> Report:
        """Refuses the moves and gestures that were still on their way."""
        news = self.review("host", []).news
        while self.clock.next_at is not None:
            self.clock.ring()
        return Report(news=[each for each in news + self._reporter.take().news if each.private])

    def _gesture(self, seat: Seat, move: Gesture, asker: Asker) -> None:
        if not (gesture := GESTURE_NAMED.get(move.gesture)):
            raise Refuse("bad_message", f"the gestures are {', '.join(GESTURES)}")
        if self.state.play:
            self._crabs.gesture(seat, gesture, asker)
        else:
            self._reporter.tell(say.Rehearsed(seat, gesture), TEAM_OF[seat], asker)

    def _report(self) -> Report:
        """After anything but the frequent events, every part takes the change in."""
        if self._reporter.report.view_for_all or self.pause != self._shown_pause:
            if not self.state.play:
                self._mind_the_huddle()
            if self.state.play:
                self._deadlines.keep()
                self._crabs.review()
                self._mind_the_unmasking()
            self._shown_pause = self.pause
            self._reporter.report.view_for_all = True
        return self._reporter.take()

    def _mind_the_huddle(self) -> None:
        huddle, deal_at, clock = self.state.huddle, self.state.deal_at, self.clock
        if clock.stopped_by:
            clock.cancel("huddle")
        elif len(huddle.ready) == len(huddle.seats):
            self._deal()
        elif deal_at is not None:
            clock.alarm("huddle", max(0, deal_at - clock.time), self._deal)

    def _deal(self) -> None:
        state, time, seats = self.state, self.clock.time, self.state.huddle.seats
        cards = deal(seats, self._rng, side=state.settings.side, **state.settings.rules)
        self.clock.cancel("huddle")
        self._reporter.write(entries.Dealt(time, cards.hands, cards.ocean, cards.draw, cards.side))
        self._reporter.announce(say.Dealt(state.seq))
        self._begin_play()

    def _begin_play(self) -> None:
        parts = self.state, self.clock, self._reporter
        publisher = Publisher(*parts, self._rng)
        self._deadlines = Deadlines(*parts, publisher, self._rng)
        self._moves = Moves(*parts, publisher, self._deadlines)
        self._crabs = Crabs(*parts, self._rng)

    def _mind_the_unmasking(self) -> None:
        play, clock = self.state.dealt, self.clock
        if step := play.unmasked:
            ms = timing.unmasking_ms(play.settings, len(play.game.tokens), step.step)
            clock.alarm("unmasking", max(0, step.at + ms - clock.time), self._unmask)
        else:
            clock.cancel("unmasking")

    def _unmask(self) -> None:
        if unmasked := self.state.dealt.unmasked:
            self._reporter.write(entries.Unmasked(self.clock.time, unmasked.step + 1))
