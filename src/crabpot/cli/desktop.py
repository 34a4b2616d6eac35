"""What a double click needs: a browser, the crabpot that already runs, and a way to complain."""

import html
import os
import subprocess
import sys
import time
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from crabpot.store.sqlite_disk import full_path

ANSWER_S = 2
# A program in one file loses its unpacked parts when it ends, so it lets the helper finish.
BROWSER_START_S = 5
READER_S = 60
ASK_AGAIN_S = 0.1

_FAILURE_PAGE = """<!doctype html><meta charset="utf-8"><title>crabpot</title>
<body style="font: 1.2em/1.5 system-ui; max-width: 36em; margin: 3em auto; padding: 0 1em">
<h1 lang="en">crabpot could not start</h1><p lang="en">{}</p>
<p><small><span lang="de">crabpot konnte nicht starten.</span>
<span lang="es">crabpot no pudo arrancar.</span>
<span lang="fr">crabpot n&rsquo;a pas démarré.</span>
"""


def has_browser() -> bool:
    """With no desktop, Python would start a text browser in this very terminal."""
    desktops = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, desktops))


def open_browser(url: str) -> None:
    """From a helper process, which keeps the built program's libraries and Ctrl-C away from it."""
    command, nowhere = [sys.executable, "-P", "-m", "webbrowser", url], subprocess.DEVNULL
    helper = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, start_new_session=True)
    with suppress(subprocess.TimeoutExpired):
        helper.wait(BROWSER_START_S)


def address_file(store: str) -> Path | None:
    """Where the crabpot that has this store says how it is reached."""
    return None if "://" in store else full_path(f"{store}-address")


def running_at(store: str, patience_s: float = 0) -> str | None:
    file, deadline = address_file(store), time.monotonic() + patience_s
    while file:
        with suppress(OSError, ValueError, HTTPException):
            url = file.read_text("utf-8")
            with _get(url, "/livez", {}) as answer:
                if answer.getheader("Server") == "crabpot":
                    return url
        if time.monotonic() >= deadline:
            break
        time.sleep(ASK_AGAIN_S)
    return None


def has_key(url: str, key: str) -> bool:
    with (
        suppress(OSError, ValueError, HTTPException),
        _get(url, "/api/rooms", {"Authorization": f"Bearer {key}"}) as answer,
    ):
        return answer.status == HTTPStatus.OK
    return False


def _get(url: str, path: str, headers: dict[str, str]) -> HTTPResponse:
    connection = HTTPConnection(urlsplit(url).netloc, timeout=ANSWER_S)
    connection.request("GET", path, headers={"Connection": "close"} | headers)
    return connection.getresponse()


def show_failure(why: str) -> None:
    """Served and not written to a file, which a full disk or a confined browser would prevent."""
    unread = [_FAILURE_PAGE.format(html.escape(why)).encode(errors="replace")]

    class Page(BaseHTTPRequestHandler):
        timeout = ANSWER_S  # a browser may open a connection that it never uses

        def do_GET(self) -> None:
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + unread.pop())

    with HTTPServer(("127.0.0.1", 0), Page) as server:
        open_browser(f"http://127.0.0.1:{server.server_port}/")
        server.timeout, deadline = ANSWER_S, time.monotonic() + READER_S
        while unread and time.monotonic() < deadline:
            server.handle_request()
