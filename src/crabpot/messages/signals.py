"""Gestures, and the timings by which everybody reads signals out of them."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar, get_args

from msgspec import Meta

from crabpot.rules.seats import Seat

GestureName = Literal[
    "wink",
    "wave",
    "bubble",
    "shuffle",
    "hop",
    "snap",
    "yawn",
    "scratch",
    "shrug",
    "duck",
    "stare",
    "wobble",
]
GESTURES: tuple[GestureName, ...] = get_args(GestureName)
GESTURE_NAMED: dict[str, GestureName] = {gesture: gesture for gesture in GESTURES}

MAX_SIGNALS = 3
Signal = Annotated[tuple[GestureName, ...], Meta(min_length=1, max_length=2)]
Steps = TypeVar("Steps", bound=tuple[str, ...])  # a record may name gestures of its own

GESTURE_MS = 800
# Slow, but within SIGNAL_GAP_MS, so that the claws can still give a two-step signal.
CLAWED_GESTURE_MS = 1300
# The longest time from the start of a signal's first step to the start of its second.
SIGNAL_GAP_MS = 1500


class SignalReader:
    """Follows each crab's gestures, and says which of them end a signal."""

    def __init__(self) -> None:
        self._last: dict[Seat, tuple[str, int]] = {}

    def read(self, seat: Seat, gesture: str, at: int, signals: Iterable[Steps]) -> Steps | None:
        """The one of `signals` that `gesture` ends, the shorter if it ends two."""
        previous, then = self._last.get(seat, (None, at))
        self._last[seat] = gesture, at
        return ended_by(previous if at - then <= SIGNAL_GAP_MS else None, gesture, signals)


def ended_by(previous: str | None, gesture: str, signals: Iterable[Steps]) -> Steps | None:
    pair: Steps | None = None
    for signal in signals:
        steps: tuple[str | None, ...] = signal
        if steps == (gesture,):
            return signal
        if steps == (previous, gesture):
            pair = signal
    return pair
