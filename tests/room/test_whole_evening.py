"""Whole evenings with drops, repeats, reconnects and restarts, each from one seed."""

import os
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec import UNSET
from msgspec.structs import asdict, replace

from crabpot.messages import announcements as say
from crabpot.messages import commands as do
from crabpot.messages.signals import GESTURES
from crabpot.messages.view import View
from crabpot.room.chairs import fault_once_filled
from crabpot.room.entries import read_entry
from crabpot.room.room import Room
from crabpot.room.tokens import bearer
from crabpot.rules.events import Won
from crabpot.rules.moves import Accuse, Claim, Done, Gesture, Resume, Swap
from crabpot.rules.reading import read_record
from crabpot.rules.record import write_record
from crabpot.rules.replay import Replay
from crabpot.rules.seats import SEATS
from crabpot.table.entries import Played
from tests.scripted import Evening

# EVENINGS=1000 searches further.
SEEDS = range(int(os.environ.get("EVENINGS", "16")))
STEPS = 900
A_MATCH = {"games": 3, "new_partners": True}
NOT_RESTORED = "sheets", "changes", "command_ids"
NO_WAITS = {"call_wait_ms": 0, "accuse_wait_ms": 0, "bet_wait_ms": 0}


def still(view):
    """A view without what changes by the mere passing of time."""
    return asdict(replace(view, id=UNSET, timer=None, tide=None, last_orders=None, **NO_WAITS))


def kept(state):
    tables = [sheet.table for sheet in state.sheets.values()]
    games = [(it.seq, it.huddle.signals, it.sitters, it.play and it.play.game) for it in tables]
    sheets = [(sheet.players, sheet.guesses, sheet.bets) for sheet in state.sheets.values()]
    room = {key: value for key, value in vars(state).items() if key not in NOT_RESTORED}
    return room, games, sheets


def some_move(view, rng):
    if view.claim:
        return Claim(tuple(rng.choices(["pot", *view.playing], k=view.claim.count)))
    if view.call and view.call.target == view.seat:
        return Accuse(view.call.caller)
    swap = Swap(rng.choice(view.hand or [1]), rng.choice(view.ocean))
    accuse = Accuse(rng.choice([player.seat or "A1" for player in view.players]))
    moves = [swap, Done(), Resume(), Gesture(rng.choice(GESTURES)), accuse, do.Reach()]
    return rng.choices(moves, [6, 12, 1, 3, 1, 2 if view.settings.tide else 0])[0]


def some_command(view, rng):
    if view.requests and rng.random() < 0.3:
        return do.Answer(view.requests[0].player, rng.random() < 0.8)
    if view.seat and view.ocean and not view.winner and rng.random() < 0.95:
        return some_move(view, rng)
    seat, player = rng.choice(SEATS[:9]), rng.choice(view.players).id
    common = [do.Start(), do.Ready(), do.Pause(False), do.TakeOver(seat), do.Recover(seat)]
    rare = [do.Sit(seat, player), do.Sit(None), do.Shuffle(), do.AddBot(seat), do.Kick(player)]
    rare += [do.Suggest(), do.Whisper("hi"), do.Queue(True), do.Pause(True), do.Leave(), do.End()]
    rare += [do.MakeHost(player), do.SetLevel("easy"), do.RemoveScreen(1), do.Dismiss()]
    rare += [do.Profile(slow_tide=rng.random() < 0.5)]
    rare += [do.Skip(), do.NameTeam("Us"), do.Describe("A sniff")]
    rare += [do.LastOrders(), do.Watch(rng.choice([None, 1, 2])), do.Bet(seat), do.ForgetDevices()]
    rare += [do.Start(practice=True), do.Sit(seat, player, 2), do.Recover(player=player)]
    rare += [do.Lock(rng.random() < 0.3), do.Start(wait=True), do.AddBot(table=2)]
    rare += [
        do.Configure(replace(view.settings, tables=rng.randint(1, 2), games=rng.choice([1, 3])))
    ]
    common += [do.Guess(rng.choice("ABC"), (rng.choice(GESTURES),))]
    return rng.choice(rare if rng.random() < 0.15 else common)


class Chaos:
    def __init__(self, seed, **settings):
        rng = self.rng = Random(seed)
        flags = ("wild", "faces", "countdown", "fresh_signals")
        self.evening = Evening(
            seed,
            bots=True,
            pot=2,
            tokens=rng.choice([0, 1]),
            turn_seconds=5,
            huddle_seconds=5,
            **{flag: rng.random() < 0.4 for flag in flags},
            **settings,
        )
        self.guests = self.evening.gather(rng.randint(1, 16))
        self.sent, self.entries = [], []
        take = self.evening.take
        self.evening.take = lambda it: (self.entries.extend(it.entries), take(it))

    def step(self, number):
        rng, evening = self.rng, self.evening
        guest, luck = rng.choice(self.guests), rng.random()
        if rng.random() < 0.1:
            hosts = (
                it for it in evening.guests.values() if it.view and it.view.you == it.view.host
            )
            guest = next(hosts, guest)
        if evening.guests.get(guest.channel) is not guest:
            if rng.random() < 0.3:
                self.come_back(guest)
        elif luck < 0.005:
            self.restart()
        elif not guest.view or luck < 0.02:
            guest.drop()
        elif luck < 0.03:
            self.guests.append(evening.join(self.some_name(), screen=rng.random() < 0.3))
        elif luck < 0.08:
            evening.room.measure(guest.channel, rng.choice([20, 150]))
        elif luck < 0.15 and self.sent:
            sender, command, id = rng.choice(self.sent[-5:])
            if sender.is_connected and sender.view:
                sender.do(command, id=id)
        elif guest.view.players:
            self.sent.append((guest, some_command(guest.view, rng), number))
            guest.do(self.sent[-1][1], id=number, seen=guest.view.seq - rng.randint(0, 1))
        evening.wait(rng.choice([0, 0, 30, 200, 1200]))

    def come_back(self, guest):
        if not guest.token or guest.connect():
            guest.connect(do.Join(name=self.some_name()))

    def some_name(self):
        return f"Guest {self.rng.randint(1, 20)}"

    def restart(self):
        evening = self.evening
        before = evening.room.state
        evening.restart(gap_ms=self.rng.choice([0, 60_000]))
        after = evening.room.state
        assert kept(after) == kept(before)

    def check_pictures(self):
        for channel, guest in self.evening.guests.items():
            if guest.view:
                assert still(guest.view) == still(self.evening.room.view(channel))

    def check_seating(self):
        state = self.evening.room.state
        places = [(each.table, each.seat) for each in state.players()]
        assert len(set(places)) == len(places)
        for table, seated in state.seated.items():
            assert not fault_once_filled(seated)
            assert not state.sheets or sorted(seated) == state.sheets[table].table.huddle.seats
        scorers = [each.id for sheet in state.sheets.values() for each in sheet.players.values()]
        assert len(set(scorers)) == len(scorers)

    def check_secrets(self):
        state = self.evening.room.state
        for guest in self.evening.guests.values():
            view, person = guest.view, guest.token and bearer(state, guest.token)
            if view and (view.hand or view.signals or view.habits or view.whispers or view.review):
                table = state.sheets[person.table].table
                assert (view.table, view.seat) == (person.table, person.seat)
                assert view.signals in ([], list(table.huddle.signals[person.seat[0]]))
                assert view.hand == (table.play.game.hands[person.seat] if table.play else [])
            if view and person and person.at_door:
                assert (view.ocean, view.match, len(view.players)) == ([], None, 2)

    def check_history(self):
        Room.restore([read_entry(entry) for entry in self.evening.history], self.rng, 0)
        entries = [getattr(entry, "entry", entry) for entry in self.entries]
        played = Counter(getattr(entry, "id", None) for entry in entries if hasattr(entry, "at"))
        assert {times for id, times in played.items() if id is not None} <= {1}
        events = [event for entry in entries for event in getattr(entry, "events", ())]
        winners = [event.team for event in events if isinstance(event, Won)]
        replays = [Replay(read_record(write_record(r))) for r in self.evening.records.values()]
        assert [replay.to_the_end().winner for replay in replays] == winners
        assert not any(replay.refused for replay in replays)
        for guest in self.guests:
            news = guest.all(say.GameEvent | View)
            for last, event in pairwise(news):
                assert isinstance(event, View) or event.seq == last.seq + 1


@pytest.mark.parametrize("seed", SEEDS)
def test_every_picture_stays_equal_to_the_tables_view(seed):
    print(f"To repeat: EVENINGS={seed + 1} pytest tests/room/test_whole_evening.py -k '[{seed}]'")
    chaos = Chaos(
        seed, sides=seed % 4 < 2, tide=[None, 1500][seed % 2], **A_MATCH if seed % 3 == 0 else {}
    )
    for number in range(STEPS):
        chaos.step(number)
        chaos.check_pictures()
        chaos.check_seating()
        chaos.check_secrets()
    chaos.check_history()
    assert any(isinstance(entry, Played) for entry in chaos.entries)
