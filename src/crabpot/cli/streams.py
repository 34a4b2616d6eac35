"""Standard streams that are closed, or that nobody reads, must not end a server."""

import io
import os
import sys

import typer


def make_safe() -> None:
    # A socket would get a closed stream's number, and libuv aborts when it closes such a one.
    while (null := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(null, True)
    nowhere = os.fdopen(null, "w", closefd=False)
    sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    for stream in (sys.stdout, sys.stderr):
        # A name in any script must not crash a console that cannot show it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    try:
        typer.echo(text, color=True)
    except OSError:  # the reader has gone, and what is left in the buffer must go somewhere
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
