"""Runs a program until this process's input closes, as it does however the server ends."""

import ctypes
import os
import signal
import subprocess
import sys
import threading

PR_SET_PDEATHSIG = 1


def _die_with_parent() -> None:
    """For when the supervisor is killed together with the server."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def main(command: list[str]) -> None:
    try:
        # Its input stays open and empty: an ssh service may hang up at the end of it.
        program = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            preexec_fn=_die_with_parent if sys.platform == "linux" else None,
        )
    except OSError as error:
        print(f"{command[0]} cannot be run: {error.strerror}")
        return

    def end_it(*_: object) -> None:
        if sys.platform == "win32":
            program.kill()
        else:
            os.killpg(0, signal.SIGKILL)  # our own session, with whatever the program started

    def wait_for_the_end() -> None:
        os.read(0, 1)
        end_it()

    signal.signal(signal.SIGTERM, end_it)
    threading.Thread(target=wait_for_the_end, daemon=True).start()
    program.wait()
    end_it()


if __name__ == "__main__":
    if sys.platform != "win32":
        os.setsid()  # which also keeps Ctrl-C from it, so that guests hear the server's goodbye
    main(sys.argv[1:])
