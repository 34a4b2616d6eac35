"""Whether, among equal bots, a team, a seat or a side does better than its share."""

import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bench.bots.games import Run, Seen
from crabpot.messages.settings import Settings
from crabpot.rules.seats import SIDE_OF, Seat, teams_of
from crabpot.simulate.one_game import Entrant

EDGE_ERRORS = 3
# A run makes about a hundred comparisons, so chance takes one past that in every fourth run.
# A real edge shows again in fresh games, and in four times as many it is twice as plain.
FRESH_TIMES = 4


def edges(games: Sequence[Seen]) -> dict[str, float]:
    """In standard errors: each team's wins, and each seat's and each side's share of the sets."""
    seats, found = list(games[0].swaps), {}
    teams = teams_of(seats)
    for team in teams:
        found[f"team {team}"] = _wins([seen.winner == team for seen in games], len(teams))
    for side in (1, 2):
        if begun := [seen.winner == "A" for seen in games if seen.first_side == side]:
            found[f"team A, side {side} first"] = _wins(begun, len(teams))
    groups = {seat: [seat] for seat in seats} | {"side 1": [s for s in seats if SIDE_OF[s] == 1]}
    for name, group in groups.items():
        even = len(group) / len(seats)
        extra = [sum(seen.sets[s] for s in group) - even * seen.sets.total() for seen in games]
        found[name] = statistics.fmean(extra) * math.sqrt(len(extra)) / statistics.stdev(extra)
    return found


def largest_edge(games: Sequence[Seen]) -> float:
    return max(map(abs, edges(games).values()))


def confirmed_edges(
    run: Run, players: Mapping[Seat, Entrant], settings: Settings, games: Sequence[Seen]
) -> list[str]:
    """Those that `games` show, and that fresh games show in the same direction."""
    flagged = {name: errors for name, errors in edges(games).items() if abs(errors) > EDGE_ERRORS}
    if not flagged:
        return []
    again = edges(replace(run, games=FRESH_TIMES * len(games)).table(players, settings, "fresh"))
    told = {
        name: f"{name} is {errors:+.1f} errors off, and {again[name]:+.1f} in fresh games"
        for name, errors in flagged.items()
    }
    print("", *told.values(), sep="\n")
    same_way = {name: again[name] * math.copysign(1, flagged[name]) for name in flagged}
    return [told[name] for name in flagged if same_way[name] > EDGE_ERRORS]


def _wins(won: Sequence[bool], teams: int) -> float:
    """The error is that of an even share. One from the sample would shrink with a team's luck."""
    even = 1 / teams
    return (sum(won) - even * len(won)) / math.sqrt(len(won) * even * (1 - even))
