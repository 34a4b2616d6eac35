"""Nobody can watch the Ocean, a partner and every opponent at once."""

from random import Random

from crabpot.bots.skill import Skill
from crabpot.messages.signals import SIGNAL_GAP_MS
from crabpot.rules.seats import Seat

# What is left of each chance while the bot is busy with its own cards.
BUSY_SHARE = 0.5
# With more opponents than this, each gets less of the bot's attention.
OPPONENTS_IN_SIGHT = 2


class Attention:
    def __init__(self, skill: Skill, rng: Random) -> None:
        self._skill = skill
        self._random = rng.random
        self._eyes_on: Seat | None = None
        self._eyes_until = 0
        self.busy = False

    def sees_partner(self, seat: Seat, now: int) -> bool:
        return self._sees(seat, now, self._skill.sees_partner)

    def sees_opponent(self, seat: Seat, now: int, opponents: int, claws: Seat | None) -> bool:
        """The claws' big gestures stand out in any crowd."""
        share = 1.0 if seat == claws else min(1.0, OPPONENTS_IN_SIGHT / opponents)
        return self._sees(seat, now, self._skill.sees_opponent * share)

    def sees_swap(self) -> bool:
        return self._random() < self._skill.sees_swap * (BUSY_SHARE if self.busy else 1)

    def _sees(self, seat: Seat, now: int, chance: float) -> bool:
        # A gesture draws the eye, so a second step is seen if nobody else has drawn it since.
        if seat == self._eyes_on and now <= self._eyes_until:
            return True
        if self._random() >= (chance * BUSY_SHARE if self.busy else chance):
            return False
        self._eyes_on, self._eyes_until = seat, now + SIGNAL_GAP_MS
        return True
