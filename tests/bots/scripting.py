"""A bot on its own, fed a script of announcements. No table is involved."""

import copy
from dataclasses import replace
from random import Random

import msgspec

from crabpot.bots.builtin.expert import Expert
from crabpot.bots.builtin.levels import SKILLS
from crabpot.bots.builtin.mind import Mind
from crabpot.messages.announcements import (
    CardsDown,
    Gestured,
    Judged,
    NewOcean,
    Swapped,
    Turned,
)
from crabpot.messages.picture import follow
from crabpot.messages.settings import Settings
from crabpot.messages.signals import GESTURE_MS
from crabpot.messages.view import Finding, OpenCall, Player, SeatRequest, Timer, Verdict, View
from crabpot.rules.moves import Accuse, Done, Gesture, Swap
from crabpot.rules.seats import SIDE_OF, seats_for, teams_of

SEEDS = range(20)
# For a test that is about something other than what the bot misses.
ALERT = {"sees_partner": 1, "sees_opponent": 1, "sees_swap": 1, "sees_card": 1, "decoy_ms": None}


def cards(text):
    return sorted(int(kind) for kind in text.split())


def player(seat, person=False, **changes):
    keys = {
        "id": seats_for(10).index(seat) if seat != "A3" else 10,
        "name": seat,
        "avatar": 0,
        "seat": seat,
        "bot": not person,
        "level": None if person else "normal",
        "connected": True,
        "minded": False,
        "queued": False,
        "wins": 0,
    }
    return Player(**keys | changes)


def view_of(hand="1 2 3 4", ocean="8 9 10 11", size=4, people=(), **changes):
    """A1's view. By default it is the other side's turn, and the team's signal is a wink."""
    seats = seats_for(size)
    teams = teams_of(seats)
    keys = {
        **dict.fromkeys(["host", "winner", "claws", "pause", "timer", "call", "claim"]),
        **dict.fromkeys(["verdict", "reveal"]),
        **dict.fromkeys(["seq", "you", "call_wait_ms", "accuse_wait_ms", "draw", "discard"], 0),
        **{key: [] for key in ["whispers", "requests", "ready", "done"]},
        "game": 1,
        "phase": "swap",
        "seat": "A1",
        "hand": cards(hand),
        "ocean": cards(ocean),
        "signals": [("wink",)],
        "habits": {"A1": ["hop", "snap", "yawn"], "A2": ["yawn", "duck", "stare"]},
        "code": "CRAB",
        "code_hidden": False,
        "locked": False,
        "settings": Settings(),
        "players": [player(seat, seat in people) for seat in seats],
        "gesturing": teams,
        "side": 2,
        "playing": teams,
        "tokens": dict.fromkeys(teams, 4),
        "pot": 8,
    }
    return with_movers(View(**keys | changes))


def movers(view, phase, side):
    seats = [each.seat for each in view.players if each.seat and each.seat[0] in view.playing]
    return [seat for seat in seats if phase == ("swap" if SIDE_OF[seat] == side else "ask")]


def with_movers(view):
    return msgspec.structs.replace(view, movers=movers(view, view.phase, view.side))


def later_view(**changes):
    """As a later release might send it, with words that this one does not know."""
    keys = {
        "signals": [("moonwalk",), ("wink", "moonwalk", "hop")],
        "habits": {"A1": ["hop", "moonwalk"], "A2": ["juggle"]},
        "settings": Settings(bots="genius", pot=99),
        "players": [player(seat, level="genius") for seat in seats_for(4)],
        "requests": [SeatRequest(player=9, as_player=2, seat="B1", kind="borrow", deciders=[0])],
    }
    return view_of(**keys | changes)


def mind(level="normal", seed=0, **changes):
    return (Expert if level == "expert" else Mind)(
        replace(SKILLS[level], **ALERT | changes), Random(seed)
    )


class Scene:
    """Tells the bot what the script says, and echoes its own swaps, marks and gestures."""

    def __init__(self, bot, **position):
        self.bot, self.now = bot, 0
        self.view = view_of(**position)
        self.sent = []
        self.show()

    def show(self, **changes):
        self.view = with_movers(msgspec.structs.replace(self.view, **changes))
        self.bot.hear(copy.deepcopy(self.view), self.now)

    def tell(self, news):
        follow(self.view, news)
        self.bot.hear(news, self.now)

    def wait(self, ms):
        """What the bot sent meanwhile. It stops short at an accusation, as play would."""
        end, first = self.now + ms, len(self.sent)
        while self.bot.wake_at is not None and self.bot.wake_at <= end:
            self.now = max(self.now, self.bot.wake_at)
            for command in self.bot.act(self.now):
                self.sent.append((self.now, command))
                self._echo(command)
                if isinstance(command, Accuse):
                    end = self.now
        self.now = end
        return [command for _, command in self.sent[first:]]

    def times(self, kind):
        return [at for at, command in self.sent if isinstance(command, kind)]

    def accused(self):
        return [command.target for _, command in self.sent if isinstance(command, Accuse)]

    def gesture(self, seat, *gestures):
        for index, gesture in enumerate(gestures):
            self.wait(GESTURE_MS if index else 0)
            self.tell(Gestured(seat=seat, gesture=gesture))

    def takes(self, seat, *kinds, give=11):
        """Another seat takes these cards, each from an Ocean that happens to have one."""
        for kind in kinds:
            self.show(ocean=sorted([kind, *self.view.ocean[1:]]))
            self.tell(Swapped(seq=0, seat=seat, give=give, take=kind))

    def turn(self, side, phase="swap"):
        self.tell(Turned(0, phase, side, [], movers(self.view, phase, side)))

    def new_ocean(self, ocean):
        self.tell(NewOcean(seq=0, ocean=cards(ocean)))
        self.turn(1)
        self.show(ocean=cards(ocean))

    def call(self, caller, target):
        window = self.view.settings.window
        self.show(pause="call", call=OpenCall(caller, target), timer=Timer(window, window))

    def judge(self, accuser, target, right=True, **changes):
        finding = Finding(accuser, target, right, [7, 7, 7, 7] if right else None)
        self.tell(Judged(seq=0, verdict=Verdict([finding], [])))
        self.show(pause="verdict", call=None, timer=None, **changes)
        self.wait(2500)
        self.show(pause=None)

    def _echo(self, command):
        seat = self.view.seat
        if isinstance(command, Swap):
            self.tell(Swapped(seq=0, seat=seat, give=command.give, take=command.take))
        elif isinstance(command, Done):
            self.tell(CardsDown(seq=0, seat=seat))
        elif isinstance(command, Gesture) and self.view.phase != "huddle":
            self.tell(Gestured(seat=seat, gesture=command.gesture))
