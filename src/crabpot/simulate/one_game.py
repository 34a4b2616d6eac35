"""One game of bots, on the real table and a virtual clock."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from crabpot.bots.base import BaseBot
from crabpot.bots.bot import make_users_bot
from crabpot.bots.builtin.levels import bot_for
from crabpot.messages.settings import LEVELS, Level, Settings
from crabpot.messages.view import TeamStory
from crabpot.room.room import Room
from crabpot.room_with_bots import RoomWithBots
from crabpot.rules.record import Record
from crabpot.rules.seats import Seat, Team

# A built-in level, or whatever makes a bot from a source of randomness. A `Bot` class does.
Entrant = Level | Callable[[Random], BaseBot]

# Bots that never score would play for ever. These limits are far beyond any game that ends.
MAX_LULL_MS = 15 * 60 * 1000  # with no verdict
MAX_GAME_MS = 4 * 60 * 60 * 1000
MAX_WAKES = 200_000


@dataclass(frozen=True, kw_only=True, slots=True)
class Result:
    winner: Team | None  # None for a game that was cut off
    length_ms: int  # on the table's clock, from the deal
    record: Record
    sets: int  # hands that were shown to be crabs
    steals: int  # of those, the ones that an opponent accused
    turns: int
    teams: dict[Team, TeamStory]


def play_game(
    players: Mapping[Seat, Entrant], settings: Settings | None = None, seed: int | str = 0
) -> Result:
    """The same arguments give the same game. A user's bot that fails raises `BotError`."""
    settings = settings or Settings()
    for entrant in players.values():
        if not callable(entrant) and entrant not in LEVELS:
            raise ValueError(f"{entrant!r} is neither a bot class nor one of {', '.join(LEVELS)}")

    def make_bot(seat: Seat, level: Level, whims: Random) -> BaseBot:
        entrant = players[seat]
        return make_users_bot(entrant, seat, whims) if callable(entrant) else bot_for(level, whims)

    levels = {seat: settings.bots if callable(e) else e for seat, e in sorted(players.items())}
    rng, now = Random(seed), 0
    room, outcome = Room.of_bots(levels, settings, rng, now)
    with_bots = RoomWithBots(room, rng, make_bot)
    table = room.state.sheets[1].table
    wake_at = with_bots.begin(outcome, now).wake_at
    for _ in range(MAX_WAKES):
        play = table.play
        deadline = min(MAX_GAME_MS, (play.judged_at if play else 0) + MAX_LULL_MS)
        if wake_at is None or wake_at > deadline:
            break
        now = max(now, wake_at)
        outcome = with_bots.wake(now)
        if outcome.records:
            break
        wake_at = outcome.wake_at

    play = table.play
    if play is None:
        raise RuntimeError("the game was never dealt: a bot keeps waking without letting time pass")
    teams = play.story.reveal("").teams
    steals = sum(team.steals for team in teams.values())
    return Result(
        winner=play.game.winner,
        length_ms=now - play.dealt_at,
        record=play.record,
        sets=steals + sum(team.called for team in teams.values()),
        steals=steals,
        turns=play.turns,
        teams=teams,
    )
