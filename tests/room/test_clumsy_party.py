"""Whole matches with joins, drops, new devices, requests, kicks, stand-ins and restarts."""

import os
from collections import Counter
from copy import deepcopy
from math import ceil
from random import Random
from statistics import fmean

import pytest

from crabpot.messages import commands as do
from crabpot.messages.view import View
from crabpot.room.match import WINNERS_POINTS
from crabpot.room.tokens import hashed
from crabpot.rules.moves import Accuse
from crabpot.rules.replay import replay
from tests.scripted import Evening

# PARTIES=500 searches further.
SEEDS = range(int(os.environ.get("PARTIES", "7")))
SIZES = 2, 5, 9, 11, 14, 23, 40
STEPS = 300


class Party:
    """It knows what the room should do from the records, and from the commands that it sent."""

    def __init__(self, seed):
        self.rng = Random(seed)
        self.evening = Evening(
            seed, games=3, tokens=0, pot=1, tide=60_000, tables=[4, 1][seed % 3 == 2]
        )
        self.guests = self.evening.gather(SIZES[seed % len(SIZES)])
        self.true_host = 1
        self.games = []  # each person's points, in each game of this match
        self.game, self.sheets = None, {}
        self.players = {}  # who gets the points of each table's seat
        self.guesses = {}  # whether each was right, by player, table and team
        self.counted = 0

    @property
    def state(self):
        return self.evening.room.state

    def here(self):
        return [guest for guest in self.guests if guest.is_connected and guest.view]

    def step(self):
        rng, evening = self.rng, self.evening
        guest, luck = rng.choice(self.guests), rng.random()
        if luck < 0.01:
            evening.restart(rng.choice([0, 60_000]))
        elif luck < 0.05:
            evening.wait(rng.choice([5000, 20_000, 70_000]))
        elif luck < 0.08:
            self.join(f"Guest {rng.randint(1, 45)}")
        elif not (guest.is_connected and guest.view):
            self.come_back(guest)
        elif luck < 0.14:
            guest.drop()
        elif luck < 0.45 and (hosts := [it for it in self.here() if it.view.host == it.view.you]):
            self.send(hosts[0], self.hosts_command(hosts[0].view))
        else:
            self.send(guest, self.guests_command(guest.view))

    def come_back(self, guest):
        if self.rng.random() < 0.3 or guest.connect():
            self.guests.remove(guest)
            name = guest.heard and next(
                (p.name for v in guest.all(View) for p in v.players if p.id == v.you), None
            )
            device = self.join(name or "Back")
            names = {each.name: each.id for each in device.view.players} if device.view else {}
            if name in names:
                self.send(device, do.Recover(player=names[name]))
        if not self.guests:
            guest.connect(do.Join(name="Last"))
            self.guests.append(guest)

    def join(self, name):
        before = dict(self.state.people)
        guest = self.evening.join(name)
        if not guest.refused:
            self.guests.append(guest)
        for id in before.keys() - self.state.people.keys():
            assert before[id].level or before[id].at_door, "a newcomer has ended a token"
        return guest

    def hosts_command(self, view):
        rng, player = self.rng, self.rng.choice(view.players).id
        rare = [do.Kick(player), do.Kick(self.true_host or 1), do.MakeHost(player), do.End()]
        rare += [do.Lock(not view.locked), do.LastOrders(), do.Shuffle(), do.AddBot()]
        if view.unmasking and rng.random() < 0.7:
            return self.guests_command(view)
        if view.requests and rng.random() < 0.5:
            return do.Answer(rng.choice(view.requests).player, rng.random() < 0.8)
        return rng.choice(rare if rng.random() < 0.1 else [do.Start(), do.Skip()])

    def guests_command(self, view):
        rng, luck = self.rng, self.rng.random()
        if view.requests and luck < 0.3:
            return do.Answer(rng.choice(view.requests).player, rng.random() < 0.8)
        if view.seat and view.unmasking and luck < 0.8:
            team = rng.choice(list(view.tokens))
            right = self.state.sheets[view.table].table.huddle.signals[team][0]
            return do.Guess(team, rng.choice([right, ("wink", "wink")]))
        if luck > 0.9:
            player, seat = rng.choice(view.players).id, rng.choice(["A1", "A2", "B1", "C2"])
            return rng.choice(
                [do.Leave(), do.ForgetDevices(), do.Recover(player=player), do.TakeOver(seat)]
            )
        return Accuse("A1" if view.seat and view.seat[0] != "A" else "B1")

    def send(self, guest, command):
        state, sender, device = self.state, guest.view.you, hashed(guest.token)
        before, controls, requests = deepcopy(state.people), state.controls, guest.view.requests
        table = guest.view.table
        self.note_players()
        if guest.do(command):
            return
        if isinstance(command, do.Guess):
            self.guesses[sender, table, command.team] = len(command.signal) == 1
        ended = {it for each in before.values() for it in each.devices}
        ended -= {it for each in state.people.values() for it in each.devices}
        ended -= {it for each in before.values() if each.at_door for it in each.devices}
        own = before[sender].devices
        if isinstance(command, do.Kick):
            assert ended <= set(before[command.player].devices)
            assert command.player != self.true_host, "a stand-in has removed the host"
            self.players = {at: id for at, id in self.players.items() if id != command.player}
            self.games = [
                {id: n for id, n in it.items() if id != command.player} for it in self.games
            ]
        elif isinstance(command, do.Leave | do.ForgetDevices):
            assert ended <= set(own[own.index(device) :]), "an earlier device was shut out"
        else:
            assert not ended, "a token has ended with no leave and no kick"
        if isinstance(command, do.Answer) and command.yes:
            assert command.player != sender, "somebody decided their own request"
            [request] = [each for each in requests if each.player == command.player]
            if request.kind == "recover":
                self.merge(command.player, request.as_player)
        first = own[0] == device or {hashed(it.token) for it in self.here()} & {
            *own[: own.index(device)]
        }
        if isinstance(command, do.MakeHost) and sender == self.true_host and first:
            self.true_host = command.player
        if isinstance(command, do.Start):
            self.check_everybody_plays()
        assert controls.absent_host in (None, self.true_host, *before.keys() - state.people.keys())

    def merge(self, id, into):
        self.true_host = into if self.true_host == id else self.true_host
        both = into in self.players.values()
        self.players = {
            at: into if each == id else each
            for at, each in self.players.items()
            if not (both and each == id)
        }
        for who, *at in list(self.guesses):
            if who == id:
                self.guesses.setdefault((into, *at), self.guesses.pop((id, *at)))
        for game in self.games:
            if id in game:
                game[into] = max(game.pop(id), game.get(into, 0))

    def note_players(self):
        """A seat's points go to the last person who sat there before its game ended."""
        state = self.state
        if state.sheets and self.game != state.games:
            self.game, self.players, self.guesses = state.games, {}, {}
        self.sheets = state.sheets or self.sheets
        for person in state.players() if state.sheets else ():
            at, table = (person.table, person.seat), state.sheets[person.table].table
            takes_over = table.under_way and not person.level
            if takes_over:
                self.players = {it: id for it, id in self.players.items() if id != person.id}
            if at not in self.players or not table.play or takes_over:
                self.players[at] = person.id
        if state.sheets and len(self.players) < len(state.players()):
            self.note_players()

    def check_everybody_plays(self):
        state = self.state
        wanting = [each for each in state.people.values() if each.wants_to_play and not each.level]
        wanting = [each for each in wanting if not each.asks]
        if state.settings.tables > 1:
            assert all(each.seat for each in wanting)
            assert len(state.sheets) <= ceil(len(state.people) / 10)

    def check(self):
        state, here = self.state, self.here()
        if self.true_host not in state.people:
            self.true_host = state.true_host
        first = state.people[self.true_host].devices[0] if self.true_host else None
        if any(hashed(guest.token) == first for guest in here):
            assert state.controls.host == self.true_host, (
                "the host is back and has not got the role"
            )
        seats = Counter((each.table, each.seat) for each in state.players())
        assert set(seats.values()) <= {1}
        for guest in here:
            assert all(each.player not in each.deciders for each in guest.view.requests)
        self.check_points()

    def check_points(self):
        match = self.state.evening.match
        games = len(match.results) if match else 0
        if games < len(self.games):
            self.games = []
        if games > len(self.games):
            self.games.append(self.points_by_the_records())
        if match:
            earned = Counter()
            for game in self.games:
                earned.update(game)
            assert {row.player: row.points for row in match.scoreboard().standings} == dict(earned)

    def points_by_the_records(self):
        tables = []
        for number, sheet in self.sheets.items():
            if sheet.table.play and sheet.table.play.record_id:
                game = replay(self.evening.records[sheet.table.play.record_id])
                seats = {seat: self.players[number, seat] for seat in game.hands}
                tables.append(
                    {id: self.points(game, number, seat[0], id) for seat, id in seats.items()}
                )
        self.counted += 1
        best = max(fmean(table.values()) for table in tables)
        return {
            id: round(points * best / (fmean(table.values()) or 1))
            for table in tables
            for id, points in table.items()
        }

    def points(self, game, table, team, id):
        guessed = sum(self.guesses.get((id, table, it), 0) for it in game.tokens if it != team)
        return game.tokens[team] + WINNERS_POINTS * (team == game.winner) + guessed

    def check_it_can_move_on(self):
        """Whoever is here does nothing but wait, and then one of them runs the room."""
        self.note_players()
        self.evening.wait(120_000)
        self.check()
        if here := self.here():
            [host, *_] = [guest for guest in here if guest.view.host == guest.view.you]
            if self.state.sheets:
                assert host.do(do.End()) is None
                self.check()
            assert host.do(do.Start()) is None


@pytest.mark.parametrize("seed", SEEDS)
def test_people_stay_themselves_and_their_points_are_the_sum_of_their_games(seed):
    print(f"To repeat: PARTIES={seed + 1} pytest tests/room/test_clumsy_party.py -k '[{seed}]'")
    party = Party(seed)
    for number in range(1, STEPS + 1):
        party.note_players()
        party.step()
        party.check()
        if number % 100 == 0:
            party.check_it_can_move_on()
    assert party.counted
