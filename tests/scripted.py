"""A room on a virtual clock, with guests who keep a picture of it as a page does."""

from itertools import count
from random import Random

from crabpot.messages import announcements as say
from crabpot.messages.commands import Join, Ready, Stamp, Start
from crabpot.messages.picture import follow
from crabpot.messages.settings import Settings
from crabpot.messages.view import View
from crabpot.messages.wire import encode, read_announcement
from crabpot.room.entries import read_entry, write_entry
from crabpot.room.room import Room
from crabpot.room_with_bots import RoomWithBots
from crabpot.table.entries import Dealt
from tests.positions import record_of


class Guest:
    """One device."""

    def __init__(self, evening):
        self.evening = evening
        self.channel = self.token = self.view = self.closed = None
        self.heard = []  # (time, announcement)

    def connect(self, join=None):
        self.evening.guests.pop(self.channel, None)  # the old socket dies without a close
        self.channel, self.closed, self.view = next(self.evening.channels), None, None
        self.evening.guests[self.channel] = self
        return self.do(join or Join(token=self.token))

    def drop(self):
        del self.evening.guests[self.channel]
        self.evening.take(self.evening.runner.disconnect(self.channel, self.evening.now))

    def do(self, command, id=None, seen=None):
        """Returns why the command was refused at once, or None."""
        evening, before = self.evening, len(self.heard)
        evening.take(evening.runner.command(self.channel, command, evening.now, Stamp(id, seen)))
        refusals = [news for _, news in self.heard[before:] if isinstance(news, say.Refused)]
        return refusals[0].why if refusals else None

    def hear(self, news):
        self.heard.append((self.evening.now, news))
        if isinstance(news, say.Welcome):
            self.token = news.token
        elif isinstance(news, say.Closed):
            self.closed = news.why
            del self.evening.guests[self.channel]
        elif isinstance(news, View):
            self.view = read_announcement(encode(news))
        elif not isinstance(news, say.Refused):
            self.view = follow(self.view, news)

    def timed(self, kind):
        return [(at, news) for at, news in self.heard if isinstance(news, kind)]

    def all(self, kind):
        return [news for _, news in self.timed(kind)]

    @property
    def is_connected(self):
        return self.evening.guests.get(self.channel) is self

    @property
    def me(self):
        return next(player for player in self.view.players if player.id == self.view.you)


class Evening:
    """Seats that the room gives to bots stay idle, unless `bots` is set.

    With a `date` in Unix seconds, the room has a calendar.
    """

    def __init__(self, seed=0, bots=False, date=None, **settings):
        self.rng, self.bots, self.now, self.channels = Random(seed), bots, 0, count(1)
        self.guests, self.history, self.records = {}, [], {}
        self.wall = (lambda: date + self.now / 1000) if date else float
        self._run(*Room.open("ROOM", Settings(**settings), self.rng, self.now, self.wall))

    def _run(self, room, outcome):
        self.room = self.runner = room
        if self.bots:
            self.runner = RoomWithBots(room, self.rng)
            outcome = self.runner.begin(outcome, self.now)
        self.take(outcome)

    @property
    def play(self):
        """The first table's, secrets and all."""
        return self.room.state.sheets[1].table.play

    @property
    def bot_seats(self):
        return dict(self.room.bots.values())

    def take(self, outcome):
        self.wake_at = outcome.wake_at
        if outcome.is_snapshot:
            self.history = []
        self.history += map(write_entry, outcome.entries)
        self.records.update(outcome.records)
        for delivery in outcome.gestures + outcome.deliveries:
            for channel in delivery.to:
                if channel in self.guests:
                    self.guests[channel].hear(read_announcement(encode(delivery.message)))

    def wait(self, ms):
        end = self.now + ms
        while self.wake_at is not None and self.wake_at <= end:
            self.now = max(self.now, self.wake_at)
            self.take(self.runner.wake(self.now))
        self.now = end

    def restart(self, gap_ms=0):
        self.guests = {}
        self.now += gap_ms
        stored = [read_entry(entry) for entry in self.history]
        self._run(*Room.restore(stored, self.rng, self.now, self.wall))

    def join(self, name=None, **keys):
        guest = Guest(self)
        guest.refused = guest.connect(Join(name=name, **keys))
        return guest

    def gather(self, people=4):
        return [self.join(f"Guest {number}") for number in range(1, people + 1)]


def huddled(people=4, **settings):
    evening = Evening(**settings)
    guests = evening.gather(people)
    guests[0].do(Start())
    return evening, *guests


def dealt(position=None, people=4, signals=None, **settings):
    """Returns the evening and its guests in seat order, in the position given (see positions)."""
    evening, *guests = huddled(people, **settings)
    if signals:
        guests[0].do(signals)
    game = record_of(wild=evening.room.state.settings.wild, **position or {}).start()
    evening.history.append(write_entry(Dealt(0, game.hands, game.ocean, game.draw, side=1)))
    evening.restart()
    for guest in guests:
        guest.connect()
    for guest in guests:
        guest.heard.clear()
    return evening, *guests


def everybody_is_ready(guests):
    for guest in guests:
        guest.do(Ready())
