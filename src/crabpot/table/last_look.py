"""The last look: a side's last `done` is announced at once, and reaches the referee later."""

from crabpot.rules import events
from crabpot.rules.game import Game
from crabpot.rules.moves import Move, Resume, Swap
from crabpot.rules.seats import Seat
from crabpot.rules.turn import is_last_up
from crabpot.table import timing
from crabpot.table.entries import LookBegan, Played


class LastLook:
    def __init__(self, game: Game) -> None:
        self.seat: Seat | None = None  # whose `done` is being held back
        self._game = game
        self._until = 0
        self.missed_a_swap: set[Seat] = set()  # done, and the Ocean changed after that

    def would_end_turn(self, seat: Seat) -> bool:
        return is_last_up(self._game, seat)

    def counts_at(self, rest_until: int) -> int:
        """A verdict in the last look leaves a whole one after it."""
        return max(self._until, rest_until + timing.LAST_LOOK_MS)

    def seen_done(self) -> list[Seat]:
        return sorted(self._game.done | {self.seat} if self.seat else self._game.done)

    def news(
        self, seat: Seat | None, move: Move | None, ruled: list[events.Event]
    ) -> list[events.Event]:
        """What everybody is told of a ruling, given that they already know of the held `done`."""
        if not seat or seat != self.seat:
            return ruled
        if isinstance(move, Resume):
            return [events.CardsUp(seat)]
        return [event for event in ruled if not isinstance(event, events.CardsDown)]

    def begin(self, entry: LookBegan) -> None:
        self.seat, self._until = entry.seat, entry.until

    def note(self, played: Played) -> None:
        if not (self.seat or self.missed_a_swap or isinstance(played.move, Swap)):
            return
        if isinstance(played.move, Resume):
            self._picked_up(played.seat)
        for event in played.events:
            match event:
                case events.Swapped():
                    self.missed_a_swap |= self._game.done
                    self._picked_up(event.seat)
                case events.CardsDown() | events.Won():
                    self.seat = None
                case events.Turned():
                    self.seat = None
                    self.missed_a_swap.clear()
                case events.Drew(place=place) if place != "ocean":
                    self._picked_up(place)

    def _picked_up(self, seat: Seat | None) -> None:
        self.missed_a_swap.discard(seat)
        if self.seat == seat:
            self.seat = None
