import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from crabpot import read_record
from crabpot.cli import app

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*.json"))
SAMPLE = next(path for path in RECORDS if path.stem == "double-crabs")
TEXT = json.dumps(json.loads(SAMPLE.read_text()) | {"names": {"A1": "Zoë"}}, indent=1)
TEXT = TEXT.replace("\\u00eb", "ë")


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "game.json"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return save


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_worked_example_gives_what_it_expects(path):
    assert json.loads(replay(path, "--json").stdout) == json.loads(path.read_text())["expect"]


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.replace("\n", "\r\n") + "\r\n",
        TEXT.replace('"A1"', '"a1"').replace('"B"', '" b"').replace('"accuse"', '"Accuse"'),
        TEXT.replace('"hands"', '"Hands"').replace(": 1000", ": 1000.0"),
    ],
    ids=["bom", "utf-16", "no bom", "big-endian", "32", "crlf", "lower case", "typed"],
)
def test_a_record_reads_the_same_however_it_was_saved(saved, data):
    assert replay(saved(data), "--json").stdout == replay(SAMPLE, "--json").stdout
    assert "A1 (Zoë) calls A2" in replay(saved(data)).stdout


def changed(**keys):
    return json.dumps(json.loads(SAMPLE.read_text()) | keys)


def with_hands(**hands):
    return changed(hands=json.loads(SAMPLE.read_text())["hands"] | hands)


def move(at=0, seat="A1", do="done", **keys):
    return {"at": at, "seat": seat, "do": do, **keys}


BAD_SHUFFLE = json.loads((SAMPLE.parent / "reshuffle-mid-deal.json").read_text())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (with_hands(B1=[1, 1, 1, 2]), "hands.B1[2]: one card too many of kind 1"),
        (with_hands(B1=[7, 7, 8]), "hands.B1: expected 4 cards, found 3"),
        (with_hands(C1=[7, 7, 8, 9]), "hands: a table is two or more full teams, and C2"),
        (with_hands(F1=[7, 7, 8, 9]), "hands: expected a seat"),
        (with_hands(a1=[7, 7, 8, 9]), '"a1": this key stands twice'),
        (changed(ocean=[0, 6, 8, 10]), 'ocean[0]: kind 0 is the Imitation Crab, which needs "wild'),
        (changed(ocean=[12, 6, 8, 10]), "ocean[0]: 2 teams play without kind 12"),
        (changed(ocean=[True, 6, 8, 10]), "ocean[0]: expected a whole number from 0 to 13"),
        (changed(moves=[move(seat="C1")]), "moves[0].seat: expected a seat at the table"),
        (changed(moves=[move(do="accuse", target="C1")]), "moves[0].target: expected a seat"),
        (changed(moves=[move(5), move(4)]), "moves[1].at: time runs back, from 5 to 4"),
        (changed(moves=[move(do="swap", give=1)]), "moves[0].take: this key is missing"),
        (changed(moves=[move(do="dance")]), "moves[0].do: expected a move"),
        (changed(moves=[move(1.5)]), "moves[0].at: expected a whole number"),
        (changed(moves=[7]), "moves[0]: expected an object, found 7"),
        (changed(pot=0), "pot: expected a whole number of 1 or more, found 0"),
        (changed(tokens={"C": 1}), "tokens: expected a team at the table"),
        (changed(format=3), "format: this crabpot reads formats 1 and 2, not 3"),
        (changed(format=2, sides="no"), "sides: expected true or false"),
        (json.dumps(BAD_SHUFFLE | {"shuffles": [[1, 2]]}), "shuffles[0]: this is not the discard"),
        ('{"format": 1,\n}', "not JSON: remove the comma"),
        ("{\n\u201cformat\u201d: 1}", "line 2, column 1: not JSON: use straight double quotes"),
        (TEXT[:50], "the file ends too soon"),
        ("", "the file is empty"),
        ("[]", "expected an object, found a list"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 5000, "a number that is too long"),
        (b" " * (8 * 2**20 + 1), "at most 8 MB"),
        (b"\xff\xfe{\x00\x00", "is not UTF-16-LE text (truncated data)"),
        (TEXT.encode("cp1252"), "is not UTF-8 text (invalid continuation byte); save it as UTF-8"),
        ("\ufeff\ufeff" + TEXT, "a second byte order mark"),
    ],
    ids=lambda value: value[:30] if len(value) < 80 else "",
)
def test_what_cannot_be_a_game_gets_a_message_with_the_file_and_the_place(saved, data, message):
    path = saved(data)
    result = replay(path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"{path}: ")
    assert message in result.stderr


def test_a_missing_file_does_not_stop_the_others(tmp_path):
    result = replay(SAMPLE, tmp_path / "gone.json", SAMPLE, "--json")
    assert (result.exit_code, len(result.stdout.splitlines())) == (2, 2)
    assert "gone.json: No such file" in result.stderr


def test_another_programs_extra_keys_are_no_error(saved):
    path = saved(changed(names=["Ana"], signals={"A": "wink"}, house={"late": True}))
    assert replay(path, "--json").stdout == replay(SAMPLE, "--json").stdout


def test_the_narration_tells_moves_refusals_and_verdicts():
    told = replay(SAMPLE).stdout
    assert "0:01.000  A2 calls A1." in told
    assert "B1 puts the cards down: refused, play is paused" in told
    assert "2 tokens go from team B to team A." in told


def test_a_name_cannot_steer_the_terminal(saved):
    assert "A1 (\ufffd[2J[b]x)" in replay(saved(changed(names={"A1": "\x1b[2J[b]x"}))).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
@pytest.mark.parametrize("name", ["O\u2019Neil", "Œuf", "€", "É", "x_ÿ™"])
def test_a_name_is_read_whole(name, encoding):
    data = TEXT.replace("Zoë", name).encode(encoding)
    assert read_record(data).names["A1"] == name
