"""The log: one line an event, as text or JSON, with whatever came from outside escaped."""

import json
import logging
import re
import sys
from datetime import UTC, datetime

from aiohttp.http import HttpProcessingError

from crabpot.server.timers import now_ms

HINT_EVERY_MS = 60_000
MAX_HINT_LETTERS = 200

log = logging.getLogger("crabpot.server")
_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_PLAIN = re.compile(r"[\w.:/*@\[\]-]+", re.ASCII)


class LineFormatter(logging.Formatter):
    """What a caller passes as `extra` becomes the line's fields."""

    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, message = record.levelname.lower(), record.getMessage()
        fields = {key: value for key, value in vars(record).items() if key not in _BUILT_IN}
        trace = self.formatException(record.exc_info) if record.exc_info else ""
        if self._as_json:
            head = {"time": time, "level": level, "logger": record.name, "message": message}
            return json.dumps(head | fields | ({"trace": trace} if trace else {}), default=str)
        pairs = (f"{key}={_quoted(str(value))}" for key, value in fields.items())
        # A trace is indented, so that nothing in it can pass for a line of the log.
        return "\n    ".join(
            [" ".join([time, level, _escaped(message), *pairs]), *map(_escaped, trace.splitlines())]
        )


class Hints:
    """Warnings that a stranger's request can cause, so each kind comes once a minute at most."""

    def __init__(self) -> None:
        self._given_at: dict[str, int] = {}

    def give(self, event: str, advice: str, **fields: str) -> None:
        now = now_ms()
        if event not in self._given_at or now - self._given_at[event] >= HINT_EVERY_MS:
            self._given_at[event] = now
            short = {key: value[:MAX_HINT_LETTERS] for key, value in fields.items()}
            log.warning(advice, extra={"event": event, **short})


def start_logging(*, as_json: bool, level: str) -> None:
    to_stderr = logging.StreamHandler(sys.stderr)
    to_stderr.setFormatter(LineFormatter(as_json=as_json))
    to_stderr.addFilter(_is_our_business)
    logging.basicConfig(level=logging.WARNING, handlers=[to_stderr], force=True)
    logging.getLogger("crabpot").setLevel(level.upper())


def _is_our_business(record: logging.LogRecord) -> bool:
    """aiohttp would log the bytes of a request that is not HTTP, and any unknown subprotocol."""
    if record.name == "aiohttp.websocket":
        return False
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def _quoted(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else json.dumps(text)


def _escaped(text: str) -> str:
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
