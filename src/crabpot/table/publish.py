"""Putting a move before the referee, and reporting what came of it."""

from functools import partial
from random import Random

from crabpot.messages import announcements as say
from crabpot.rules import events, referee
from crabpot.rules.cards import has_crabs
from crabpot.rules.moves import Move, Refused, Swap
from crabpot.rules.record import shuffled
from crabpot.rules.seats import TEAM_OF, Seat
from crabpot.table import signals, view
from crabpot.table.clock import Clock
from crabpot.table.entries import Finished, Played
from crabpot.table.report import Asker, Reporter
from crabpot.table.state import TableState

RECORD_ID_BYTES = 12


class Publisher:
    def __init__(self, state: TableState, clock: Clock, reporter: Reporter, rng: Random) -> None:
        self._state, self._play = state, state.dealt
        self._clock, self._reporter, self._rng = clock, reporter, rng
        self._shuffle = partial(shuffled, rng=rng)

    def make(self, seat: Seat, move: Move, asker: Asker | None = None) -> None:
        """With no asker, it is the table that moves for the seat."""
        game, at = self._play.game, self._clock.time - self._play.dealt_at
        had_crabs = isinstance(move, Swap) and has_crabs(game.hands[seat])
        ruled = referee.play(game, seat, move, at, self._shuffle)
        if not isinstance(ruled, Refused):
            self._publish(ruled, seat, move, asker)
            if isinstance(move, Swap) and had_crabs != has_crabs(game.hands[seat]):
                self._reporter.report.view_for += (seat,)
        elif asker:
            self._reporter.answer(asker, say.Refused(ruled.why))

    def settle_call(self) -> None:
        self._publish(referee.settle(self._play.game, self._shuffle))

    def put_pot_away(self) -> None:
        self._publish(referee.put_pot_away(self._play.game))
        self._reporter.report.view_for_all = True

    def _publish(
        self,
        ruled: list[events.Event],
        seat: Seat | None = None,
        move: Move | None = None,
        asker: Asker | None = None,
    ) -> None:
        state, play, reporter = self._state, self._play, self._reporter
        seq, id = state.seq, asker.id if asker else None
        shown = play.last_look.news(seat, move, ruled)
        for event in shown:
            if news := view.announce(event, seq + 1, play.game):
                seq += 1
                if isinstance(news, say.Turned):
                    reporter.announce(news)
                else:
                    reporter.announce(news, asker)
                    asker = None
        reporter.note(asker)
        if not shown and not ruled:
            return
        reporter.write(Played(self._clock.time, seq, ruled, seat, move, id))
        if play.game.winner and not state.is_practice:
            self._finish()
        elif play.settings.fresh_signals and ruled and isinstance(ruled[0], events.Judged):
            for finding in ruled[0].findings:
                if finding.right and TEAM_OF[finding.accuser] != TEAM_OF[finding.target]:
                    team = TEAM_OF[finding.target]
                    signals.deal_new(state, reporter, team, self._clock.time, self._rng)

    def _finish(self) -> None:
        sitters = self._state.sitters
        known = next((TEAM_OF[seat] for seat in sitters.humans if sitters.alone), None)
        self._reporter.write(Finished(self._rng.randbytes(RECORD_ID_BYTES).hex(), known))
