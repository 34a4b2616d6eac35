"""The program as `make app` builds it, once for all the tests and workers of a run."""

import fcntl
import os
import subprocess
import sys

import pytest

from harness.browser.devices import WEB
from tests.browser.conftest import browser, built_page, devices

__all__ = ["browser", "built_page", "devices"]


@pytest.fixture(scope="session")
def program(built_page, tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "app"
    folder.mkdir(exist_ok=True)
    on_mac = sys.platform == "darwin"
    program = folder / ("crabpot.app/Contents/MacOS/crabpot" if on_mac else "crabpot")
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not program.exists():
            command = [sys.executable, "-m", "PyInstaller", "--distpath", folder]
            command += ["--workpath", folder / "work", WEB.parent / "scripts/app/crabpot.spec"]
            subprocess.run([*command, "--", built_page], check=True)
    return program
