"""Gestures, and the timings by which everybody reads signals out of them."""

from collections.abc import Collection
from typing import Annotated, Literal, get_args

from msgspec import Meta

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

MAX_SIGNALS = 3
Signal = Annotated[tuple[GestureName, ...], Meta(min_length=1, max_length=2)]

GESTURE_MS = 800
# Slow, but within SIGNAL_GAP_MS, so that the claws can still give a two-step signal.
CLAWED_GESTURE_MS = 1300
# The longest time from the start of a signal's first step to the start of its second.
SIGNAL_GAP_MS = 1500


def completes(
    signals: Collection[tuple[str, ...]], previous: str | None, gap_ms: int, gesture: str
) -> bool:
    """Whether `gesture`, made `gap_ms` after the same crab's `previous`, ends a signal."""
    return (gesture,) in signals or (gap_ms <= SIGNAL_GAP_MS and (previous, gesture) in signals)
