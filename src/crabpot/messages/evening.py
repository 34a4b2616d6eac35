"""The parts of a view that reach beyond one game: standings, awards and the unmasking."""

from typing import Literal

from msgspec import Struct

from crabpot.messages.signals import Signal
from crabpot.rules.seats import Seat, Team


class Standing(Struct, frozen=True, kw_only=True):
    """It keeps a name and a crab, since its player may have left."""

    player: int
    name: str
    avatar: int
    bot: bool  # one of the table's own
    points: int = 0
    gained: int = 0  # of those, in the last game
    bonus: int = 0  # of `gained`, what evens out the tables
    games: int = 0
    wins: int = 0
    sat_out: int = 0  # games spent waiting for a turn
    score: float = 0  # `points`, plus their average for each game sat out. It decides `place`
    place: int = 1


class Award(Struct, frozen=True):
    # The most steals, right calls or wrong accusations; the signal that brought in the most
    # sets, and was neither stolen from nor guessed.
    kind: Literal["thief", "lookout", "daredevil", "uncaught"]
    players: list[int]
    count: int
    signal: Signal | None = None


class Scoreboard(Struct, frozen=True, kw_only=True):
    """A match of several games."""

    games: int
    played: int
    standings: list[Standing]  # the leader first
    champions: list[int]  # at its end; several if they share first place
    awards: list[Award]  # at its end


class Guesser(Struct, frozen=True):
    """Somebody who guessed a team's signal."""

    player: int
    name: str
    signal: Signal
    points: int
    watching: bool  # so the points are the audience's, not the match's


class Bettor(Struct, frozen=True):
    """How a watcher's bets on one game came out."""

    player: int
    name: str
    right: int
    wrong: int
    points: int


class Moment(Struct, frozen=True):
    """A stretch of the record worth seeing again. Times are ms since the deal."""

    kind: Literal["stolen", "missed", "called"]
    seat: Seat  # who held the set
    by: Seat | None  # who stole or called it
    signal: Signal | None  # what the holder had just signalled, if anything
    at: int  # the signal's last step, or else the verdict
    until: int


class Unmasking(Struct, frozen=True):
    """At step 0 everybody guesses, at step 1 `order[0]` is unmasked, and so on."""

    order: list[Team]
    step: int
