"""Positions that show at a glance."""

from crabpot.rules import referee
from crabpot.rules.record import Record

HANDS = {"A1": "1 1 1 2", "A2": "3 4 5 6", "B1": "7 7 8 9", "B2": "2 3 4 5"}


def cards(text):
    return [int(card) for card in text.split()]


def record_of(ocean="1 6 8 10", draw="", **keys):
    hands = HANDS | {key: keys.pop(key) for key in list(keys) if key[0].isupper()}
    hands = {seat: cards(hands[seat]) for seat in sorted(hands)}
    return Record(hands=hands, ocean=cards(ocean), draw=cards(draw), **keys)


class Position:
    def __init__(self, **keys):
        self.game = record_of(**keys).start()

    def __getattr__(self, name):
        return getattr(self.game, name)

    def play(self, seat, move, at=0):
        return referee.play(self.game, seat, move, at, sorted)

    def let_the_call_lapse(self):
        return referee.settle(self.game, sorted)
