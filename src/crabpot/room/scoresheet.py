"""What a room knows of one table's game that the table does not: who plays, guesses and bets."""

from collections.abc import Container, Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from crabpot.messages.evening import Bettor, Guesser
from crabpot.messages.review import Review
from crabpot.messages.signals import Signal
from crabpot.room.person import Person
from crabpot.rules.record import Away
from crabpot.rules.seats import TEAM_OF, Millis, Seat, Team
from crabpot.table.review.lessons import review
from crabpot.table.state import TableState

# For a watcher who was right from the game's first, second or last third on.
WATCHERS_POINTS = 3, 2, 1
PLAYERS_POINTS = 1
# A wrong bet costs, or betting on everybody all the time would pay.
RIGHT_BET_POINTS = 2
WRONG_BET_POINTS = -1


class HeldGuess(NamedTuple):
    signal: Signal
    at: int
    watching: bool


class PlacedBet(NamedTuple):
    seat: Seat
    at: int
    right: bool


class Scoresheet:
    def __init__(self, table: TableState) -> None:
        self.table = table
        self.players: dict[Seat, Person] = {}
        # A person has one guess at each team. Changing it gives up how early it was.
        self.guesses: dict[int, dict[Team, HeldGuess]] = {}
        self.bets: dict[int, list[PlacedBet]] = {}
        self._taken_over: list[Away] = []  # how long each seat was somebody else's

    @cached_property
    def reviews(self) -> dict[Seat, Review]:
        """Once the game is over."""
        record = self.table.dealt.record
        record = replace(record, away=record.away + self._taken_over)
        return review(record, self.table.settings.faces)

    def note_players(self, seated: Mapping[Seat, Person], with_a_seat: Container[int]) -> None:
        """A bot that finishes the game of somebody who left does not take their place in it.

        Unless they have come back and sat down elsewhere, since a game counts once.
        """
        play = self.table.play
        still_open = not (play and play.record_id)
        for seat, person in seated.items():
            before = self.players.get(seat)
            changed = not before or before.id != person.id
            vacated = not before or (changed and before.id in with_a_seat)
            if not play or vacated or (still_open and person.kind != "filler"):
                self.players[seat] = person
                if play and changed:
                    until = Millis(self.table.time - play.dealt_at)
                    self._taken_over.append(Away(seat, Millis(0), until))

    def ids(self, team: Team) -> list[int]:
        return [each.id for seat, each in sorted(self.players.items()) if TEAM_OF[seat] == team]

    def strike(self, id: int) -> None:
        """The bot that takes their seat then plays in their place."""
        self.players = {seat: each for seat, each in self.players.items() if each.id != id}

    def forget_wagers(self, id: int) -> None:
        """A player's guesses stay, since they keep the game's points."""
        if all(each.id != id for each in self.players.values()):
            self.guesses.pop(id, None)
        self.bets.pop(id, None)

    def merge(self, id: int, into: Person) -> None:
        self.players = {
            seat: into if each.id == id else each for seat, each in self.players.items()
        }
        if guesses := self.guesses.pop(id, None):
            self.guesses[into.id] = guesses | self.guesses.get(into.id, {})
        if bets := self.bets.pop(id, None):
            self.bets.setdefault(into.id, bets)

    def guessers(self, team: Team, people: Mapping[int, Person]) -> list[Guesser]:
        """Those who were right, but for any who went on to take a seat in that team."""
        play, own = self.table.dealt, self.ids(team)
        known = {each.id: each for each in self.players.values()} | dict(people)
        held = [(id, guesses[team]) for id, guesses in self.guesses.items() if team in guesses]
        thirds, length_ms = len(WATCHERS_POINTS), max(1, play.judged_at - play.dealt_at)
        guessers = []
        for id, (signal, at, watching) in sorted(held, key=lambda pair: pair[1].at):
            if signal in play.story.signals[team] and id in known and id not in own:
                third = min(thirds - 1, thirds * (at - play.dealt_at) // length_ms)
                points = WATCHERS_POINTS[third] if watching else PLAYERS_POINTS
                guessers.append(Guesser(id, known[id].name, signal, points, watching))
        return guessers

    def all_guessers(self, people: Mapping[int, Person]) -> list[Guesser]:
        return [each for team in self.table.huddle.signals for each in self.guessers(team, people)]

    def bettors(self, people: Mapping[int, Person]) -> list[Bettor]:
        bettors = []
        for id, bets in self.bets.items():
            right = sum(bet.right for bet in bets)
            wrong = len(bets) - right
            points = max(0, right * RIGHT_BET_POINTS + wrong * WRONG_BET_POINTS)
            bettors.append(Bettor(id, people[id].name, right, wrong, points))
        return sorted(bettors, key=lambda each: -each.points)

    def watchers_points(self, people: Mapping[int, Person]) -> dict[int, int]:
        """Of everybody still here who guessed or bet as a watcher."""
        points = {
            id: 0
            for id, guesses in self.guesses.items()
            if id in people and any(guess.watching for guess in guesses.values())
        }
        for guesser in self.all_guessers(people):
            if guesser.watching and guesser.player in people:
                points[guesser.player] += guesser.points
        for bettor in self.bettors(people):
            points[bettor.player] = points.get(bettor.player, 0) + bettor.points
        return points
