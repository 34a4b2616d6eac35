"""Human reaction times, and the head start that a person is given."""

from random import Random

from crabpot.bots.builtin.company import Company
from crabpot.bots.builtin.skill import Skill
from crabpot.messages.settings import SLOW_TIDE_TIMES
from crabpot.messages.view import View
from crabpot.rules.cards import Kind
from crabpot.rules.seats import Seat

RELAXED_SLOWDOWN = 1.6
# The quickest that anything is done, as a share of its mean time.
QUICKEST = 0.7
# No bot's swap follows another's sooner than QUICKEST of this, so that the eye can follow.
FOLLOW_MS = 1000
# A person needs longer than a bot to answer a signal, so a bot waits before it steals theirs.
STEAL_HEAD_START_MS = 1500
# Looking up from the cards to call.
BUSY_SLOWDOWN = 1.3
# Naming a claim's sources: long enough for the others to read what happened.
CLAIM_MS = 2000
# A plan that had to be put off, or a move that was refused, is tried again after this long.
RETRY_MS = 700
# With a tide: a person's head start is at most this share of it, so that the bot gets its turn.
HEAD_START_SHARE = 0.6
# With a tide there is no last look, so a card laid after a person has passed stays this long.
SECOND_LOOK_MS = 2000
# With a tide: from a person's cards going down to the bot's.
PROMPT_MS = 350


class Reaction:
    def __init__(self, skill: Skill, rng: Random) -> None:
        self._skill = skill
        self._rng = rng
        self.relaxed = False
        self._turn_at = 0
        self._laid_at: dict[Kind, int] = {}
        self._passed_at = 0

    def about(self, mean_ms: float) -> int:
        """One reaction time: never much under the mean, and now and then well over it."""
        luck = self._rng.random()
        ms = mean_ms * (QUICKEST + 3 * (1 - QUICKEST) * luck * luck)
        return self._eased(max(ms, self._skill.quickest_ms))

    def to_call(self, busy: bool) -> int:
        return self.about(self._skill.react_ms * (BUSY_SLOWDOWN if busy else 1))

    def to_accuse(self, by_count: bool, person: bool) -> int:
        head_start_ms = self._eased(STEAL_HEAD_START_MS) if person else 0
        return head_start_ms + self.about(self._skill.react_ms + self._skill.counting_ms * by_count)

    def turn_starts(self, now: int) -> None:
        self._turn_at = now

    def card_laid(self, kind: Kind, now: int) -> None:
        self._laid_at[kind] = now

    def person_done(self, now: int) -> None:
        self._passed_at = now

    def free_at(self, kind: Kind, view: View, company: Company) -> int:
        """When the bot may take a card: it has seen it, and people have had their chance."""
        shown_at = max(self._turn_at, self._laid_at.get(kind, self._turn_at))
        people = company.people_moving(view)
        if not people or (shown_at <= self._passed_at and all(p in view.done for p in people)):
            return shown_at + self._eased(
                max(QUICKEST * self._skill.react_ms, self._skill.quickest_ms)
            )
        # Short turns must leave the bot time to play at all.
        wait_ms = min(self._skill.fair_chance_ms, view.settings.turn_seconds * 1000 // 2)
        if view.settings.tide:
            wait_ms = min(wait_ms, int(view.settings.tide * HEAD_START_SHARE))
        return shown_at + self._eased(wait_ms * self._patience(view, people))

    def down_at(self, view: View, company: Company) -> int | None:
        """When the bot may pass. With a tide it follows the people, so its timing tells nothing."""
        if not (view.settings.tide and (people := company.people_moving(view))):
            return 0
        if any(person not in view.done for person in people):
            return None
        laid_at = max(self._laid_at.values(), default=0)
        if laid_at > self._passed_at:
            return laid_at + self._eased(SECOND_LOOK_MS * self._patience(view, people))
        return 0

    def _patience(self, view: View, people: list[Seat]) -> int:
        slow = view.settings.tide and any(view.seated[seat].slow_tide for seat in people)
        return SLOW_TIDE_TIMES if slow else 1

    def _eased(self, ms: float) -> int:
        return int(ms * RELAXED_SLOWDOWN if self.relaxed else ms)
