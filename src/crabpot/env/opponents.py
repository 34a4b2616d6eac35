"""Bots in the seats that no agent has. They are told what a table would tell them."""

from collections import deque
from collections.abc import Iterable, Mapping
from random import Random

from msgspec.structs import replace

from crabpot.bots.base import BaseBot
from crabpot.bots.bot import Bot
from crabpot.bots.builtin.levels import bot_for
from crabpot.env.episode import STEP_MS, Episode
from crabpot.messages import announcements as say
from crabpot.messages.commands import Command, Signals
from crabpot.messages.picture import FOLLOWED
from crabpot.messages.settings import Level, Settings
from crabpot.messages.signals import GESTURE_NAMED, GestureName
from crabpot.messages.view import Player, Timer, View
from crabpot.rules.cards import has_crabs
from crabpot.rules.game import Game
from crabpot.rules.moves import Gesture, Move
from crabpot.rules.seats import TEAM_OF, Seat, Team
from crabpot.table import timing
from crabpot.table.huddle import Huddle, draw_favourites, other_signals
from crabpot.table.view import add_game, add_secrets, announce

# A bot may think without acting. This many thoughts are as far as it gets in one step.
MAX_THOUGHTS_A_STEP = 16
HUDDLE_MS = 60_000


class Opponents:
    """Like an agent, a bot does one thing a step. The rest of a thought waits for the next."""

    def __init__(
        self,
        teams: Mapping[Team, Level | type[Bot]],
        episode: Episode,
        settings: Settings,
        rng: Random,
    ) -> None:
        self._episode = episode
        self._settings = replace(settings, **episode.game.rules)
        self._bots: dict[Seat, BaseBot] = {}
        self._players: list[Player] = []
        for number, seat in enumerate(episode.game.hands):
            bot = teams.get(TEAM_OF[seat])
            self._players.append(_player(number, seat, bot if isinstance(bot, str) else None))
            if bot:
                whims = Random(rng.getrandbits(64))
                self._bots[seat] = bot_for(bot, whims) if isinstance(bot, str) else bot(whims)
        self._waiting: dict[Seat, deque[Move]] = {seat: deque() for seat in self._bots}
        self._seq = 0
        self._huddle = Huddle(draw_favourites(episode.game.hands, rng))
        self._confer(rng)
        self._seq = 1
        self._tell(say.Dealt(self._seq), HUDDLE_MS)
        self._show(self._bots, episode.game, HUDDLE_MS)

    def moves(self) -> list[tuple[Seat, Move]]:
        """What the bots decide between the last step and the next."""
        now, moves = self._now(), []
        for seat, waiting in self._waiting.items():
            if not waiting:
                for command in self._think(self._bots[seat], now, now + STEP_MS):
                    unknown = isinstance(command, Gesture) and command.gesture not in GESTURE_NAMED
                    if isinstance(command, Move) and not unknown:
                        waiting.append(command)
            if waiting:
                moves.append((seat, waiting.popleft()))
        return moves

    def hear(self) -> None:
        """Tells the bots of the step just played."""
        episode, now = self._episode, self._now()
        for seat, gesture in episode.gestures.items():
            self._tell(say.Gestured(seat, GESTURE_NAMED[gesture]), now)
        changed = False
        for event in episode.events:
            if news := announce(event, self._seq + 1, episode.game):
                self._seq += 1
                self._tell(news, now)
                changed |= not isinstance(news, FOLLOWED)
        if changed:
            for waiting in self._waiting.values():
                waiting.clear()
            self._show(self._bots, episode.game, now)
        elif episode.events:
            views = (bot.view for bot in self._bots.values())
            behind = [
                view.seat for view in views if view.seat and view.crabs != has_crabs(view.hand)
            ]
            self._show(behind, episode.game, now)
        for seat, why in episode.refused.items():
            if seat in self._bots:
                self._bots[seat].hear(say.Refused(why), now)

    def habits(self, seat: Seat) -> list[GestureName]:
        """What a bot's crab may do by itself: nothing that would end one of its signals."""
        huddle = self._huddle
        endings = {signal[-1] for signal in huddle.signals[TEAM_OF[seat]]}
        return [gesture for gesture in huddle.habits[TEAM_OF[seat]][seat] if gesture not in endings]

    def _now(self) -> int:
        return HUDDLE_MS + self._episode.steps * STEP_MS

    def _confer(self, rng: Random) -> None:
        for team in self._episode.game.playing:
            self._huddle.agree(team, other_signals((), rng))
        self._show(self._bots, None, 0)
        for seat, bot in self._bots.items():
            for command in self._think(bot, 0, HUDDLE_MS):
                if isinstance(command, Signals):
                    self._huddle.agree(TEAM_OF[seat], command.signals)

    def _think(self, bot: BaseBot, now: int, until: int) -> list[Command]:
        for _ in range(MAX_THOUGHTS_A_STEP):
            if bot.wake_at is None or bot.wake_at > until:
                break
            now = max(now, bot.wake_at)
            if commands := bot.act(now):
                return commands
        return []

    def _tell(self, news: say.Announcement, now: int) -> None:
        for bot in self._bots.values():
            bot.hear(news, now)

    def _show(self, seats: Iterable[Seat], game: Game | None, now: int) -> None:
        for seat in seats:
            view = View(seq=self._seq, game=1, settings=self._settings, players=self._players)
            view.you, view.gesturing = view.seated[seat].id, list(self._huddle.signals)
            if not game:
                view.phase, view.timer = "huddle", Timer(HUDDLE_MS, HUDDLE_MS)
            else:
                add_game(view, game)
                if game.call:
                    view.pause, view.timer = "call", Timer(game.window, game.window)
                elif game.claim:
                    view.timer = Timer(timing.CLAIM_MS, timing.CLAIM_MS)
            add_secrets(view, seat, self._huddle, game)
            self._bots[seat].hear(view, now)


def _player(number: int, seat: Seat, level: Level | None) -> Player:
    return Player(
        id=number,
        name=seat,
        avatar=number,
        seat=seat,
        bot=True,
        level=level,
        connected=True,
        minded=False,
        queued=False,
        wins=0,
    )
