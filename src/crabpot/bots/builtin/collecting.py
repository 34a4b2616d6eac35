"""Which card to take, which to give, and when to give a kind up."""

from random import Random

from crabpot.bots.builtin.company import Company
from crabpot.bots.builtin.counting import Counting
from crabpot.bots.builtin.skill import Skill
from crabpot.messages.view import View
from crabpot.rules.cards import CARDS_OF_A_KIND, HAND_SIZE, IMITATION_CRAB, Kind, has_crabs
from crabpot.rules.moves import Swap

# A kind that was given up is left alone for this many Oceans, so that its rival can have it.
SHUN_OCEANS = 3
# A player seen to take this many of a kind is taken to be collecting it.
COLLECTING = 2


def cards_short(hand: list[Kind], ocean: list[Kind]) -> int:
    """How many cards `hand` would still lack if it had its pick of `ocean`."""
    cards = hand + ocean
    best = max(cards.count(kind) for kind in hand if kind != IMITATION_CRAB)
    return max(0, HAND_SIZE - best - (IMITATION_CRAB in cards))


class Collection:
    def __init__(self, skill: Skill, count: Counting, rng: Random) -> None:
        self._skill, self._count, self._rng = skill, count, rng
        self._shunned: Kind | None = None
        self._shun_oceans = 0
        self._overlooking = False
        self._feint_kind: Kind | None = None
        self.progress()

    def turn_starts(self) -> None:
        self._feint_kind = None
        self._overlooking = self._rng.random() >= self._skill.sees_card

    def progress(self) -> None:
        """The hand is new, or has more of its best kind. Rivals must not give up in step."""
        self._patience_oceans = self._skill.patience_oceans * (0.7 + 0.6 * self._rng.random())

    def took(self, kind: Kind, hand: list[Kind]) -> None:
        if hand.count(kind) == max(map(hand.count, hand)) > 1:
            self.progress()

    def new_ocean(self, view: View, now: int) -> None:
        """Gives up the hand's best kind if it has been too long, or the rest are in other hands."""
        if self._shunned is not None:
            self._shun_oceans -= 1
            if self._shun_oceans <= 0 and self._shunned not in view.hand:
                self._shunned = None
            return
        hand = view.hand
        kind = max(reversed(hand), key=hand.count)  # the wild card sorts first
        if has_crabs(hand) or kind in view.ocean or view.practice:
            return
        self._patience_oceans -= 1
        elsewhere = sum(n for (_, held), n in self._count.holdings(now).items() if held == kind)
        hopeless = CARDS_OF_A_KIND - elsewhere + (IMITATION_CRAB in hand) < HAND_SIZE
        if hopeless or self._patience_oceans <= 0:
            self._shunned, self._shun_oceans = kind, SHUN_OCEANS
            self.progress()

    def choose(self, view: View, company: Company, now: int) -> Swap | None:
        """Each swap leaves the hand better, so a turn always ends."""
        # A turn in practice may never end, so a card that was overlooked would lie there for good.
        if (self._overlooking and not view.practice) or has_crabs(view.hand):
            return None
        hand = [kind for kind in view.hand if kind != IMITATION_CRAB]
        ocean = [kind for kind in view.ocean if kind != self._shunned]
        if not ocean:
            return None
        ahead = self._skill.cunning

        def promise(kind: Kind) -> tuple[int, int]:
            held, lying = hand.count(kind), ocean.count(kind)
            # Any bot sees a whole set. Its own swaps leave that sum alone, so it keeps its aim.
            return held + (lying if ahead or held + lying >= HAND_SIZE else min(lying, 1)), held

        kinds = [k for k in hand + ocean if k != IMITATION_CRAB and k != self._shunned]
        aim = max(kinds, key=promise, default=None)
        if self._skill.cunning and aim is not None and promise(aim) == (2, 1):
            aim = self._feint(hand, ocean) or aim
        spare = [kind for kind in hand if kind != aim]
        if IMITATION_CRAB in ocean:
            return Swap(self._least_missed(spare, company, now), IMITATION_CRAB)
        if aim in ocean and (promise(aim)[0] > 1 or self._shunned in hand):
            return Swap(self._least_missed(spare, company, now), aim)
        if self._shunned in hand:
            return Swap(self._shunned, max(ocean, key=promise))
        singles = [kind for kind in spare if hand.count(kind) == 1]
        if ahead and len(singles) > 1:
            for kind in singles:
                if kind in ocean:
                    singles.remove(kind)
                    return Swap(self._least_missed(singles, company, now), kind)
        if self._skill.cunning and singles:
            return self._block(singles, [k for k in ocean if k not in hand], company, now)
        return None

    def _feint(self, hand: list[Kind], ocean: list[Kind]) -> Kind | None:
        """A pair of a kind that it has none of will look like a set one card too soon.

        It goes for one such in a turn, or what it gives for that could tempt it back for ever.
        """
        if self._feint_kind is None:
            pairs = (kind for kind in ocean if kind not in hand and ocean.count(kind) == 2)
            self._feint_kind = next(pairs, None)
        return self._feint_kind if self._feint_kind in ocean else None

    def _least_missed(self, spare: list[Kind], company: Company, now: int) -> Kind:
        if self._shunned in spare:
            return self._shunned
        threat = self._threats(company, now) if self._skill.cunning else {}
        # By lot among equals: always the lowest would tell a counter what was kept.
        return min(spare, key=lambda k: (spare.count(k), threat.get(k, 0), self._rng.random()))

    def _block(
        self, singles: list[Kind], ocean: list[Kind], company: Company, now: int
    ) -> Swap | None:
        threat = self._threats(company, now)
        if not threat or not ocean:
            return None
        give = min(singles, key=lambda kind: threat.get(kind, 0))
        take = max(ocean, key=lambda kind: threat.get(kind, 0))
        return Swap(give, take) if threat.get(take, 0) > max(0, threat.get(give, 0)) else None

    def _threats(self, company: Company, now: int) -> dict[Kind, int]:
        """The kinds that others collect: above zero for an opponent's, below for a partner's."""
        return {
            kind: -held if seat in company.partners else held
            for (seat, kind), held in self._count.holdings(now).items()
            if held >= COLLECTING
        }
