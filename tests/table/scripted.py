"""A table on a virtual clock, with guests who keep a picture of it as a page does."""

from itertools import count
from random import Random

from crabpot.messages import announcements as say
from crabpot.messages.commands import Join, Ready, Stamp, Start
from crabpot.messages.picture import follow
from crabpot.messages.settings import Settings
from crabpot.messages.view import View
from crabpot.messages.wire import encode, read_announcement
from crabpot.table.state import entries
from crabpot.table.table import Table
from crabpot.table_with_bots import TableWithBots
from tests.positions import record_of


class Guest:
    def __init__(self, evening):
        self.evening = evening
        self.line = self.token = self.view = self.closed = None
        self.heard = []  # (time, announcement)

    def connect(self, join=None):
        self.evening.guests.pop(self.line, None)  # the old line dies without a close
        self.line, self.closed, self.view = next(self.evening.lines), None, None
        self.evening.guests[self.line] = self
        return self.do(join or Join(token=self.token))

    def drop(self):
        del self.evening.guests[self.line]
        self.evening.take(self.evening.runner.disconnect(self.line, self.evening.now))

    def do(self, command, id=None, seen=None):
        """Returns why the command was refused at once, or None."""
        evening, before = self.evening, len(self.heard)
        evening.take(evening.runner.command(self.line, command, evening.now, Stamp(id, seen)))
        refusals = [news for _, news in self.heard[before:] if isinstance(news, say.Refused)]
        return refusals[0].why if refusals else None

    def hear(self, news):
        self.heard.append((self.evening.now, news))
        if isinstance(news, say.Welcome):
            self.token = news.token
        elif isinstance(news, say.Closed):
            self.closed = news.why
            del self.evening.guests[self.line]
        elif isinstance(news, View):
            self.view = read_announcement(encode(news))
        elif not isinstance(news, say.Refused):
            self.view = follow(self.view, news)

    def timed(self, kind):
        return [(at, news) for at, news in self.heard if isinstance(news, kind)]

    def all(self, kind):
        return [news for _, news in self.timed(kind)]

    @property
    def me(self):
        return next(player for player in self.view.players if player.id == self.view.you)


class Evening:
    """Seats that the table gives to bots stay idle, unless `bots` is set."""

    def __init__(self, seed=0, bots=False, **settings):
        self.rng, self.bots, self.now, self.lines = Random(seed), bots, 0, count(1)
        self.guests, self.history, self.records = {}, [], {}
        self._run(*Table.open("ROOM", Settings(**{"tide": None, "rotation": False, "unmasking": False} | settings), self.rng, self.now))

    def _run(self, table, outcome):
        self.table = self.runner = table
        if self.bots:
            self.runner = TableWithBots(table, self.rng)
            outcome = self.runner.begin(outcome, self.now)
        self.take(outcome)

    def take(self, outcome):
        self.wake_at = outcome.wake_at
        self.history += map(entries.write_entry, outcome.entries)
        self.records.update(outcome.records)
        for letter in outcome.gestures + outcome.letters:
            for line in letter.to:
                if line in self.guests:
                    self.guests[line].hear(read_announcement(encode(letter.message)))

    def wait(self, ms):
        end = self.now + ms
        while self.wake_at is not None and self.wake_at <= end:
            self.now = max(self.now, self.wake_at)
            self.take(self.runner.wake(self.now))
        self.now = end

    def restart(self, gap_ms=0):
        self.guests = {}
        self.now += gap_ms
        stored = [entries.read_entry(entry) for entry in self.history]
        self._run(*Table.restore(stored, self.rng, self.now))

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
    room = evening.table.room
    game = record_of(wild=room.settings.wild, **position or {}).start()
    entry = entries.Dealt(evening.now, game.hands, game.ocean, game.draw, side=1)
    evening.history.append(entries.write_entry(entry))
    evening.restart()
    for guest in guests:
        guest.connect()
    for guest in guests:
        guest.heard.clear()
    return evening, *guests


def everybody_is_ready(guests):
    for guest in guests:
        guest.do(Ready())
