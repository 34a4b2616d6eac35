"""Users' bots, good and bad."""

import os
import random
import sys

from crabpot import Bot, Done, Swap
from examples.twenty_lines import Greedy


class Whimsical(Greedy):
    """Prints, and draws from the `random` module."""

    def think(self):
        if random.random() < 0.1 and self.my_turn:
            print("a whim")
            return Swap(self.view.hand[0], self.view.ocean[0])
        return super().think()


class Clumsy(Greedy):
    def think(self):
        if self.view.pot < 3 and self.view.side == 2 and self.view.hand[0] > 4:
            raise KeyError("claw")
        return super().think()


class Vandal(Bot):
    """Scribbles on what it is shown."""

    def notice(self, news):
        self.view.players.clear()
        self.view.tokens.clear()

    def think(self):
        return Done() if self.my_turn and self.seat not in self.view.done else None


class Fussy(Bot):
    def __init__(self):
        pass


class Quitter(Bot):
    def think(self):
        sys.exit("enough")


class Babbler(Bot):
    def think(self):
        yield "done"


class Passer(Bot):
    reaction_ms = 600_000

    def think(self):
        return Done()


class Crasher(Bot):
    def think(self):
        os._exit(1)
