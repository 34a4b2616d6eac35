"""Seeded games of bots, and what their records show."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from crabpot.messages.settings import Settings
from crabpot.rules.cards import has_crabs
from crabpot.rules.events import Drew, Event, Judged, Swapped, Turned
from crabpot.rules.reading import read_record
from crabpot.rules.record import Record, write_record
from crabpot.rules.replay import Replay
from crabpot.rules.seats import TEAM_OF, Seat, Team, seats_for
from crabpot.simulate.one_game import Entrant, play_game
from crabpot.simulate.standings import wilson_interval

GAMES_A_BATCH = 20


@dataclass(frozen=True)
class Seen:
    """One game, with all but its length and turns counted from its record's replay."""

    winner: Team | None
    replayed_winner: Team | None
    minutes: float
    turns: int
    longest_turn_ms: int  # with its pauses
    longest_spell_ms: int  # in which no set was shown
    first_side: int
    sets: Counter[Seat]  # by holder
    caught: Counter[Team]
    thirds: list[bool]  # whether each third pickup of a kind made crabs
    swaps: dict[Seat, list[int]]  # when each seat made one


def thirds(events: Iterable[tuple[int, Event]], record: Record) -> Iterator[bool]:
    """For each pickup that made three alike, less those put back: whether it made crabs."""
    game = record.start()
    taken: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for _, event in events:
        game.apply(event)
        if isinstance(event, Drew):
            taken[event.place].clear()
        elif isinstance(event, Swapped):
            taken[event.seat] -= {event.give: 1}
            taken[event.seat] += {event.take: 1}
            if taken[event.seat][event.take] == 3:
                yield has_crabs(game.hands[event.seat])


def play(players: Mapping[Seat, Entrant], settings: Settings, seed: str) -> Seen:
    result = play_game(players, settings, seed)
    replay = Replay(read_record(write_record(result.record)))
    events = [(step.at, event) for step in replay for event in step.events]
    sets = [(at, f) for at, e in events if isinstance(e, Judged) for f in e.findings if f.right]
    shown = [finding for _, finding in sets]

    def longest_between(times: Iterable[int]) -> int:
        return max(end - start for start, end in pairwise([0, *times, result.length_ms]))

    return Seen(
        winner=result.winner,
        replayed_winner=replay.game.winner,
        minutes=result.length_ms / 60_000,
        turns=result.turns,
        longest_turn_ms=longest_between(at for at, event in events if isinstance(event, Turned)),
        longest_spell_ms=longest_between(at for at, _ in sets),
        swaps={
            seat: [at for at, e in events if isinstance(e, Swapped) and e.seat == seat]
            for seat in players
        },
        thirds=list(thirds(events, result.record)),
        first_side=result.record.side,
        sets=Counter(finding.target for finding in shown),
        caught=Counter(TEAM_OF[f.target] for f in shown if TEAM_OF[f.accuser] != TEAM_OF[f.target]),
    )


@dataclass(frozen=True)
class Run:
    pool: Executor
    games: int
    seed: str

    def table(self, players: Mapping[Seat, Entrant], settings: Settings, name: str) -> list[Seen]:
        seeds = [f"{self.seed}/{name}/{number}" for number in range(self.games)]
        return list(self.pool.map(partial(play, players, settings), seeds, chunksize=GAMES_A_BATCH))

    def duel(
        self, ours: Entrant, theirs: Entrant, name: str, sides: bool = True, size: int = 4
    ) -> list[tuple[Team, Seen]]:
        """Half of the seeds, each played twice with the teams changing places."""
        half = replace(self, games=self.games // 2)
        games: list[tuple[Team, Seen]] = []
        for team in ("A", "B"):
            players = {seat: ours if TEAM_OF[seat] == team else theirs for seat in seats_for(size)}
            games += [(team, seen) for seen in half.table(players, Settings(sides=sides), name)]
        return games


def share(part: int, whole: int) -> str:
    low, high = wilson_interval(part, whole)
    return f"{part / whole:.1%} ({low:.1%} to {high:.1%})"
