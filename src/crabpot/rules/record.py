"""The game record: a position and the moves made from it."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from crabpot.rules.cards import HAND_SIZE, Kind, deck
from crabpot.rules.game import Game
from crabpot.rules.moves import Move
from crabpot.rules.seats import Millis, Seat, Side, Team, seating_fault, teams_of
from crabpot.rules.variant import WINDOW_MS, Rules

# A Frenzy and last orders need format 2, so that a reader which knows neither refuses them.
FORMAT = 2
TOKENS = 4
POT_TOKENS = 8


class RecordError(ValueError):
    """A record that cannot be a game. `place` is a path such as `moves[3].seat`."""

    def __init__(self, place: str, problem: str) -> None:
        super().__init__(place, problem)
        self.place = place
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.place}: {self.problem}" if self.place else self.problem


class TimedMove(Struct, frozen=True, gc=False):
    """A move, with who made it and when."""

    at: Millis
    seat: Seat
    move: Move


class SignalNote(Struct, frozen=True):
    """A team's signals from this time on. No rule reads them."""

    at: Millis
    team: Team
    signals: tuple[tuple[str, ...], ...]


class Away(Struct):
    """A bot played this person's seat for a while, or to the end. No rule reads it."""

    seat: Seat
    at: Millis
    until: Millis | None = None


class LastOrders(Struct, frozen=True):
    """The pot is put away at this time, after so many moves."""

    at: Millis
    after: int


class Record(Rules, kw_only=True):
    hands: dict[Seat, list[Kind]]
    ocean: list[Kind]
    moves: list[TimedMove] = []
    draw: list[Kind] = []  # its top; the cards that are named nowhere lie under these
    discard: list[Kind] = []
    shuffles: list[list[Kind]] = []
    side: Side = 1
    tokens: dict[Team, int] = {}
    pot: int = POT_TOKENS
    names: dict[Seat, str] = {}
    avatars: dict[Seat, int] = {}
    bots: list[Seat] = []  # the table's own, whose names a page may translate
    signals: list[SignalNote] = []
    away: list[Away] = []
    last_orders: LastOrders | None = None

    def start(self) -> Game:
        """The position before the first move."""
        teams = teams_of(self.hands)
        unnamed = Counter(deck(len(teams), self.wild))
        for cards in (*self.hands.values(), self.ocean, self.draw, self.discard):
            unnamed.subtract(cards)
        return Game(
            hands={seat: sorted(self.hands[seat]) for seat in sorted(self.hands)},
            ocean=sorted(self.ocean),
            draw=[*self.draw, *unnamed.elements()],
            discard=list(self.discard),
            tokens={team: self.tokens.get(team, TOKENS) for team in teams},
            pot=self.pot,
            side=self.side,
            playing=teams,
            **self.rules,
        )


def deal(
    seats: Collection[Seat],
    rng: Random,
    *,
    wild: bool = False,
    tokens: int = TOKENS,
    pot: int = POT_TOKENS,
    window: int = WINDOW_MS,
    side: Side | None = None,
    sides: bool = True,
) -> Record:
    """A new game's record, with no moves yet. Without a `side`, the first is drawn by lot."""
    if fault := seating_fault(seats):
        raise ValueError(fault)
    teams = teams_of(seats)
    pile = shuffled(deck(len(teams), wild), rng)
    lots: tuple[Side, Side] = (1, 2)

    def four() -> list[Kind]:
        return sorted(pile.pop() for _ in range(HAND_SIZE))

    return Record(
        hands={seat: four() for seat in sorted(seats)},
        ocean=four(),
        draw=pile,
        wild=wild,
        window=window,
        side=side or rng.choice(lots),
        sides=sides,
        tokens=dict.fromkeys(teams, tokens),
        pot=pot,
    )


def shuffled(cards: Sequence[Kind], rng: Random) -> list[Kind]:
    return rng.sample(cards, len(cards))


def write_record(record: Record) -> bytes:
    """UTF-8 JSON with a line for each key and each move, so that a person can read it."""

    def text(value: Any) -> str:
        return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()

    keys = {"format": 1 if record.sides and not record.last_orders else 2} | msgspec.structs.asdict(
        record
    )
    del keys["moves"]
    if record.sides:
        del keys["sides"]
    lines = [
        f'"{key}": {text(value)}' for key, value in keys.items() if value not in ([], {}, None)
    ]
    moves = [
        "\n  " + text({"at": entry.at, "seat": entry.seat} | msgspec.to_builtins(entry.move))
        for entry in record.moves
    ]
    lines.append('"moves": [' + ",".join(moves) + "]")
    return ("{" + ",\n ".join(lines) + "}\n").encode()
