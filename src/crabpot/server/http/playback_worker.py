"""Long records are played back in a process of their own, where none can hold up a room."""

import asyncio
import gzip
import os
import sys
from contextlib import suppress
from subprocess import PIPE, Popen, TimeoutExpired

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
    return await asyncio.to_thread(_play_apart, record, timeout_ms)


def _play_apart(record: bytes, timeout_ms: int) -> bytes:
    command = [sys.executable, "-P", "-m", __name__]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE) as worker:
        _give_way(worker.pid)
        try:
            answer, fault = worker.communicate(record, timeout_ms / 1000)
        except TimeoutExpired:
            worker.kill()
            raise Unplayable(f"It takes too long to play (playback_ms={timeout_ms}).") from None
    if worker.returncode == _NOT_A_GAME:
        raise Unplayable(answer.decode())
    if worker.returncode:
        raise RuntimeError(f"A playback failed: {fault.decode(errors='replace')}")
    return answer


def _give_way(pid: int) -> None:
    """From outside, since starting Python is much of the work."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)


def _packed_playback(record: bytes) -> bytes:
    try:
        return gzip.compress(encode(playback(read_record(record))), compresslevel=4)
    except RecordError as error:
        raise Unplayable(str(error)) from None


def _work() -> int:
    try:
        sys.stdout.buffer.write(_packed_playback(sys.stdin.buffer.read()))
    except Unplayable as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        return _NOT_A_GAME
    return 0


if __name__ == "__main__":
    sys.exit(_work())
