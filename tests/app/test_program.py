"""The built program, started as a double click would: no arguments, no PATH, and a new home."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.devices import LAPTOP, LINE_DOWN
from harness.browser.playing import Finger, play_to_the_end
from harness.services import free_port
from harness.serving import PATIENCE_SECONDS
from harness.tunnels import Program
from tests.browser.visits import deal, host_a_game, press, skip_to_result

pytestmark = pytest.mark.timeout(600)
MAX_BYTES = 40_000_000


class Desktop:
    """Its browser only notes each address, and the variables that it was given."""

    def __init__(self, program, home):
        self._program, self._opened, self.variables = program, home / "opened", home / "variables"
        browser = home / "browser"
        browser.write_text(
            f'#!/bin/sh\nexport -p > {self.variables}\necho "$1" >> {self._opened}\n'
        )
        browser.chmod(0o755)
        self._opened.touch()
        self.env = {"HOME": str(home), "PATH": "", "BROWSER": str(browser)}
        self.env |= {"CRABPOT_HOST": "127.0.0.1", "CRABPOT_PORT": str(free_port())}

    @contextmanager
    def double_click(self):
        """Gives the process, and the address that it opened."""
        before, deadline = self._opened.read_text(), time.monotonic() + PATIENCE_SECONDS
        closed = ["/bin/sh", "-c", 'exec "$0" <&- >&- 2>&-', self._program]
        with subprocess.Popen(closed, env=self.env) as process:
            try:
                while not (url := self._opened.read_text().removeprefix(before).strip()):
                    assert time.monotonic() < deadline, "no browser was opened"
                    time.sleep(0.02)
                yield process, url
            finally:
                process.terminate()


@pytest.fixture
def desktop(program, tmp_path):
    return Desktop(program, tmp_path)


def test_the_smoke_script_passes_and_the_file_is_small(program):
    smoke = Path(__file__).parents[2] / "scripts/app/smoke.py"
    subprocess.run([sys.executable, smoke, program], check=True)
    assert program.stat().st_size < MAX_BYTES


def test_a_host_plays_sees_the_replay_and_stops_the_server_by_clicks_alone(desktop, devices):
    devices.expect_errors(LINE_DOWN)
    with desktop.double_click() as (server, url):
        assert "_MEI" not in desktop.variables.read_text()
        page = devices.open(url, LAPTOP, has_touch=True, reduced_motion="reduce")
        host_a_game(page)
        press(page, "All settings")
        sheet = page.get_by_role("dialog")
        sheet.locator("summary").click()
        for setting in "Tokens in the pot", "Tokens a team", "Time to read a verdict":
            sheet.get_by_role("combobox", name=setting).select_option(index=0)
        press(page, "Close")
        deal(page)
        # Right or wrong, each accusation takes a token out of the pot.
        play_to_the_end([page], between=lambda: Finger(page).accuse("B2"))
        skip_to_result(page)
        with page.context.expect_page() as replay:
            page.get_by_role("link", name="replay").click()
        expect(replay.value.locator(".replay-caption")).to_be_attached()

        with desktop.double_click() as (second, again):
            assert (again, second.wait(PATIENCE_SECONDS)) == (url, 0)
        page = devices.open(again, LAPTOP, reduced_motion="reduce")
        page.get_by_role("link", name="This server").click()
        press(page, "Stop crabpot")
        page.get_by_role("dialog").get_by_role("button", name="Stop crabpot").click()
        expect(page.get_by_role("heading", name="crabpot has stopped")).to_be_visible()
        assert server.wait(PATIENCE_SECONDS) == 0


def test_its_tunnel_gets_none_of_its_libraries(desktop, devices, tmp_path):
    opens = "echo x tunneled with tls termination, https://crab.example; read forever"
    ssh = Program(tmp_path, "ssh", f"export -p > {tmp_path}/given; {opens}")
    desktop.env |= {"PATH": str(ssh.folder), "CRABPOT_SHARE": "ssh://relay.invalid"}
    with desktop.double_click() as (_, url):
        page = devices.open(f"{url}?owner")
        expect(page.get_by_text("https://crab.example/")).to_be_visible()
        page.close()
    assert "_MEI" not in (tmp_path / "given").read_text()


def test_a_host_sees_why_it_cannot_start(desktop, devices, tmp_path):
    devices.expect_errors(LINE_DOWN)
    (store := tmp_path / "<b>list.db").write_text("my shopping list" * 100)
    desktop.env["CRABPOT_STORE"] = str(store)
    with desktop.double_click() as (server, url):
        expect(devices.open(url).get_by_text(f"The store {store} is damaged")).to_be_visible()
        assert server.wait(PATIENCE_SECONDS) == 1
