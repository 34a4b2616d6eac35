"""Empty turns: what the tide costs somebody who never passes, and how much busier a Frenzy is."""

import math
import statistics
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from bench.bots.classic import STOLEN
from bench.bots.edges import confirmed_edges, largest_edge
from bench.bots.games import GAMES_A_BATCH, Run, Seen, share
from bench.figures import print_table
from crabpot.messages.settings import LEVELS, Settings
from crabpot.rules.seats import seats_for
from crabpot.simulate.standings import wilson_interval
from harness.with_a_person import Evening, NeverPasses, SlowPerson

SIZES = 4, 6, 8, 10
TIDE_MS = Settings().tide
# Whether there are sides, and the tide.
TIDES = (True, TIDE_MS), (True, 4000), (False, TIDE_MS)
MOST_FOR_NEVER_PASSING = 1.3
LEAST_MORE_SWAPS = 1.5
MOST_DRY_SPELL = 0.7


def minutes_with(person: type[SlowPerson], settings: Settings, size: int, seed: str) -> float:
    """Infinite for a game that did not finish."""
    evening = Evening(settings, size, seed, person)
    evening.play()
    return evening.record.moves[-1].at / 60_000 if evening.winner else math.inf


def tide(run: Run) -> Iterator[str]:
    rows = []
    for sides, tide_ms in TIDES:
        for size in SIZES:
            name = f"{'classic' if sides else 'Frenzy'}, {tide_ms} ms, {size} players"
            seeds = [f"{run.seed}/{name}/{number}" for number in range(run.games)]
            settings = Settings(sides=sides, tide=tide_ms)
            prompt, never = (
                list(
                    run.pool.map(
                        partial(minutes_with, person, settings, size),
                        seeds,
                        chunksize=GAMES_A_BATCH,
                    )
                )
                for person in (SlowPerson, NeverPasses)
            )
            finished = sum(map(math.isfinite, never))
            ratio = statistics.fmean(never) / statistics.fmean(prompt)
            means = (f"{statistics.fmean(each):.2f}" for each in (prompt, never))
            rows.append((name, finished, *means, f"{ratio:.2f}"))
            if finished < run.games or (tide_ms == TIDE_MS and ratio > MOST_FOR_NEVER_PASSING):
                yield f"{name}: never passing finished {finished} games, in {ratio:.2f} of the time"
    heads = "table", "finished", "mean minutes, passing", "never passing", "ratio"
    print_table("One scripted person among normal bots", heads, rows)


def swaps_a_minute(games: Sequence[Seen]) -> float:
    swaps = sum(len(own) for seen in games for own in seen.swaps.values())
    return swaps / sum(seen.minutes * len(seen.swaps) for seen in games)


def dry_seconds(games: Sequence[Seen]) -> float:
    """The median, over seats and games, of a seat's longest spell without a swap."""
    return statistics.median(
        max(end - start for start, end in pairwise([0, *own, seen.minutes * 60_000])) / 1000
        for seen in games
        for own in seen.swaps.values()
    )


def frenzy(run: Run) -> Iterator[str]:
    rows, duels = [], []
    for size in SIZES:
        name, players = f"{size} players", dict.fromkeys(seats_for(size), "normal")
        classic, games = (run.table(players, Settings(sides=each), name) for each in (True, False))
        same = sum(bool(seen.winner) and seen.winner == seen.replayed_winner for seen in games)
        swaps, dry = (
            measure(games) / measure(classic) for measure in (swaps_a_minute, dry_seconds)
        )
        stolen = sum(s.caught.total() for s in games) / sum(s.sets.total() for s in games)
        minutes, edge = statistics.median(seen.minutes for seen in games), largest_edge(games)
        busy = f"{swaps_a_minute(games):.1f} ({swaps:.2f})", f"{dry_seconds(games):.0f} ({dry:.2f})"
        rows.append((name, same, f"{minutes:.2f}", *busy, f"{stolen:.1%}", f"{edge:.1f}"))
        targets = {
            f"{same} games finished and replayed": same == len(games),
            f"{swaps:.2f} times the swaps": swaps >= LEAST_MORE_SWAPS,
            f"{dry:.2f} of the dry spell": dry <= MOST_DRY_SPELL,
            f"{stolen:.1%} stolen": STOLEN[0] <= stolen <= STOLEN[1],
        }
        targets |= dict.fromkeys(confirmed_edges(run, players, Settings(sides=False), games), False)
        cells = []
        for worse, better in pairwise(LEVELS):
            played = run.duel(better, worse, f"{better}/{name}", sides=False, size=size)
            wins = sum(seen.winner == team for team, seen in played)
            cells.append(share(wins, len(played)))
            beats = wilson_interval(wins, len(played))[0] > 2 / size
            targets[f"{better} wins {wins} games among {worse} teams"] = beats
        duels.append((name, f"{2 / size:.0%}", *cells))
        yield from (f"Frenzy, {name}: {what}" for what, met in targets.items() if not met)
    heads = "table", "finished and replayed", "median minutes"
    more = "a seat's swaps a minute (of classic)", "longest dry spell, s (of classic)", "stolen"
    print_table("Frenzy, normal bots", (*heads, *more, "largest edge, in errors"), rows)
    pairs = (f"{better} among {worse}" for worse, better in pairwise(LEVELS))
    print_table("Frenzy, one better team", ("table", "an even share", *pairs), duels)
