"""A real table on a virtual clock, with one scripted person among the built-in bots."""

from collections import Counter
from random import Random

from crabpot.bots.bot import Bot
from crabpot.bots.builtin.levels import bot_for
from crabpot.messages.announcements import Gestured, Refused
from crabpot.messages.commands import AddBot, Join, Ready, Start
from crabpot.room.room import Room
from crabpot.room_with_bots import RoomWithBots
from crabpot.rules.moves import Accuse, Done, Swap
from crabpot.rules.seats import seats_for

CHANNEL, GUESTS_CHANNEL = 1, 2


class SlowPerson(Bot):
    """Looks at the table every two seconds, and sees half of the gestures."""

    reaction_ms = 2000
    passes = True

    def hear(self, news, now):
        if not isinstance(news, Gestured) or self.rng.random() < 0.5:
            super().hear(news, now)

    def think(self):
        hand, ocean = self.view.hand, self.view.ocean
        if self.signalled:
            yield Accuse(self.signalled)
            return
        if self.has_crabs:
            yield from self.signal()
        if self.my_turn and self.seat not in self.view.done:
            aim = max(hand, key=lambda kind: (hand.count(kind), kind in ocean))
            wanted = aim in ocean and not self.has_crabs
            if wanted:
                yield Swap(min(set(hand) - {aim}, key=hand.count), aim)
            elif self.passes:
                yield Done()


class NeverPasses(SlowPerson):
    """Only ever swaps, signals and calls."""

    passes = False


class Evening:
    """The person hosts, in A1. A `guest` takes a seat and never moves."""

    def __init__(self, settings, size=4, seed=0, person=SlowPerson, guest=None):
        self.now, rng = 0, Random(seed)
        self.person = person(Random(seed))
        self.refusals = Counter()  # of the built-in bots' moves
        self.room, opened = Room.open("CRAB", settings, rng, 0)
        self.party = RoomWithBots(self.room, rng, self._cast)
        self._take(self.party.begin(opened, 0))
        self.send(Join(name="Ana"))
        for seat in seats_for(size)[1:]:
            if seat == guest:
                self.send(Join(name="Ben"), GUESTS_CHANNEL)
            else:
                self.send(AddBot(seat))
        self.send(Start())
        if guest:
            self.send(Ready(), GUESTS_CHANNEL)

    @property
    def record(self):
        return self.room.state.sheets[1].table.dealt.record

    @property
    def winner(self):
        play = self.room.state.sheets[1].table.play
        return play and play.game.winner

    def send(self, command, channel=CHANNEL):
        self._take(self.party.command(channel, command, self.now))

    def play(self, ms=3_600_000):
        end = self.now + ms
        while not self.winner:
            due = [at for at in (self._wake_at, self.person.wake_at) if at is not None]
            if not due or min(due) > end:
                self.now = end
                return
            self.now = max(self.now, min(due))
            if self.person.wake_at is not None and self.person.wake_at <= self.now:
                for command in self.person.act(self.now):
                    self.send(command)
            else:
                self._take(self.party.wake(self.now))

    def guest_leaves(self):
        self._take(self.party.disconnect(GUESTS_CHANNEL, self.now))

    def _cast(self, seat, level, rng):
        bot = bot_for(level, rng)
        hear = bot.hear

        def overhear(news, now):
            if isinstance(news, Refused):
                self.refusals[news.why] += 1
            hear(news, now)

        bot.hear = overhear
        return bot

    def _take(self, outcome):
        self._wake_at = outcome.wake_at
        for delivery in (*outcome.gestures, *outcome.deliveries):
            if CHANNEL in delivery.to:
                self.person.hear(delivery.message, self.now)
