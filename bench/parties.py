"""Matches of three at several tables, among equal bots: python -m bench.parties [GUESTS]

People come and go in every game. The points are those of the ones who stay throughout.
Each size of party plays matches until GUESTS people have taken part.
"""

import statistics
import sys
from collections import defaultdict
from itertools import count
from random import Random

from bench.figures import percentile, print_table
from crabpot.bots.builtin.levels import bot_for
from crabpot.messages import commands as do
from crabpot.messages.settings import Settings
from crabpot.messages.view import View
from crabpot.room.room import Room
from crabpot.room_with_bots import RoomWithBots

SIZES = 11, 13, 17, 22, 31, 40
MOST_EDGE = 0.05
HOST = 1


class Party:
    """Each person is a program on a socket, and plays as a normal bot does."""

    def __init__(self, people, seed):
        self.rng, self.now, self.channels = Random(seed), 0, count(HOST)
        room, opened = Room.open("PARTY", Settings(games=3), self.rng, 0)
        self.runner, self.state = RoomWithBots(room, self.rng), room.state
        self.minds, self.views, self.ended_at = {}, {}, []
        self.take(self.runner.begin(opened, 0))
        self.stayers = [self.join() for _ in range(people)]

    def join(self):
        channel = next(self.channels)
        self.send(channel, do.Join(name="Guest", bot=True))
        return channel

    def send(self, channel, command):
        self.take(self.runner.command(channel, command, self.now))

    def take(self, outcome):
        self.wake_at = outcome.wake_at
        self.ended_at += [self.now] * len(outcome.records)
        for delivery in (*outcome.gestures, *outcome.deliveries):
            news = delivery.message
            for channel in delivery.to:
                if isinstance(news, View):
                    self.views[channel] = news
                    if news.phase == "huddle" and news.seat and channel not in self.minds:
                        self.minds[channel] = bot_for("normal", Random(self.rng.random()))
                if channel in self.minds:
                    self.minds[channel].hear(news, self.now)

    def play(self):
        """One game. Returns each stayer's table size, and how long the first table waited."""
        self.minds, self.ended_at = {}, []
        self.send(HOST, do.Start())
        people = self.state.people.values()
        assert all(each.seat for each in people), "somebody who is here does not play"
        sizes = {each.id: len(self.state.at(each.table)) for each in people}
        leaver = self.rng.choice(self.stayers[1:])
        leaves_at = self.now + self.rng.randrange(60_000)
        while not self.state.scored:
            due = {it: mind.wake_at for it, mind in self.minds.items() if mind.wake_at is not None}
            self.now = max(self.now, min([*due.values(), self.wake_at]))
            self.take(self.runner.wake(self.now))
            ready = [channel for channel, at in due.items() if at <= self.now]
            for channel in self.rng.sample(ready, len(ready)):
                mind = self.minds[channel]
                for command in mind.act(self.now) if mind.wake_at is not None else ():
                    self.send(channel, command)
            if leaver in self.stayers and self.now >= leaves_at:
                self.stayers.remove(leaver)
                del self.minds[leaver]
                self.send(leaver, do.Leave())
                self.join()
        return sizes, (self.ended_at[-1] - self.ended_at[0]) / 60_000


def measure(people, matches):
    by_order, by_size, waits = defaultdict(list), defaultdict(list), []
    for seed in range(matches):
        party, earned = Party(people, f"{people}/{seed}"), defaultdict(int)
        for _ in range(3):
            sizes, wait = party.play()
            waits.append(wait)
            rows = party.views[HOST].match.standings
            mean = statistics.fmean(row.gained for row in rows if row.player in sizes)
            for row in rows:
                earned[row.player] += row.gained
                assert row.points == earned[row.player], "the points do not add up"
                if row.player in party.stayers:
                    by_size[sizes[row.player]].append(row.gained / mean)
                    by_order[3 * (row.player - 1) // people].append(row.gained / mean)
    return *map(_largest_edge, (by_order, by_size)), waits


def _largest_edge(groups):
    return max(abs(statistics.fmean(shares) - 1) for shares in groups.values())


if __name__ == "__main__":
    guests, rows, fair = int(sys.argv[1]) if sys.argv[1:] else 2000, [], True
    for people in SIZES:
        order, size, waits = measure(people, guests // people)
        fair &= max(order, size) <= MOST_EDGE
        minutes = [f"{percentile(waits, percent):.1f}" for percent in (50, 95)]
        rows.append([people, guests // people, f"{order:.1%}", f"{size:.1%}", *minutes])
    heads = [
        "people",
        "matches",
        "edge by order of joining",
        "by table size",
        "median wait, min",
        "p95",
    ]
    print_table("Points against the average", heads, rows)
    sys.exit(not fair)
