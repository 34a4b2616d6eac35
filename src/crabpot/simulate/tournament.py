"""Many games, on any number of cores. A game depends only on the seed and on its number."""

import multiprocessing
import random
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from random import Random

from msgspec import Struct

from crabpot.bots.base import BaseBot
from crabpot.bots.bot import Bot
from crabpot.messages.settings import Level, Settings
from crabpot.rules.record import write_record
from crabpot.rules.seats import TEAM_OF, Team, seats_for
from crabpot.simulate.guard import Failure, Guarded
from crabpot.simulate.one_game import play_game
from crabpot.simulate.rotation import reletter, rotate

# Enough that handing them to a worker costs little, and so few that progress moves.
GAMES_A_BATCH = 8
BATCHES_AHEAD_A_WORKER = 4


class Entrant(Struct, frozen=True):
    name: str
    bot: Level | type[Bot]


class Tournament(Struct, frozen=True, kw_only=True):
    entrants: dict[Team, Entrant]
    players: int
    games: int
    seed: int
    settings: Settings = Settings()
    records: Path | None = None


class Played(Struct, frozen=True, kw_only=True):
    number: int  # from 1
    winner: Team | None  # None if the game was cut off
    place: Team | None  # where the winner sat
    length_ms: int
    sets: int
    steals: int
    failures: dict[Team, Failure]


def play_one(tournament: Tournament, number: int) -> Played:
    entrants, seed = tournament.entrants, f"{tournament.seed}/{number}"
    # Among equals there is nobody to move, and any edge that a place has should show.
    turn = number - 1 if len(set(entrants.values())) > 1 else 0
    team_at = rotate(list(entrants), turn)
    failures: dict[Team, list[Failure]] = {team: [] for team in entrants}

    def player(team: Team) -> Level | Callable[[Random], BaseBot]:
        bot = entrants[team].bot
        return bot if isinstance(bot, str) else partial(Guarded, bot, failures[team])

    players = {seat: player(team_at[TEAM_OF[seat]]) for seat in seats_for(tournament.players)}
    # A bot may draw from the `random` module instead of its own `rng`, and may print.
    random.seed(f"bots/{seed}")
    with redirect_stdout(sys.stderr):
        result = play_game(players, tournament.settings, seed)
    if tournament.records:
        file = tournament.records / f"game-{number:0{len(str(tournament.games))}}.json"
        with file.open("xb") as new:
            new.write(write_record(reletter(result.record, team_at)))
    return Played(
        number=number,
        winner=result.winner and team_at[result.winner],
        place=result.winner,
        length_ms=result.length_ms,
        sets=result.sets,
        steals=result.steals,
        failures={team: failed[0] for team, failed in failures.items() if failed},
    )


def play_all(tournament: Tournament, jobs: int) -> Iterator[Played]:
    """The games in order. Only a few are in hand at a time, however many there are."""
    numbers = range(1, tournament.games + 1)
    starts = range(0, len(numbers), GAMES_A_BATCH)
    jobs = min(jobs, len(starts))
    if jobs == 1:
        yield from (play_one(tournament, number) for number in numbers)
        return
    # Spawned on every system, so that a bot behaves the same on all of them.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    ahead: deque[Future[list[Played]]] = deque()
    try:
        for start in starts:
            ahead.append(pool.submit(_play_batch, tournament, numbers[start:][:GAMES_A_BATCH]))
            if len(ahead) == jobs * BATCHES_AHEAD_A_WORKER:
                yield from ahead.popleft().result()
        while ahead:
            yield from ahead.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _start_worker() -> None:
    # Ctrl-C ends a worker at once and in silence, even inside a bot that never returns.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The results alone go to standard output, and a bot's module may print as it loads.
    sys.stdout = sys.stderr


def _play_batch(tournament: Tournament, numbers: range) -> list[Played]:
    return [play_one(tournament, number) for number in numbers]
