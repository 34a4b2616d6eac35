"""Long records are played back in a process of their own, where none can hold up a room."""

import asyncio
import gzip
import os
import subprocess
import sys

from crabpot.messages.wire import encode
from crabpot.rules.reading import read_record
from crabpot.rules.record import RecordError
from crabpot.table.playback import playback

# Over ten times the record of a long game of ten.
MAX_UPLOAD_BYTES = 2 * 1024 * 1024
# A record this short, as the tutorial sends for each move, takes less time than a process to start.
SHORT_RECORD_BYTES = 8 * 1024
NICENESS = 10
_NOT_A_GAME = 3  # an exit status that Python does not use


class Unplayable(Exception):
    """Its text says why, for whoever sent the record."""


async def play_back(record: bytes, timeout_ms: int) -> bytes:
    """The playback as gzipped JSON."""
    if len(record) <= SHORT_RECORD_BYTES:
        return await asyncio.to_thread(_packed_playback, record)
    try:
        done = await asyncio.to_thread(
            subprocess.run,
            [sys.executable, "-P", "-m", __name__],
            input=record,
            capture_output=True,
            timeout=timeout_ms / 1000,
        )
    except subprocess.TimeoutExpired:
        raise Unplayable(f"It takes too long to play (playback_ms={timeout_ms}).") from None
    if done.returncode == _NOT_A_GAME:
        raise Unplayable(done.stdout.decode())
    if done.returncode:
        raise RuntimeError(f"A playback failed: {done.stderr.decode(errors='replace')}")
    return done.stdout


def _packed_playback(record: bytes) -> bytes:
    try:
        return gzip.compress(encode(playback(read_record(record))), compresslevel=4)
    except RecordError as error:
        raise Unplayable(str(error)) from None


def _work() -> int:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    try:
        sys.stdout.buffer.write(_packed_playback(sys.stdin.buffer.read()))
    except Unplayable as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        return _NOT_A_GAME
    return 0


if __name__ == "__main__":
    sys.exit(_work())
