"""The table's own bots."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from crabpot.bots.bot import Bot
from crabpot.messages.commands import Command
from crabpot.messages.settings import Level
from crabpot.rules.moves import Accuse, Done, Swap
from crabpot.rules.seats import Seat


class Collector(Bot):
    def think(self) -> Iterator[Command]:
        view = self.view
        if self.signalled:
            yield Accuse(self.signalled)
            return
        if self.has_crabs:
            yield from self.signal()
        if self.my_turn and self.seat not in view.done:
            held = Counter(view.hand)
            give = min(view.hand, key=held.__getitem__)
            take = max(view.ocean, key=held.__getitem__)
            better = held[take] >= held[give] and take != give
            bored = not self.has_crabs and self.rng.random() < 0.1
            yield Swap(give, take) if better or bored else Done()


def bot_for(seat: Seat, level: Level, rng: Random) -> Bot:
    return Collector(rng)
