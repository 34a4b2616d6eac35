"""`crabpot replay`: referees records."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from crabpot.cli.narration import narrate, printable
from crabpot.rules.json_text import MAX_RECORD_BYTES
from crabpot.rules.reading import read_record
from crabpot.rules.record import Record, RecordError
from crabpot.rules.replay import Replay


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records; - is stdin.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the final table, one line of JSON a file.")
    ] = False,
) -> None:
    """Referee game records, and tell each game move by move."""
    failed = False
    for file in files:
        try:
            record = read_record(_read(file))
            lines = [_summary(record)] if as_json else [printable(file), *narrate(record), ""]
        except (RecordError, OSError) as error:
            problem = error.strerror if isinstance(error, OSError) else error
            print(printable(f"{file}: {problem}"), file=sys.stderr)
            failed = True
        else:
            print(*lines, sep="\n")
    if failed:
        raise typer.Exit(2)


def _read(file: str) -> bytes:
    """One byte past the limit is enough to refuse a file."""
    if file == "-":
        return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
    with Path(file).open("rb") as opened:
        return opened.read(MAX_RECORD_BYTES + 1)


def _summary(record: Record) -> str:
    playing = Replay(record)
    game = playing.to_the_end()
    return json.dumps(
        {
            "phase": game.phase,
            "side": game.side,
            "playing": game.playing,
            "winner": game.winner,
            "tokens": game.tokens,
            "pot": game.pot,
            "hands": game.hands,
            "ocean": game.ocean,
            "draw": len(game.draw),
            "discard": len(game.discard),
            "claws": game.claws,
            "refused": playing.refused,
        }
    )
