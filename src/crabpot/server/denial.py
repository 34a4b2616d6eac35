"""The server's no to a request, before any table hears of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from aiohttp import web

from crabpot.messages.announcements import ClosingReason
from crabpot.messages.wire import encode
from crabpot.server.logs import Hints
from crabpot.store.contract import Damaged, Expired, Unavailable

HttpReason = Literal[
    "bad_request",
    "bad_settings",
    "bad_record",
    "host_key",
    "no_record",
    "no_upgrade",
    "not_found",
    "no_page",
    "fault",
]
RETRY_AFTER_SECONDS = 2
STORE_DOWN = "The server cannot save games just now. Play will go on from where it stood."

_STATUS: dict[ClosingReason | HttpReason, int] = {
    "host_key": 401,
    "bad_origin": 403,
    "no_room": 404,
    "no_record": 404,
    "not_found": 404,
    "expired": 410,
    "too_big": 413,
    "no_upgrade": 426,
    "too_fast": 429,
    "damaged": 500,
    "fault": 500,
    "busy": 503,
    "no_page": 503,
    "restarting": 503,
    "store_down": 503,
}


class Denied(Exception):
    """Becomes a JSON error, or a socket's last words."""

    def __init__(self, why: ClosingReason | HttpReason, detail: str, status: int = 0) -> None:
        super().__init__(detail)
        self.why = why
        self.status = status or _STATUS.get(why, 400)
        self.headers: dict[str, str] = {}

    def response(self) -> web.Response:
        response = json_response({"error": self.why, "detail": str(self)}, self.status)
        response.headers.update(self.headers)
        if self.status == 401:
            response.headers["WWW-Authenticate"] = "Bearer"
        if self.status in (429, 503):
            response.headers["Retry-After"] = str(RETRY_AFTER_SECONDS)
        return response


def json_response(content: object, status: int = 200) -> web.Response:
    return web.Response(body=encode(content), status=status, content_type="application/json")


@contextmanager
def store_errors_denied(hints: Hints) -> Iterator[None]:
    """The store's words about trouble name paths and hosts, so they go only to the log."""
    try:
        yield
    except Expired as error:
        raise Denied("expired", str(error)) from None
    except Damaged as error:
        hints.give("store_damaged", str(error))
        raise Denied("damaged", "What the server stored for this cannot be read.") from None
    except Unavailable as error:
        hints.give("store_down", str(error))
        raise Denied("store_down", STORE_DOWN) from None
