"""Frames go to the message reader and on to a table with bots, which is restored from its history.

An input is lines of text. Each is three letters (who, how much later, what else befalls the table)
and a frame. Since few random moves are legal, a frame may hold $hand, $ocean, $token and $player.
"""

import json
from random import Random

import msgspec

from bench.fuzzing.mutation import loads_or_none, mutate
from crabpot.messages.announcements import Closed, Welcome
from crabpot.messages.commands import Pong
from crabpot.messages.picture import follow
from crabpot.messages.settings import Settings
from crabpot.messages.view import View
from crabpot.messages.wire import BadMessage, encode, read_announcement, read_command
from crabpot.room.entries import read_entry, write_entry
from crabpot.room.outcome import Outcome
from crabpot.room.room import Room
from crabpot.room_with_bots import RoomWithBots
from crabpot.rules.reading import read_record
from crabpot.rules.record import write_record
from crabpot.rules.replay import replay

PHONES = 6
WAITS_MS = (0, 1, 100, 600, 1600, 3100, 21_000, 0)
DROP, RESTART, SLOW_LINE = b"drs"
MOST_WAKES = 20_000  # between two frames; past it the table is spinning

SETTINGS = {"wild": True, "pot": 1, "tokens": 0, "fresh_signals": True, "countdown": True}
MODELS = [
    {"do": "join", "name": "Sam", "avatar": 1, "bot": False, "screen": False},
    {"do": "join", "token": "$token"},
    {"do": "swap", "give": "$hand", "take": "$ocean", "id": 1, "seen": 1},
    {"do": "swap", "give": "$hand", "take": "$ocean"},
    *({"do": "accuse", "target": seat} for seat in ("A1", "A2", "B1")),
    {"do": "claim", "from": ["pot", "B", "B"]},
    {"do": "gesture", "gesture": "wink"},
    {"do": "profile", "name": "Ana", "avatar": 2},
    {"do": "sit", "seat": "A3", "player": "$player"},
    {"do": "sit", "seat": None},
    {"do": "queue", "playing": False},
    {"do": "take_over", "seat": "B2"},
    {"do": "recover", "seat": "A2"},
    {"do": "answer", "player": "$player", "yes": True},
    {"do": "signals", "signals": [["wink"], ["hop", "wave"]]},
    {"do": "whisper", "text": "Hello"},
    {"do": "configure", "settings": msgspec.to_builtins(Settings()) | SETTINGS},
    {"do": "add_bot", "seat": "C1", "level": "hard"},
    {"do": "kick", "player": "$player"},
    *({"do": "pause", "paused": paused} for paused in (True, False)),
    {"do": "lock", "locked": True},
    {"do": "hide_code", "hidden": True},
    {"do": "pong", "id": 1},
    *({"do": do} for do in ("done", "resume", "look", "leave", "suggest", "ready")),
    *({"do": do} for do in ("start", "shuffle", "end")),
]


def _line(phone: int, frame: dict, wait: int = 1, mishap: bytes = b"-") -> bytes:
    return b"%d%d%b%b" % (phone, wait, mishap, json.dumps(frame).encode())


def _seed(people: int, settings: dict, dealt: bool) -> bytes:
    lines = [_line(phone, {"do": "join", "name": "Sam"}) for phone in range(people)]
    lines += [_line(0, {"do": "configure", "settings": settings}), _line(0, {"do": "start"})]
    lines += [_line(phone, {"do": "ready"}, wait=5) for phone in range(people * dealt)]
    return b"\n".join(lines)


SEEDS = [
    _seed(people, settings, dealt)
    for people in (1, 3, 5)
    for settings in ({}, SETTINGS, {"faces": True, "pot": 2, "verdict_ms": 0})
    for dealt in (False, True)
]


def vary(data: bytes, rng: Random) -> bytes | None:
    lines = data.split(b"\n")
    for _ in range(rng.randint(1, 5)):
        index = rng.choice([rng.randrange(len(lines)), len(lines) - 1])
        if rng.random() < 0.3 and (frame := loads_or_none(lines[index][3:])):
            mutate(frame, MODELS, rng)
            lines[index] = lines[index][:3] + json.dumps(frame).encode()
        else:
            phone, wait = rng.choice([0, rng.randrange(PHONES)]), rng.randrange(len(WAITS_MS))
            mishap = bytes([rng.choice(b"drs" + b"-" * 12)])
            lines.insert(index + 1, _line(phone, rng.choice(MODELS), wait, mishap))
    return b"\n".join(lines)


class Evening:
    """Does for one room what the server does, and keeps the picture on each phone."""

    def __init__(self) -> None:
        self.rng, self.now = Random(0), 0
        self.history: list[bytes] = []
        self.channels = list(range(PHONES, 2 * PHONES))
        self.pictures: dict[int, View] = {}
        self.tokens: dict[int, str] = {}
        self.begin(*Room.open("BCDFGH", Settings(), self.rng, self.now))

    def begin(self, room: Room, outcome: Outcome) -> None:
        self.with_bots = RoomWithBots(room, self.rng)
        self.carry_out(self.with_bots.begin(outcome, self.now))

    def restart(self) -> None:
        self.channels = [channel + PHONES for channel in self.channels]
        self.pictures.clear()
        self.begin(*Room.restore(list(map(read_entry, self.history)), self.rng, self.now))

    def drop(self, channel: int) -> None:
        if channel in self.channels:
            self.channels[channel % PHONES] += PHONES
            self.pictures.pop(channel, None)
            self.carry_out(self.with_bots.disconnect(channel, self.now))

    def wait(self, ms: int) -> None:
        end = self.now + ms
        for _ in range(MOST_WAKES):
            if self.wake_at is None or self.wake_at > end:
                self.now = end
                return
            self.now = max(self.now, self.wake_at)
            self.carry_out(self.with_bots.wake(self.now))
        raise AssertionError("the table wakes without end")

    def say(self, phone: int, frame: bytes) -> None:
        channel, view = self.channels[phone], self.pictures.get(self.channels[phone])
        known = {b'"$token"': [self.tokens.get(phone, "")]}
        if view:
            players = [player.id for player in view.players]
            known |= {b'"$hand"': view.hand, b'"$ocean"': view.ocean, b'"$player"': players}
        for blank, values in known.items():
            if values and blank in frame:
                frame = frame.replace(blank, encode(self.rng.choice(values)))
        try:
            command, stamp = read_command(frame)
        except BadMessage as error:
            encode([str(error), error.stamp])
            return
        if not isinstance(command, Pong):
            self.carry_out(self.with_bots.command(channel, command, self.now, stamp))

    def carry_out(self, outcome: Outcome) -> None:
        self.wake_at = outcome.wake_at
        if outcome.is_snapshot:
            self.history = []
        self.history += map(write_entry, outcome.entries)
        for _, record in outcome.records:
            assert replay(read_record(write_record(record))).winner, "a finished game has a winner"
        closed = []
        for delivery in (*outcome.gestures, *outcome.deliveries):
            frame = encode(delivery.message)
            for channel in set(delivery.to).intersection(self.channels):
                match news := read_announcement(frame):
                    case Welcome(token=str(token)):
                        self.tokens[channel % PHONES] = token
                    case Closed():
                        closed.append(channel)
                    case _ if isinstance(news, View) or channel in self.pictures:
                        self.pictures[channel] = follow(self.pictures.get(channel), news)
        for channel in closed:
            self.drop(channel)

    def check_pictures(self) -> None:
        for channel, picture in self.pictures.items():
            view = self.with_bots.room.view(channel)
            for key in ("seq", "phase", "seat", "hand", "ocean", "done", "tokens", "players"):
                assert getattr(picture, key) == getattr(view, key), f"a picture's {key} is wrong"


def run(data: bytes) -> None:
    evening = Evening()
    for line in data.split(b"\n"):
        who, wait, mishap = line[:3].ljust(3)
        phone = who % PHONES
        evening.wait(WAITS_MS[wait % len(WAITS_MS)])
        if mishap == DROP:
            evening.drop(evening.channels[phone])
        elif mishap == RESTART:
            evening.restart()
        elif mishap == SLOW_LINE:
            evening.with_bots.room.measure(evening.channels[phone], 40 * phone)
        evening.say(phone, line[3:])
    evening.wait(max(WAITS_MS))
    evening.check_pictures()
    evening.restart()
