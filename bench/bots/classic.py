"""The default game: length, steals, strength, fairness, and what signals are worth."""

import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bench.bots.edges import confirmed_edges, largest_edge
from bench.bots.games import Run, share
from bench.figures import percentile, print_table
from crabpot.bots.builtin.levels import SKILLS
from crabpot.bots.builtin.mind import Mind
from crabpot.messages.settings import LEVELS, Settings
from crabpot.rules.seats import MAX_PLAYERS, MIN_PLAYERS, TEAM_OF, seats_for
from crabpot.table.timing import IDLE_TIMES_IN_A_TURN

MINUTES = 3, 12
STOLEN = 0.15, 0.40
BETTER_WINS = 0.65
TURN_CAP_SECONDS = IDLE_TIMES_IN_A_TURN * Settings().turn_seconds
PLAIN_TO_HIDDEN = 2


def tables(run: Run) -> Iterator[str]:
    rows = []
    for size in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        for wild in (False, True):
            name = f"{size} players{', wild' * wild}"
            games = run.table(dict.fromkeys(seats_for(size), "normal"), Settings(wild=wild), name)
            finished = sum(seen.winner is not None for seen in games)
            same = sum(bool(seen.winner) and seen.winner == seen.replayed_winner for seen in games)
            minutes = [seen.minutes for seen in games]
            median = statistics.median(minutes)
            sets = sum(seen.sets.total() for seen in games)
            stolen = sum(seen.caught.total() for seen in games) / sets
            turns = statistics.median(seen.turns for seen in games)
            spread = f"{percentile(minutes, 5):.1f} to {percentile(minutes, 95):.1f}"
            counts = f"{turns:.0f}", f"{sets / len(games):.1f}", f"{stolen:.1%}"
            turn_s = max(seen.longest_turn_ms for seen in games) / 1000
            spell_s = max(seen.longest_spell_ms for seen in games) / 1000
            longest = f"{turn_s:.0f}", f"{spell_s:.0f}"
            rows.append((name, finished, same, f"{median:.2f}", spread, *counts, *longest))
            if turn_s >= TURN_CAP_SECONDS:
                yield f"{name}: a turn took {turn_s:.0f} s"
            if same < len(games):
                yield f"{name}: {finished} games finished, and {same} replayed the same"
            if not MINUTES[0] <= median <= MINUTES[1]:
                yield f"{name}: the median game is {median:.2f} minutes"
            if not STOLEN[0] <= stolen <= STOLEN[1]:
                yield f"{name}: {stolen:.1%} of sets are stolen"
    heads = "table", "finished", "same on replay", "median minutes", "5% to 95%"
    more = "median turns", "sets a game", "stolen", "longest turn, s", "longest without a set, s"
    print_table("Normal bots", (*heads, *more), rows)


def levels(run: Run) -> Iterator[str]:
    rows = []
    for better, worse in (("hard", "normal"), ("normal", "easy")):
        games = run.duel(better, worse, f"{better} against {worse}")
        wins = sum(seen.winner == team for team, seen in games)
        rows.append((f"{better} against {worse}", share(wins, len(games))))
        if wins < BETTER_WINS * len(games):
            yield f"{better} beats {worse} in only {wins} games"
    print_table("Seats swapped", ("match", "won (95% interval)"), rows)


def equals(run: Run) -> Iterator[str]:
    rows, seats = [], seats_for(4)
    for level in LEVELS:
        players = dict.fromkeys(seats, level)
        games = run.table(players, Settings(), f"{level} alone")
        cells = [
            f"{statistics.fmean(seen.winner == 'A' for seen in games if seen.first_side in s):.1%}"
            for s in ((1, 2), (1,), (2,))
        ]
        sets = sum((seen.sets for seen in games), Counter())
        cells.append(" / ".join(f"{100 * sets[seat] / sets.total():.1f}" for seat in seats))
        rows.append((level, *cells, f"{largest_edge(games):.1f}"))
        yield from (f"{level}: {it}" for it in confirmed_edges(run, players, Settings(), games))
    heads = "level", "A wins", "when side 1 starts", "when side 2 starts"
    print_table("Equals", (*heads, "% of sets: A1 / A2 / B1 / B2", "largest edge, in errors"), rows)


def signals(run: Run) -> Iterator[str]:
    styles = {
        "one plain signal": replace(SKILLS["hard"], signals=1, signal_steps=1, decoy_ms=None),
        "three two-step signals, decoys": SKILLS["hard"],
    }
    rows, rates = [], []
    for name, skill in styles.items():
        games = run.duel(partial(Mind, skill), "hard", "signals")
        caught = sum(seen.caught[team] for team, seen in games)
        sets = sum(n for team, seen in games for s, n in seen.sets.items() if TEAM_OF[s] == team)
        wins = sum(seen.winner == team for team, seen in games)
        rates.append(caught / sets)
        rows.append(
            (name, f"{caught / sets:.1%}", f"{caught / len(games):.2f}", f"{wins / len(games):.1%}")
        )
    print_table("Against hard bots", ("team", "its sets stolen", "steals a game", "won"), rows)
    print(f"\nThe plain signal loses {rates[0] / rates[1]:.2f} times the share of its sets.")
    if rates[0] < PLAIN_TO_HIDDEN * rates[1]:
        yield "hiding a signal pays too little"
