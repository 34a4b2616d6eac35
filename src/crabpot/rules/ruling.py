"""One move's consequences, gathered as they happen."""

from collections.abc import Callable, Sequence

from crabpot.rules.cards import HAND_SIZE, Kind
from crabpot.rules.events import Discarded, Drew, Event, Place, Reshuffled
from crabpot.rules.game import Game

# Given the discards, returns them as the new draw pile, top first.
Shuffle = Callable[[Sequence[Kind]], Sequence[Kind]]


class Ruling:
    """Each event is applied at once, so that the next rule reads the table as it then is."""

    __slots__ = ("events", "game", "shuffle")

    def __init__(self, game: Game, shuffle: Shuffle) -> None:
        self.game = game
        self.shuffle = shuffle
        self.events: list[Event] = []

    def add(self, event: Event) -> None:
        self.game.apply(event)
        self.events.append(event)

    def replace(self, place: Place) -> None:
        """Cards are discarded first, so a reshuffle can bring them straight back."""
        self.add(Discarded(place))
        if len(self.game.draw) < HAND_SIZE:
            self.add(Reshuffled(tuple(self.shuffle(self.game.discard))))
        self.add(Drew(place, tuple(sorted(self.game.draw[:HAND_SIZE]))))
