"""A room's settings, and the presets that the page offers."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from crabpot.rules.seats import Side
from crabpot.rules.variant import Rules

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
# How much longer the tide takes for a player who has asked for a slow one.
SLOW_TIDE_TIMES = 3
MAX_TABLES = 4
MAX_TITLE_LETTERS = 60

TableNumber = Annotated[int, Meta(ge=1, le=MAX_TABLES)]


class Settings(Rules, frozen=True, kw_only=True):  # type: ignore[misc]  # msgspec allows it
    """Everybody in the room sees these; the host sets them between games."""

    tokens: Annotated[int, Meta(ge=0, le=10)] = 4  # a team's, at the start
    pot: Annotated[int, Meta(ge=1, le=30)] = 8
    side: Side | None = None  # who starts; None draws lots
    window: Annotated[int, Meta(ge=500, le=5000)] = 1500  # a screen and a network take time
    faces: bool = False  # one room, real faces: only teams with a bot get gestures
    fresh_signals: bool = False  # a team that was stolen from is dealt new signals
    bots: Level = "normal"  # for bots that fill or mind a seat
    relaxed: bool = False  # slower bots, and twice the time for looks, turns and claims
    fair: bool = True  # hold quick connections back to the slowest
    countdown: bool = False  # "3, 2, 1, Crabs!" before each turn
    last_look: bool = True
    turn_seconds: Annotated[int, Meta(ge=5, le=600)] = 20  # without a swap, then cards go down
    # Ms without a swap after which a turn ends by itself. It replaces `turn_seconds` and looks.
    # Any longer, and those who never pass make a game drag.
    tide: Annotated[int, Meta(ge=100, le=60_000)] | None = 3500
    huddle_seconds: Annotated[int, Meta(ge=5, le=600)] = 90
    verdict_ms: Annotated[int, Meta(ge=0, le=10_000)] = 2500
    games: Literal[1, 3, 5] = 1  # in a match
    new_partners: bool = False  # at each rematch
    rotation: bool = True  # with more people than seats, they take turns
    unmasking: bool = True  # players guess their rivals' signals, and then each team's is shown
    tables: TableNumber = MAX_TABLES  # the most that play at once
    video_call: bool = False  # with `faces`: the faces are on a call, not in one room
    title: Annotated[str, Meta(max_length=MAX_TITLE_LETTERS)] = ""
    # Unix seconds, before the year 10000. Until then nobody stands in for the host.
    starts_at: Annotated[int, Meta(ge=0, lt=253_402_000_000)] | None = None


PRESETS = {
    "family": Settings(relaxed=True, window=3000, bots="easy", fresh_signals=True, verdict_ms=4000),
    "classic": Settings(),
    "cutthroat": Settings(wild=True, tokens=2, window=1000, bots="hard", tide=2500),
}
