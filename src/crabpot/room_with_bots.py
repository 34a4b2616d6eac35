"""A room with its bots attached. It has no I/O, so the server and the simulator both run it."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from crabpot.bots.builtin.levels import bot_for
from crabpot.messages.announcements import Announcement
from crabpot.messages.commands import Command, Stamp
from crabpot.messages.settings import Level
from crabpot.messages.view import View
from crabpot.room.outcome import Channel, Delivery, Outcome
from crabpot.room.room import Room
from crabpot.rules.seats import Seat

_UNSTAMPED = Stamp()


class Player(Protocol):
    """A bot is a client: it hears what its seat is sent, and cannot reach the state."""

    @property
    def wake_at(self) -> int | None: ...

    def hear(self, news: Announcement, now: int) -> None: ...

    def act(self, now: int) -> list[Command]: ...


MakeBot = Callable[[Seat, Level, Random], Player]


def _own_bot(seat: Seat, level: Level, rng: Random) -> Player:
    return bot_for(level, rng)


class RoomWithBots:
    """Its outcomes hold only sockets' deliveries, and their `wake_at` covers the bots."""

    def __init__(self, room: Room, rng: Random, make_bot: MakeBot = _own_bot) -> None:
        self.room = room
        self._rng = rng
        self._make_bot = make_bot
        self._bots: dict[Channel, Player] = {}
        self._wanted = room.bots
        self._game = 0

    def begin(self, outcome: Outcome, now: int) -> Outcome:
        """Takes the outcome that came with the room."""
        return self._cover_bots(self._deliver(outcome, now))

    def command(
        self, channel: Channel, command: Command, now: int, stamp: Stamp = _UNSTAMPED
    ) -> Outcome:
        return self.begin(self.room.command(channel, command, now, stamp), now)

    def disconnect(self, channel: Channel, now: int) -> Outcome:
        return self.begin(self.room.disconnect(channel, now), now)

    def wake(self, now: int) -> Outcome:
        outcome = self._deliver(self.room.wake(now), now)
        due = [
            (channel, bot)
            for channel, bot in self._bots.items()
            if bot.wake_at is not None and bot.wake_at <= now
        ]
        if len(due) > 1:
            # Or the first seat would win every dead heat.
            self._rng.shuffle(due)
        for channel, bot in due:
            if bot.wake_at is not None and bot.wake_at <= now:
                for command in bot.act(now):
                    if self._bots.get(channel) is bot:
                        _add(outcome, self._deliver(self.room.command(channel, command, now), now))
        return self._cover_bots(outcome)

    def _deliver(self, outcome: Outcome, now: int) -> Outcome:
        if self._wanted is not self.room.bots or self._game != self.room.state.games:
            kept = self._bots if self._game == self.room.state.games else {}
            self._wanted, self._game = self.room.bots, self.room.state.games
            self._bots = {channel: bot for channel, bot in kept.items() if channel in self._wanted}
        if self._wanted:
            outcome.gestures = outcome.gestures and self._hand_out(outcome.gestures, now)
            outcome.deliveries = outcome.deliveries and self._hand_out(outcome.deliveries, now)
        return outcome

    def _hand_out(self, deliveries: list[Delivery], now: int) -> list[Delivery]:
        """Gives the bots theirs, and returns the rest."""
        bots, rest = self._bots, []
        for delivery in deliveries:
            news, sockets = delivery.message, []
            for channel in delivery.to:
                if channel in bots:
                    bots[channel].hear(news, now)
                elif channel > 0:
                    sockets.append(channel)
                elif isinstance(news, View) and news.game == self._game and channel in self._wanted:
                    # Seeded, since a bot's whims are no secret and the system's dice are slow.
                    whims = Random(self._rng.getrandbits(64))
                    bots[channel] = self._make_bot(*self._wanted[channel], whims)
                    bots[channel].hear(news, now)
            if sockets:
                rest.append(Delivery(sockets, news))
        return rest

    def _cover_bots(self, outcome: Outcome) -> Outcome:
        for bot in self._bots.values():
            wake_at = bot.wake_at
            if wake_at is not None and (outcome.wake_at is None or wake_at < outcome.wake_at):
                outcome.wake_at = wake_at
        return outcome


def _add(outcome: Outcome, more: Outcome) -> None:
    if more.is_snapshot:
        outcome.entries, outcome.is_snapshot = [], True
    outcome.entries += more.entries
    outcome.deliveries += more.deliveries
    outcome.gestures += more.gestures
    outcome.records += more.records
    outcome.wake_at = more.wake_at
