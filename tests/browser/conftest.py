"""The built page, a real server, and Chromium. Every page is watched for faults."""

import fcntl
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.browser.chromium import CHROMIUM_FLAGS, chromium_path
from harness.browser.devices import PATIENCE_MS, WEB, Devices
from harness.browser.stage import Stage
from harness.serving import StackedServer
from tests.browser.puppets import Puppets

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def built_page(tmp_path_factory):
    """A folder with the page as it ships. Each xdist worker builds its own, in about a second."""
    npm = shutil.which("npm")
    if not npm or not (WEB / "node_modules").is_dir():
        pytest.fail("the browser tests need Node.js, and `npm ci` in web/", pytrace=False)
    folder = tmp_path_factory.mktemp("page")
    command = [npm, "run", "build", "--", "--outDir", str(folder)]
    # Vite refuses a second build of one project, so the workers take turns.
    with (WEB / "package.json").open() as project:
        fcntl.flock(project, fcntl.LOCK_EX)
        build = subprocess.run(command, cwd=WEB, capture_output=True, text=True, check=False)
    assert build.returncode == 0, build.stdout + build.stderr
    return folder


# Not for the whole session: while Playwright runs, no asyncio test can have the event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(built_page, tmp_path_factory):
    """Shared between tests. One that stops a server starts its own."""
    folder = tmp_path_factory.mktemp("server")
    with StackedServer(folder, static=built_page, per_address="off") as process:
        yield process


@pytest.fixture
def devices(browser):
    devices = Devices(browser)
    yield devices
    faults = devices.unexpected_faults()
    devices.close()
    assert faults == []


@pytest.fixture
def stage(devices, server):
    """`stage(view)` shows any screen, with a script in the place of the table."""

    def stage(view, stopped=False, **device):
        return Stage(devices.open(stopped=stopped, **device), server.url, view, stopped)

    return stage


@pytest.fixture
def puppets():
    puppets = Puppets()
    yield puppets
    puppets.close()
