"""Does the page's own advice carry a beginner through a game? `python -m bench.beginner`

A script that knows no rules hosts a Family game with bots on a phone. It takes 4 s over each step,
and does only what the prompt says. The verdicts are counted from its socket, which it never reads.
"""

import argparse
import json
import tempfile
import time
from collections import Counter

from playwright.sync_api import sync_playwright

from harness.browser.beginner import Beginner, follow_prompts
from harness.browser.chromium import CHROMIUM_FLAGS, chromium_path
from harness.browser.devices import Devices
from harness.serving import ServerProcess

LONGEST_SECONDS = 1800


def outcome(finding, me):
    """None for a verdict that is not about the beginner's own deed or hand."""
    accuser, target = finding["accuser"], finding["target"]
    if accuser == me:
        return "scored by calling" if finding["right"] else "WRONG CALLS"
    if target != me:
        return None
    if accuser[0] != me[0]:
        return "stolen from" if finding["right"] else None
    return "scored by signalling" if finding["right"] else "CALLED FOR NOTHING"


class Scorer:
    def __init__(self, page):
        self.outcomes = Counter()
        self.view = self.dealt_at = None
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, text):
        news = json.loads(text)
        if news["is"] == "view":
            self.view = news
            if news["phase"] == "swap" and not news.get("practice"):
                self.dealt_at = self.dealt_at or time.monotonic()
        elif news["is"] == "judged" and self.dealt_at:
            findings = news["verdict"]["findings"]
            self.outcomes.update(filter(None, (outcome(it, self.view["seat"]) for it in findings)))


def play(page, step_seconds):
    scorer, began = Scorer(page), time.monotonic()
    for role, name in [("button", "Host a game"), ("button", "Apart"), ("tab", "Settings")]:
        page.wait_for_timeout(1000 * step_seconds)
        page.get_by_role(role, name=name).tap()
    page.wait_for_timeout(1000 * step_seconds)
    page.get_by_role("radio", name="Family").tap()
    beginner = Beginner(page, step_seconds)
    follow_prompts([beginner], ("unmasking", "over"), LONGEST_SECONDS)
    print(f"from the front page, through practice, to the deal: {scorer.dealt_at - began:.0f} s")
    print(f"the game: {time.monotonic() - scorer.dealt_at:.0f} s, tokens {scorer.view['tokens']}")
    print(f"taps: {dict(beginner.taps)}")
    print(f"verdicts: {dict(scorer.outcomes)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", type=float, default=4, help="seconds over each step")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        play(Devices(browser).open(server.url, has_touch=True, is_mobile=True), asked.step)


if __name__ == "__main__":
    main()
