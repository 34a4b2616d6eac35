"""What the teams agree in private, and what their crabs do by themselves."""

from collections import deque
from collections.abc import Iterable, Sequence
from random import Random

from crabpot.messages.signals import GESTURES, GestureName, Signal
from crabpot.messages.view import Whispered
from crabpot.rules.seats import TEAM_OF, Seat, Team, teams_of

HABITS = 5
WHISPERS_KEPT = 20


class Huddle:
    """It outlasts the deal, since signals and habits hold for the whole game."""

    def __init__(self, favourites: dict[Seat, tuple[GestureName, ...]]) -> None:
        self.seats = list(favourites)
        self.signals: dict[Team, tuple[Signal, ...]] = dict.fromkeys(teams_of(favourites), ())
        self.habits: dict[Team, dict[Seat, list[GestureName]]] = {team: {} for team in self.signals}
        self.ready: set[Seat] = set()
        self.whispers: dict[Team, deque[Whispered]] = {}
        self.described: dict[Team, str | None] = {}
        self.described_ideas: dict[Team, int | None] = {}
        self._favourites = favourites

    def agree(self, team: Team, signals: tuple[Signal, ...]) -> None:
        self.signals[team] = signals
        self.habits[team] = {
            seat: [each for each in favourites if (each,) not in signals][:HABITS]
            for seat, favourites in self._favourites.items()
            if TEAM_OF[seat] == team
        }

    def whisper(self, seat: Seat, text: str) -> None:
        said = self.whispers.setdefault(TEAM_OF[seat], deque(maxlen=WHISPERS_KEPT))
        said.append(Whispered(seat, text))


def draw_favourites(seats: Iterable[Seat], rng: Random) -> dict[Seat, tuple[GestureName, ...]]:
    return {seat: tuple(rng.sample(GESTURES, len(GESTURES))) for seat in sorted(seats)}


def other_signals(old: Sequence[Signal], rng: Random) -> tuple[Signal, ...]:
    """As many signals, of as many steps, from gestures that the old ones did not use."""
    unused = [gesture for gesture in GESTURES if not any(gesture in signal for signal in old)]
    rng.shuffle(unused)
    return tuple(tuple(unused.pop() for _ in signal) for signal in old) or ((unused.pop(),),)
