"""`crabpot simulate`: a tournament of bots."""

import os
import secrets
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crabpot.rules.record import POT_TOKENS
from crabpot.rules.seats import MAX_PLAYERS, MIN_PLAYERS, TEAMS, Team, seats_for, teams_of

if TYPE_CHECKING:
    from crabpot.simulate.standings import Standings
    from crabpot.simulate.tournament import Entrant, Tournament

MAX_GAMES = 10**9
MAX_JOBS = 61  # the most that Windows can wait on


def simulate(
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many to play.")] = 100,
    players: Annotated[
        int | None,
        typer.Option(
            min=MIN_PLAYERS, max=MAX_PLAYERS, help="At the table.", show_default="two a team"
        ),
    ] = None,
    teams: Annotated[
        str,
        typer.Option(
            metavar="BOT,BOT,...",
            help="A bot for each team, or one for all: easy, normal, hard, expert or module:Class.",
        ),
    ] = "normal",
    wild: Annotated[bool, typer.Option("--wild", help="Add the Imitation Crab.")] = False,
    frenzy: Annotated[bool, typer.Option("--frenzy", help="Everybody swaps at once.")] = False,
    pot: Annotated[int, typer.Option(min=1, max=30, help="Tokens in the pot.")] = POT_TOKENS,
    seed: Annotated[
        int | None, typer.Option(help="Repeats a run.", show_default="drawn by lot")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the win rates: .png, .svg or .pdf.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MAX_JOBS, help="Processes.", show_default="all cores")
    ] = None,
) -> None:
    """Play bots against each other on a virtual clock, and report their win rates."""
    import msgspec

    from crabpot.messages.settings import Settings
    from crabpot.simulate.report import describe_failure, print_standings
    from crabpot.simulate.tournament import Tournament

    names = [name.strip() for name in teams.split(",")]
    players = players or max(MIN_PLAYERS, 2 * len(names))
    entrants = _entrants(names, players)
    draw_plot = _plotter(plot) if plot else None
    if records:
        _make_folder(records, "--records")
        if taken := min(records.glob("game-*.json"), default=None):
            fault = f"{records} has records already, such as {taken.name}: name a new folder"
            raise typer.BadParameter(fault, param_hint="--records")
    tournament = Tournament(
        entrants=entrants,
        players=players,
        games=games,
        seed=secrets.randbelow(10**9) if seed is None else seed,
        settings=Settings(wild=wild, sides=not frenzy, pot=pot),
        records=records,
    )
    try:
        standings = _play(tournament, jobs or min(_cores(), MAX_JOBS))
        if as_json:
            typer.echo(msgspec.json.encode(standings))
        else:
            print_standings(standings)
        for failure in standings.errors:
            typer.echo(describe_failure(failure), err=True)
        if draw_plot and plot:
            draw_plot(standings, plot)
    except OSError as error:
        if error.filename is None:
            raise
        sys.exit(f"Cannot write {error.filename}: {error.strerror}")


def _entrants(names: list[str], players: int) -> "dict[Team, Entrant]":
    from crabpot.cli.user_bots import NoSuchBot, find_bot
    from crabpot.simulate.tournament import Entrant

    if len(names) > len(TEAMS):
        fault = f"a table has at most {len(TEAMS)} teams, and this names {len(names)}"
        raise typer.BadParameter(fault, param_hint="--teams")
    teams = teams_of(seats_for(players))
    if len(names) not in (1, len(teams)):
        fault = f"{players} players make {len(teams)} teams, and this names {len(names)}"
        raise typer.BadParameter(fault, param_hint="--teams")
    try:
        entrants = [Entrant(name, find_bot(name)) for name in names]
    except NoSuchBot as error:
        raise typer.BadParameter(str(error), param_hint="--teams") from None
    return {team: entrants[index % len(entrants)] for index, team in enumerate(teams)}


def _plotter(file: Path) -> "Callable[[Standings, Path], None]":
    """Checked first, so that a long run does not end in an error."""
    try:
        from crabpot.simulate.plot import FORMATS, plot
    except ModuleNotFoundError:
        fault = "a plot needs matplotlib: install crabpot with its `plot` extra"
        raise typer.BadParameter(fault, param_hint="--plot") from None
    if file.suffix.lower() not in FORMATS or file.is_dir():
        fault = f"{file} is not a file that ends in {', '.join(FORMATS)}"
        raise typer.BadParameter(fault, param_hint="--plot")
    _make_folder(file.parent, "--plot")
    return plot


def _make_folder(folder: Path, option: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fault = f"cannot make the folder {folder}: {error.strerror}"
        raise typer.BadParameter(fault, param_hint=option) from None


def _cores() -> int:
    """Those that this process may use, which in a container can be fewer than there are."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _play(tournament: "Tournament", jobs: int) -> "Standings":
    from concurrent.futures import BrokenExecutor

    from crabpot.simulate.report import with_progress
    from crabpot.simulate.standings import tally
    from crabpot.simulate.tournament import play_all

    try:
        return tally(tournament, with_progress(play_all(tournament, jobs), tournament.games))
    except BrokenExecutor:
        sys.exit(f"A worker process died. To see why, run with --jobs 1 --seed {tournament.seed}")
