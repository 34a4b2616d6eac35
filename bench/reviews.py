"""Checks every claim in the reviews of simulated games: python -m bench.reviews [GAMES]"""

import sys
from collections import Counter

from bench.figures import print_table
from crabpot.messages.settings import LEVELS, Settings
from crabpot.rules.seats import seats_for
from crabpot.simulate.one_game import play_game
from harness.reviews import check_review

if __name__ == "__main__":
    games, claims = int(sys.argv[1]) if sys.argv[1:] else 1000, Counter()
    for seed in range(games):
        players = dict.fromkeys(seats_for(4 + seed % 7), LEVELS[seed % 4])
        settings = Settings(wild=seed % 3 == 0, sides=seed % 5 > 0)
        claims.update(check_review(play_game(players, settings, seed).record, faces=seed % 11 == 0))
    print_table(f"{games} games: every claim held", ["claim", "times"], claims.most_common())
