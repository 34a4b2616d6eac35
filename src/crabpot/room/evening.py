"""What a room keeps from game to game: the match, the audience, turns and partners."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from crabpot.messages.evening import Standing
from crabpot.room.match import Match
from crabpot.room.person import Person
from crabpot.room.scoresheet import Scoresheet
from crabpot.rules.seats import TEAM_OF, Seat, Team, teams_of

Group = frozenset[int]


class Evening(Struct):
    """Stored by the names of its fields."""

    match: Match | None = None  # only one of several games
    audience: dict[int, Standing] = {}
    partnered: dict[Group, int] = {}  # how often each pair has been
    met: dict[Group, int] = {}  # how often each pair has shared one of several tables
    team_names: dict[Group, str] = {}  # by the team's players
    # Everybody in the room. Whoever plays a game goes to the back, so turns come round evenly.
    rota: list[int] = []

    def begin_game(self, games: int) -> None:
        if games == 1:
            self.match = None
        elif not self.match or self.match.is_over or self.match.games != games:
            self.match, self.audience, self.partnered, self.met = Match(games, games), {}, {}, {}

    def add(
        self, sheets: Sequence[Scoresheet], sat_out: Iterable[int], people: Mapping[int, Person]
    ) -> None:
        """Finished games, once no more guesses can come."""
        if self.match:
            self.match.add(sheets, sat_out, people)
        watchers: Counter[int] = Counter()
        for sheet in sheets:
            ids = {seat: person.id for seat, person in sheet.players.items() if person.id in people}
            _count(self.partnered, pairs(ids))
            if len(sheets) > 1:
                _count(self.met, map(frozenset, combinations(ids.values(), 2)))
            watchers.update(sheet.watchers_points(people))
        self.audience = {id: replace(row, gained=0) for id, row in self.audience.items()}
        for id, points in watchers.items():
            self._add_to_audience(people[id], points, games=1, gained=points)

    def forget(self, id: int) -> None:
        """All but their points in the match, so that passers-by leave nothing behind."""
        self.audience.pop(id, None)
        self.partnered, self.met = _without(self.partnered, id), _without(self.met, id)

    def keep_teams_of(self, people: set[int]) -> None:
        """Between games: until then, a team has its name though one of it has left."""
        self.team_names = {ids: name for ids, name in self.team_names.items() if ids <= people}

    def merge(self, id: int, into: Person) -> None:
        if self.match:
            self.match.merge(id, into)
        if row := self.audience.get(id):
            self._add_to_audience(into, row.points, row.games, row.gained)
        for ids in [ids for ids in self.team_names if id in ids]:
            self.team_names[ids - {id} | {into.id}] = self.team_names.pop(ids)
        self.forget(id)

    def names_of(self, players: Mapping[Seat, Person]) -> dict[Team, str]:
        teams = {team: members(players, team) for team in teams_of(players) if self.team_names}
        return {team: self.team_names[ids] for team, ids in teams.items() if ids in self.team_names}

    def _add_to_audience(self, person: Person, points: int, games: int, gained: int) -> None:
        new = Standing(player=person.id, name=person.name, avatar=person.avatar, bot=False)
        old = self.audience.get(person.id, new)
        self.audience[person.id] = replace(
            new, points=old.points + points, games=old.games + games, gained=old.gained + gained
        )


def members(players: Mapping[Seat, Person], team: Team) -> Group:
    return frozenset(person.id for seat, person in players.items() if TEAM_OF[seat] == team)


def pairs(ids: Mapping[Seat, int]) -> frozenset[Group]:
    """Who would be partners."""
    partners = (two for two in combinations(ids, 2) if TEAM_OF[two[0]] == TEAM_OF[two[1]])
    return frozenset(frozenset((ids[one], ids[other])) for one, other in partners)


def _count(counts: dict[Group, int], groups: Iterable[Group]) -> None:
    for group in groups:
        counts[group] = counts.get(group, 0) + 1


def _without(counts: dict[Group, int], id: int) -> dict[Group, int]:
    return {group: count for group, count in counts.items() if id not in group}
