"""The `crabpot` command with a stacked deck, so that no test on a real server hangs on its deal.

Nobody is dealt four alike, and a game of four is short. Which kind plays which part is still drawn
by lot, so two deals can be told apart. Teams are mixed by a seeded lot, so a scripted match always
has the same champion.
"""

from collections import Counter
from random import Random, SystemRandom
from unittest.mock import patch

from crabpot.cli import main
from crabpot.room import partners
from crabpot.rules.cards import HAND_SIZE, IMITATION_CRAB, deck, has_crabs
from crabpot.server.rooms import registry

# A1, A2, B1 and B2; an Ocean with a card for all but A1; and one with A1's fourth.
TOP = "aaab ccde ffgh iijk cfid aehk"
DECKS = [deck(teams, wild) for teams in (2, 5) for wild in (False, True)]


class Stacking(SystemRandom):
    def sample(self, population, k, **options):
        if population not in DECKS:
            return super().sample(population, k, **options)
        kinds = sorted(set(population) - {IMITATION_CRAB})
        self.shuffle(kinds)
        top = [kinds[ord(letter) - ord("a")] for letter in TOP.replace(" ", "")]
        rest = [*(Counter(population) - Counter(top)).elements()]
        self.shuffle(rest)
        while any(has_crabs(rest[n : n + HAND_SIZE]) for n in range(len(rest))):
            self.shuffle(rest)
        # The deal takes cards from the end, and the game draws from the front.
        return [*top[-HAND_SIZE:], *rest, *reversed(top[:-HAND_SIZE])]


if __name__ == "__main__":
    with (
        patch.object(registry, "_rng", Stacking()),
        patch.object(partners, "_quick", lambda _: Random(0)),
    ):
        main()
