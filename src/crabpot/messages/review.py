"""What one player can learn from a finished game."""

from typing import Literal

from msgspec import Struct

from crabpot.messages.signals import Signal
from crabpot.rules.seats import Seat

Slip = Literal[
    "unsignalled",  # held a set for `ms` and gave no signal
    "uncalled",  # with real faces: held a set for `ms`, and no partner called it
    "broke",  # swapped a card out of a set
    "missed",  # partner `other` signalled a set `count` times, and no call followed
    "read",  # used `signal` for `count` sets, and `other` stole the last of them on it
    "ruled_out",  # wrongly said that `other` had a set, which the cards in sight ruled out
    "unprompted",  # wrongly called partner `other`, who had given no signal
]
Merit = Literal[
    "double",  # made Double Crabs with `other`
    "stole",  # stole from `other`, who had held the set for `ms`
    "called",  # called partner `other`, who had held the set for `ms`
    "passed",  # held a set that partner `other` called after `ms`
    "collected",  # collected `count` alike, three or four
]


class Lesson(Struct, frozen=True, kw_only=True):
    kind: Slip | Merit
    at: int  # ms since the deal: where to look in the replay
    other: Seat | None = None
    ms: int = 0
    count: int = 0
    signal: Signal | None = None
    stolen: bool = False  # the set was then lost to a rival


class Review(Struct, frozen=True):
    slips: list[Lesson]  # at most three, the costliest first
    merit: Lesson | None  # the best thing that they did
