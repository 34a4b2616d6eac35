import json

import msgspec
import pytest

from crabpot.messages.announcements import Gestured
from crabpot.messages.commands import Stamp, Whisper
from crabpot.messages.wire import (
    BadMessage,
    encode,
    read_announcement,
    read_command,
    write_command,
)
from crabpot.rules.moves import Claim, Swap
from tests.bots.scripting import later_view


def test_a_move_names_neither_its_seat_nor_its_time():
    frame = b'{"do": "swap", "give": 1, "take": 2, "seat": "B1", "at": 0, "id": "x", "seen": 3}'
    assert read_command(frame) == (Swap(1, 2), Stamp("x", 3))


@pytest.mark.parametrize("command", [Claim(("pot", "B")), Whisper("[" * 120)])
def test_a_command_survives_the_wire(command):
    assert read_command(write_command(command, Stamp(0))) == (command, Stamp(0))


@pytest.mark.parametrize(
    ("frame", "reason"),
    [
        (b"hello", "malformed"),
        (b'{"do": "dance"}', "dance"),
        (b'{"do": "swap", "give": 1}', "take"),
        (b'{"do": "configure", "settings": {"bots": "genius"}}', "genius"),
        (b'{"do": "signals", "signals": [["moonwalk"]]}', "moonwalk"),
        (b'{"do": "join", "name": "\xff"}', "(?i)utf-8"),
        (b'{"do": "look", "x": ' + b"[" * 1000 + b"]" * 1000 + b"}", "at most 128"),
        (b" " * 5000, "at most 4096"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_frame_is_refused_with_its_cause(frame, reason):
    with pytest.raises(BadMessage, match=reason):
        read_command(frame)


def test_a_bad_command_keeps_its_id_for_the_answer():
    with pytest.raises(BadMessage) as raised:
        read_command(b'{"do": "swap", "id": 7}')
    assert raised.value.stamp.id == 7


def test_a_gesture_is_three_keys_and_no_more():
    assert encode(Gestured("A1", "wink")) == b'{"is":"gestured","seat":"A1","gesture":"wink"}'


def test_an_announcement_of_a_later_release_is_ignored():
    assert read_announcement('{"is": "storm", "height": 3}') is None


@pytest.mark.parametrize(
    "message",
    [
        {"is": "refused", "why": "rude", "detail": None, "id": 3},
        {"is": "closed", "why": "flooded", "detail": None},
        {"is": "gestured", "seat": "A1", "gesture": "moonwalk"},
        {"is": "rehearsed", "seat": "A1", "gesture": "moonwalk"},
    ],
    ids=lambda message: message["is"],
)
def test_a_word_of_a_later_release_is_kept(message):
    assert msgspec.to_builtins(read_announcement(json.dumps(message))) == message


def test_such_words_and_wider_limits_are_kept_all_through_a_view():
    view = later_view(phase="auction", pause="tea")
    assert read_announcement(encode(view)) == view


@pytest.mark.parametrize("frame", ['{"is": "gestured", "gesture": "wink"}', "[]"])
def test_a_message_of_the_wrong_shape_is_an_error(frame):
    with pytest.raises(msgspec.DecodeError):
        read_announcement(frame)
