"""A file goes to the record reader and, if it is a record, on to the replay and the playback."""

import json
import re
from pathlib import Path
from random import Random

import msgspec

from bench.fuzzing.mutation import loads_or_none, mutate
from crabpot.cli.narration import narrate
from crabpot.messages.wire import encode
from crabpot.rules.reading import read_record
from crabpot.rules.record import RecordError, write_record
from crabpot.rules.replay import replay
from crabpot.table.playback import playback

EXAMPLES = sorted((Path(__file__).parents[2] / "tests/records").glob("*.json"))
NOTES = {
    "names": {"A1": "Ana"},
    "avatars": {"A1": 3},
    "signals": [{"at": 0, "team": "A", "signals": [["wink"], ["hop", "wave"]]}],
}
MODELS = [json.loads(path.read_bytes()) | NOTES | {"expect": 0, "note": 0} for path in EXAMPLES]
SEEDS = [json.dumps(model).encode() for model in MODELS]
STEERS_A_TERMINAL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff]")
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")


def vary(data: bytes, rng: Random) -> bytes | None:
    if not (document := loads_or_none(data)):
        return None
    moves = document.get("moves") if isinstance(document, dict) else None
    if moves and isinstance(moves, list) and isinstance(moves[-1], dict) and rng.random() < 0.3:
        moves.append(rng.choice(rng.choice(MODELS)["moves"]) | {"at": moves[-1].get("at")})
    else:
        mutate(document, MODELS, rng)
    if rng.random() < 0.05:
        return json.dumps(document, ensure_ascii=False).encode(rng.choice(ENCODINGS), "replace")
    return json.dumps(document).encode()


def run(data: bytes) -> None:
    try:
        record = read_record(data)
        game = replay(record)
    except RecordError as error:
        assert not STEERS_A_TERMINAL.search(str(error))
        return
    assert len(msgspec.json.decode(encode(playback(record)))["frames"]) > len(record.moves)
    assert not any(map(STEERS_A_TERMINAL.search, narrate(record)))
    assert replay(read_record(write_record(record))) == game, "it changed in being written"
