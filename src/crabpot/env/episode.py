"""One game in steps: every seat makes at most one move in each, and the order is drawn by lot."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from crabpot.env.actions import refusal
from crabpot.messages.signals import GESTURE_MS
from crabpot.rules import referee
from crabpot.rules.cards import Kind
from crabpot.rules.events import Event, Judged
from crabpot.rules.moves import Gesture, Move, Refusal, Refused
from crabpot.rules.record import Record, TimedMove, shuffled
from crabpot.rules.seats import Millis, Seat

# One gesture long. Two steps then fit a two-step signal, and one step a call back.
STEP_MS = GESTURE_MS
_PAUSED = Refused("paused")


class Episode:
    def __init__(self, position: Record, rng: Random) -> None:
        self._position, self._rng = position, rng
        self._moves: list[TimedMove] = []
        self._shuffles: list[list[Kind]] = []
        self.game = position.start()
        self.steps = 0
        # What came of the last step.
        self.events: list[Event] = []
        self.gestures: dict[Seat, str] = {}
        self.refused: dict[Seat, Refusal] = {}

    def step(self, moves: list[tuple[Seat, Move]], last: bool) -> None:
        """After the `last` step no call stays open, just as at the end of a record."""
        self.steps += 1
        game, at = self.game, Millis(self.steps * STEP_MS)
        self.events, self.gestures, self.refused = [], {}, {}
        # Asked of the table as it was seen, so that no move is played on a guess at the others.
        allowed = []
        for seat, move in moves:
            if why := refusal(game, seat, move):
                self.refused[seat] = why
            else:
                allowed.append((seat, move))
        self._rng.shuffle(allowed)
        judged = False
        for seat, move in allowed:
            if isinstance(move, Gesture):
                self.gestures[seat] = move.gesture
            else:
                # A verdict ends the step, as its pause would at a table: the other moves were
                # chosen for hands that may be gone, and nobody is fined for coming second.
                ruling = _PAUSED if judged else referee.play(game, seat, move, at, self._shuffle)
                if isinstance(ruling, Refused):
                    self.refused[seat] = ruling.why
                    continue
                self.events += ruling
                judged = bool(ruling) and isinstance(ruling[0], Judged)
            self._moves.append(TimedMove(at, seat, move))
        if game.call and (last or referee.has_lapsed(game, at + STEP_MS)):
            self.events += referee.settle(game, self._shuffle)

    def record(self) -> Record:
        return replace(self._position, moves=list(self._moves), shuffles=list(self._shuffles))

    def _shuffle(self, discards: Sequence[Kind]) -> list[Kind]:
        self._shuffles.append(shuffled(discards, self._rng))
        return self._shuffles[-1]
