"""A match: a series of games, with points, a champion and awards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from crabpot.messages.evening import Award, Scoreboard, Standing
from crabpot.room.person import Person
from crabpot.room.scoresheet import Scoresheet
from crabpot.room.standings import ranked
from crabpot.rules.seats import TEAM_OF

# On top of a point for each token that the team ends with.
WINNERS_POINTS = 3

Feat = Literal["thief", "lookout", "daredevil"]


class Result(Struct, frozen=True):
    """One person's, in one game. It keeps a name and a crab, since they may leave."""

    name: str
    avatar: int
    bot: bool
    points: int
    won: bool
    feats: dict[Feat, int]
    bonus: int = 0  # of `points`


class Match(Struct):
    """Stored by the names of its fields."""

    games: int
    longest: int  # the most that `games` has been
    results: list[dict[int, Result | None]] = []  # for each game. None: they waited for a turn
    uncaught: list[Award] = []

    @property
    def is_over(self) -> bool:
        return len(self.results) >= self.games

    def add(
        self, sheets: Sequence[Scoresheet], sat_out: Iterable[int], people: Mapping[int, Person]
    ) -> None:
        """The games of all tables. A small table has more to win, so the others get a bonus."""
        tables = [_results(sheet, people) for sheet in sheets]
        means = [fmean(each.points for each in table.values()) or 1 for table in tables]
        results: dict[int, Result | None] = dict.fromkeys(sat_out)
        for table, mean in zip(tables, means, strict=True):
            for id, result in table.items():
                points = round(result.points * max(means) / mean)
                results[id] = replace(result, points=points, bonus=points - result.points)
        self.results.append(results)
        self.uncaught += [award for sheet in sheets for award in _uncaught(sheet, people)]

    def strike(self, id: int) -> None:
        for results in self.results:
            results.pop(id, None)
        self._rename_in_awards(id, None)

    def merge(self, id: int, into: Person) -> None:
        """A game counts once. Where both played it, the better result stands."""
        for results in self.results:
            if id in results:
                both = filter(None, [results.pop(id), results.get(into.id)])
                best = max(both, key=lambda each: each.points, default=None)
                results[into.id] = best and replace(best, name=into.name, avatar=into.avatar)
        self._rename_in_awards(id, into.id)

    def scoreboard(self) -> Scoreboard:
        ids = dict.fromkeys(id for results in self.results for id in results if results[id])
        standings = ranked(map(self._standing, ids))
        return Scoreboard(
            games=max(self.games, len(self.results)),
            played=len(self.results),
            standings=standings,
            champions=[row.player for row in standings if row.place == 1 and self.is_over],
            awards=self._awards() if self.is_over else [],
        )

    def _standing(self, id: int) -> Standing:
        own = [results[id] for results in self.results if id in results]
        played, last = list(filter(None, own)), self.results[-1].get(id)
        return Standing(
            player=id,
            name=played[-1].name,
            avatar=played[-1].avatar,
            bot=played[-1].bot,
            points=sum(each.points for each in played),
            gained=last.points if last else 0,
            bonus=last.bonus if last else 0,
            games=len(played),
            wins=sum(each.won for each in played),
            sat_out=len(own) - len(played),
        )

    def _awards(self) -> list[Award]:
        awards = []
        for feat in get_args(Feat):
            counts: Counter[int] = Counter()
            for results in self.results:
                counts.update({id: own.feats.get(feat, 0) for id, own in results.items() if own})
            if most := max(counts.values(), default=0):
                awards.append(Award(feat, [id for id in counts if counts[id] == most], most))
        return awards + sorted(self.uncaught, key=lambda award: -award.count)[:1]

    def _rename_in_awards(self, old: int, new: int | None) -> None:
        renamed = (
            replace(
                award, players=[*filter(None, (new if id == old else id for id in award.players))]
            )
            for award in self.uncaught
        )
        self.uncaught = [award for award in renamed if award.players]


def _results(sheet: Scoresheet, people: Mapping[int, Person]) -> dict[int, Result]:
    game, story = sheet.table.dealt.game, sheet.table.dealt.story
    guessers = [each for each in sheet.all_guessers(people) if not each.watching]
    results = {}
    for seat, person in sorted(sheet.players.items()):
        won = TEAM_OF[seat] == game.winner
        guessed = sum(each.points for each in guessers if each.player == person.id)
        sets = Counter(moment.kind for moment in story.moments if moment.by == seat)
        results[person.id] = Result(
            name=person.name,
            avatar=person.avatar,
            bot=bool(person.level),
            points=game.tokens[TEAM_OF[seat]] + WINNERS_POINTS * won + guessed,
            won=won,
            feats={
                "thief": sets["stolen"],
                "lookout": sets["called"],
                "daredevil": story.blunders[seat],
            },
        )
    return results


def _uncaught(sheet: Scoresheet, people: Mapping[int, Person]) -> list[Award]:
    story, awards = sheet.table.dealt.story, []
    for team, signals in story.signals.items():
        guessed = {guesser.signal for guesser in sheet.guessers(team, people)}
        for signal in signals:
            fates = Counter(
                moment.kind
                for moment in story.moments
                if moment.signal == signal and TEAM_OF[moment.seat] == team
            )
            if fates["called"] and not fates["stolen"] and signal not in guessed:
                awards.append(Award("uncaught", sheet.ids(team), fates["called"], signal))
    return awards
