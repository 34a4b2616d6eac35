"""What a player can do, and the reasons for which the referee says no."""

from typing import Literal

from msgspec import Struct, field

from crabpot.rules.cards import Kind
from crabpot.rules.seats import Purse, Seat


class _Move(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Swap(_Move, frozen=True):
    """One card from the hand for one from the Ocean."""

    give: Kind
    take: Kind


class Done(_Move, frozen=True):
    """Cards down."""


class Resume(_Move, frozen=True):
    """Cards up again."""


class Accuse(_Move, frozen=True):
    """Say that `target` has crabs. Aimed at a partner, it is a call."""

    target: Seat


class Claim(_Move, frozen=True):
    """Where the tokens for Double Crabs come from."""

    sources: tuple[Purse, ...] = field(name="from")


class Gesture(_Move, frozen=True):
    """Seen by everybody, and read by no rule."""

    gesture: str


Move = Swap | Done | Resume | Accuse | Claim | Gesture

Refusal = Literal[
    "over", "out", "paused", "not_your_turn", "not_in_hand", "gone", "bad_target", "bad_claim"
]


class Refused(Struct, frozen=True):
    """The referee's no. It changed nothing."""

    why: Refusal
