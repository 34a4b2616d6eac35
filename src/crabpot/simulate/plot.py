"""A tournament's win rates as a picture. Needs the `plot` extra."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from crabpot.simulate.standings import CONFIDENCE, Standings

FORMATS = (".png", ".svg", ".pdf")


def plot(standings: Standings, file: Path) -> None:
    teams = standings.teams
    figure = Figure(figsize=(7, 1.4 + 0.5 * len(teams)), dpi=150, layout="constrained")
    axes = figure.subplots()
    for row, result in enumerate(teams.values()):
        axes.barh(row, result.rate, height=0.6, color="#f08a5d")
        axes.plot(result.interval, (row, row), color="black", marker="|", markersize=10)
    axes.axvline(1 / len(teams), color="grey", linestyle=":", label="an even share")
    labels = [f"{team}  {result.bot}\n{result.rate:.1%}" for team, result in teams.items()]
    axes.set_yticks(range(len(teams)), labels, parse_math=False)
    axes.invert_yaxis()
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlabel(f"Games won, with {CONFIDENCE:.0%} confidence intervals")
    axes.set_title(f"{standings.games:,} games of {standings.players}, seed {standings.seed}")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower right", frameon=False)
    figure.savefig(file)
