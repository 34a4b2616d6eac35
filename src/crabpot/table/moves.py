"""A player's move on its way to the referee: the race, the pauses, the claws, the last look."""

from functools import partial

from crabpot.messages.announcements import CardsDown, Fumbling, LastLook, Refused, TableRefusal
from crabpot.rules import referee
from crabpot.rules.cards import IMITATION_CRAB
from crabpot.rules.moves import Accuse, Done, Move, Refusal, Resume, Swap
from crabpot.rules.seats import TEAM_OF, Seat
from crabpot.table import timing
from crabpot.table.clock import Clock
from crabpot.table.deadlines import Deadlines
from crabpot.table.entries import LookBegan
from crabpot.table.publish import Publisher
from crabpot.table.report import Asker, Reporter
from crabpot.table.state import TableState
from crabpot.table.turn_end import last_look_ms


class Moves:
    def __init__(
        self,
        state: TableState,
        clock: Clock,
        reporter: Reporter,
        publisher: Publisher,
        deadlines: Deadlines,
    ) -> None:
        self._state, self._play, self._clock = state, state.dealt, clock
        self._reporter, self._publisher, self._deadlines = reporter, publisher, deadlines
        self._held_until: dict[Seat, int] = {}
        self._fumble_ends: dict[Seat, int] = {}

    def take(self, seat: Seat, move: Move, asker: Asker, hold_ms: int) -> None:
        now = self._clock.now
        # A hold that has just shrunk must not let a move overtake the one before it.
        hold_ms = max(hold_ms, self._held_until.get(seat, now) - now)
        if hold_ms:
            self._held_until[seat] = now + hold_ms
            self._later(hold_ms, seat, move, asker)
        else:
            self._arrive(seat, move, asker)

    def _later(self, ms: int, seat: Seat, move: Move, asker: Asker, fumbled: bool = False) -> None:
        self._clock.alarm(object(), ms, partial(self._arrive, seat, move, asker, fumbled))

    def _arrive(self, seat: Seat, move: Move, asker: Asker, fumbled: bool = False) -> None:
        if fumbled:
            del self._fumble_ends[seat]
        elif seat in self._fumble_ends and isinstance(move, Done | Resume):
            self._later(self._fumble_ends[seat] - self._clock.now, seat, move, asker)
            return
        if why := self._refusal(seat, move, asker):
            self._reporter.answer(asker, Refused(why))
            return
        if isinstance(move, Swap):
            clumsy = not fumbled and IMITATION_CRAB in self._play.game.hands[seat]
            (self._fumble if clumsy else self._swap)(seat, move, asker)
        elif isinstance(move, Done) and self._play.last_look.seat:
            self._reporter.note(asker)
        elif isinstance(move, Done) and (look_ms := last_look_ms(self._state, seat)):
            self._begin_last_look(seat, look_ms, asker)
        else:
            self._publisher.make(seat, move, asker)
        self._deadlines.keep()

    def _refusal(self, seat: Seat, move: Move, asker: Asker) -> Refusal | TableRefusal | None:
        """The table's reasons against a move, in their place among the referee's."""
        play, game, seen = self._play, self._play.game, asker.seen
        why = referee.refusal(game, seat, move)
        if why in ("over", "out"):
            return why
        if seen is not None and seen < self._renewed_seq(move):
            return "stale"
        if play.pause(self._clock) not in (None, "call"):
            return "paused"
        if why:
            return why
        if seen and self._reporter.unheard_for_ms(seen) > timing.LATE_MS:
            return "late"
        if isinstance(move, Swap):
            return "wait" if seat in self._fumble_ends else None
        if isinstance(move, Accuse) and not game.call:
            calling = TEAM_OF[move.target] == TEAM_OF[seat]
            if self._state.is_practice:
                return None if calling else "practice"
            return "wait" if play.wait_ms(seat, calling, self._clock.time) else None
        return None

    def _renewed_seq(self, move: Move) -> int:
        """The event that last replaced the cards that `move` is about."""
        if isinstance(move, Accuse):
            return self._play.replaced.get(move.target, 0)
        # With no sides to tell turns apart, it would pass on an Ocean that its sender has not seen.
        return self._play.turned_seq if isinstance(move, Done) and not self._play.game.sides else 0

    def _swap(self, seat: Seat, move: Swap, asker: Asker) -> None:
        held, asked = self._play.last_look.seat, self._play.game.asking
        self._publisher.make(seat, move, asker)
        if asked and held and held != seat:
            # The asked who were done stay done, and the referee had yet to hear of one.
            self._publisher.make(held, Done())

    def _fumble(self, seat: Seat, move: Swap, asker: Asker) -> None:
        # The turn must not end under a card that is on its way.
        self._publisher.make(seat, Resume())
        self._play.lifted[seat] = self._clock.time + timing.FUMBLE_MS + 1
        self._fumble_ends[seat] = self._clock.now + timing.FUMBLE_MS
        self._reporter.tell(Fumbling(seat, move.take, timing.FUMBLE_MS))
        self._later(timing.FUMBLE_MS, seat, move, asker, fumbled=True)

    def _begin_last_look(self, seat: Seat, ms: int, asker: Asker) -> None:
        time = self._clock.time
        self._reporter.write(LookBegan(time, seat, time + ms, asker.id))
        self._reporter.announce(CardsDown(self._state.seq, seat), asker)
        self._reporter.tell(LastLook(ms))
