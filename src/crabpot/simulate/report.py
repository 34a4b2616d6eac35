"""A tournament in a terminal. Results go to standard output, and all else to standard error."""

import time
from collections.abc import Iterable, Iterator

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table
from rich.text import Text

from crabpot.simulate.standings import CONFIDENCE, BotFailure, Standings
from crabpot.simulate.tournament import Played

# Where no bar can be drawn, as in a log file, progress is a line this often.
PROGRESS_LINE_SECONDS = 10


def with_progress(played: Iterable[Played], games: int) -> Iterator[Played]:
    console = Console(stderr=True)
    if console.is_terminal:
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        with Progress(*columns, console=console, transient=True) as progress:
            yield from progress.track(played, total=games, description="Playing")
        return
    last_line = time.monotonic()
    for game in played:
        if time.monotonic() - last_line >= PROGRESS_LINE_SECONDS:
            last_line = time.monotonic()
            console.print(f"{game.number:,} of {games:,} games")
        yield game


def print_standings(standings: Standings) -> None:
    numbers = ("wins", "rate", f"{CONFIDENCE:.0%} interval")
    table = Table(
        "team",
        Column("bot", overflow="fold"),
        *(Column(title, justify="right", no_wrap=True) for title in numbers),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
    )
    for team, result in standings.teams.items():
        low, high = result.interval
        rates = f"{result.rate:.1%}", f"{low:.1%} to {high:.1%}"
        table.add_row(team, Text(result.bot), f"{result.wins:,}", *rates)
    console = Console(highlight=False)
    console.print(table)
    console.print(
        f"\n{standings.finished:,} of {standings.games:,} games finished in "
        f"{standings.seconds:.1f} s, with {standings.players} players and seed {standings.seed}."
    )
    if standings.minutes is not None:
        console.print(
            f"The median game took {standings.minutes:.1f} minutes at the table; "
            f"{standings.steals:,} of {standings.sets:,} sets were stolen."
        )


def describe_failure(failure: BotFailure) -> str:
    return (
        f"\nThe bot {failure.bot} (team {failure.team}) raised an error in {failure.games:,} of "
        f"the games, and passed for the rest of each. First, in game {failure.first_game}:\n"
        f"{failure.traceback.rstrip()}"
    )
