"""Where the built program starts. It puts right what differs from running under Python."""

import ctypes
import multiprocessing
import os
import runpy
import subprocess
import sys

DETACHED = "CRABPOT_DETACHED"


def forget_the_bundle() -> None:
    """Or ssh and the browser would load our libraries. This process has found its own by now."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    for name in [name for name in os.environ if name.startswith("_PYI_") or name == DETACHED]:
        del os.environ[name]


def run_helper(module: str, *arguments: str) -> None:
    """The server starts its helpers as `python -P -m MODULE`, and here we are that Python."""
    forget_the_bundle()
    if sys.platform == "win32" and not module.endswith("playback_worker"):
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__")


def main() -> None:
    multiprocessing.freeze_support()
    if sys.argv[1:3] == ["-P", "-m"]:
        return run_helper(*sys.argv[3:])
    by_finder = sys.platform == "darwin" and os.getppid() == 1 and not sys.argv[1:]
    if by_finder and DETACHED not in os.environ:
        # Finder starts no app twice, so this one ends, and a second double click is heard.
        # Nor does Finder's PATH have Homebrew's cloudflared.
        path = f"{os.environ.get('PATH', '')}:/opt/homebrew/bin:/usr/local/bin"
        env = os.environ | {DETACHED: "1", "PYINSTALLER_RESET_ENVIRONMENT": "1", "PATH": path}
        subprocess.Popen([sys.executable], env=env, start_new_session=True)
        return None
    os.environ.pop("PYINSTALLER_RESET_ENVIRONMENT", None)
    from crabpot import cli

    return cli.main()


if __name__ == "__main__":
    main()
