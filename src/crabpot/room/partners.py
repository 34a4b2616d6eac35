"""Drawing teams, and tables, by lot."""

from random import Random

from crabpot.room.evening import Group, pairs
from crabpot.room.state import RoomState
from crabpot.rules.seats import TEAM_OF, Seat, missing_seats

# So many that a table's best teams are missed less than once in 100,000 times.
DRAWS = 200
SHORTLIST = 20
# Exchanges tried in mixing several tables, and how much worse an old partner is than an old rival.
EXCHANGES = 600
OLD_PARTNER_COST = 20

Place = tuple[int, Seat]


def shuffle(state: RoomState, rng: Random) -> None:
    """Among the chairs that bots would fill too, and to other teams if there are any to make."""
    if len(state.seated) > 1:
        mix_tables(state, rng)
        return
    seated = state.at(1)
    now = pairs({seat: person.id for seat, person in seated.items()})
    draws = _draws(state, [*seated, *missing_seats(seated)], rng)
    _seat_as(state, draws[min(draws, key=lambda teams: teams == now)])


def change_partners(state: RoomState, rng: Random) -> None:
    """To those who have been together least, leaving as much choice as it can for next time."""
    partnered, draws = state.evening.partnered, _draws(state, list(state.at(1)), rng)
    repeats = {teams: sum(partnered.get(pair, 0) ** 2 for pair in teams) for teams in draws}
    least = min(repeats.values())
    best = [teams for teams in draws if repeats[teams] == least][:SHORTLIST]
    _seat_as(state, draws[max(best, key=lambda teams: sum(map(teams.isdisjoint, best)))])


def mix_tables(state: RoomState, rng: Random) -> None:
    """To new partners and rivals. For a match's last game, the leaders share the first table."""
    rng = _quick(rng)
    places = sorted((each.table, each.seat) for each in state.players() if each.seat)
    ids = rng.sample([each.id for each in state.players()], len(places))
    leaders, match = 0, state.evening.match
    if match and match.results and len(match.results) == match.games - 1:
        ranks = {row.player: row.place for row in match.scoreboard().standings}
        ids.sort(key=lambda id: ranks.get(id, len(ranks) + 1))
        leaders = len(state.at(1))
        ids[:leaders] = rng.sample(ids[:leaders], leaders)
        ids[leaders:] = rng.sample(ids[leaders:], len(ids) - leaders)
    for _ in range(EXCHANGES):
        one, other = rng.sample(range(len(ids)), 2)
        if (one < leaders) == (other < leaders):
            before = _familiarity(state, places, ids, (one, other))
            ids[one], ids[other] = ids[other], ids[one]
            if _familiarity(state, places, ids, (one, other)) > before:
                ids[one], ids[other] = ids[other], ids[one]
    for (table, seat), id in zip(places, ids, strict=True):
        state.set_person(state.people[id], table=table, seat=seat)


def _familiarity(state: RoomState, places: list[Place], ids: list[int], of: tuple[int, int]) -> int:
    evening, cost = state.evening, 0
    for index in of:
        table, seat = places[index]
        for (others_table, others_seat), other in zip(places, ids, strict=True):
            if others_table == table:
                pair = frozenset((ids[index], other))
                cost += evening.met.get(pair, 0)
                if TEAM_OF[others_seat] == TEAM_OF[seat]:
                    cost += OLD_PARTNER_COST * evening.partnered.get(pair, 0)
    return cost


def _draws(
    state: RoomState, seats: list[Seat], rng: Random
) -> dict[frozenset[Group], dict[Seat, int]]:
    """Ways to seat the first table's players, by the partners that they make."""
    ids, rng = [person.id for person in state.at(1).values()], _quick(rng)
    draws = (dict(zip(rng.sample(seats, len(ids)), ids, strict=True)) for _ in range(DRAWS))
    return {pairs(draw): draw for draw in draws}


def _quick(rng: Random) -> Random:
    """Who sits where is no secret, and the system's dice are slow."""
    return Random(rng.getrandbits(64))


def _seat_as(state: RoomState, ids: dict[Seat, int]) -> None:
    for seat, id in ids.items():
        state.set_person(state.people[id], seat=seat)
