"""Playing a record through the referee."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from crabpot.rules import referee
from crabpot.rules.cards import Kind
from crabpot.rules.events import Event
from crabpot.rules.game import Game
from crabpot.rules.moves import Refusal, Refused
from crabpot.rules.record import Record, RecordError, TimedMove


class Step(Struct, frozen=True):
    """One move of a record or, with no `entry`, an unanswered call's end, or last orders."""

    at: int
    entry: TimedMove | None
    events: Sequence[Event]
    refused: Refusal | None = None


class Replay:
    """Iterate over it to play the moves; `game` is the table after the last step taken."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.game = record.start()
        self.refused: list[tuple[int, Refusal]] = []
        self._shuffles = 0
        self._steps = self._play()

    def __iter__(self) -> Iterator[Step]:
        return self._steps

    def to_the_end(self) -> Game:
        for _ in self._steps:
            pass
        return self.game

    def _play(self) -> Iterator[Step]:
        for index, entry in enumerate(self.record.moves):
            yield from self._last_orders(index)
            if referee.has_lapsed(self.game, entry.at):
                yield from self._settle()
            result = referee.play(self.game, entry.seat, entry.move, entry.at, self._shuffle)
            if isinstance(result, Refused):
                self.refused.append((index, result.why))
                yield Step(entry.at, entry, (), result.why)
            else:
                yield Step(entry.at, entry, result)
        yield from self._last_orders(len(self.record.moves))
        yield from self._settle()

    def _last_orders(self, moves_made: int) -> Iterator[Step]:
        if (orders := self.record.last_orders) and orders.after == moves_made:
            yield from self._settle()
            yield Step(orders.at, None, referee.put_pot_away(self.game))

    def _settle(self) -> Iterator[Step]:
        if call := self.game.call:
            yield Step(call.at + self.game.window, None, referee.settle(self.game, self._shuffle))

    def _shuffle(self, discards: Sequence[Kind]) -> Sequence[Kind]:
        index, ascending = self._shuffles, sorted(discards)
        self._shuffles += 1
        if index >= len(self.record.shuffles):
            return ascending
        pile = self.record.shuffles[index]
        if sorted(pile) != ascending:
            raise RecordError(f"shuffles[{index}]", f"this is not the discard pile, {ascending}")
        return pile


def replay(record: Record) -> Game:
    """The table after a record's last move."""
    return Replay(record).to_the_end()
