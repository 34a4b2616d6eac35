"""The tutorial, against the real referee, on a clock that runs fast."""

import time

import pytest
from playwright.sync_api import expect

from harness.browser.devices import LINE_DOWN, PATIENCE_MS, SMALL_PHONE
from tests.browser.checks import axe_faults, layout_faults, layout_faults_at_every_size

TICK_MS = 1200


class Learner:
    def __init__(self, page, url, course=""):
        self.page = page
        self.unanswered = set()
        page.on("request", lambda request: self.unanswered.add(request))
        for end in ("requestfinished", "requestfailed"):
            page.on(end, lambda request: self.unanswered.discard(request))
        page.clock.install(time=0)
        page.goto(f"{url}?learn{course}")
        page.wait_for_selector(".poster")

    def start(self):
        self.page.click(".poster .primary")
        return self

    def wait_for(self, selector):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.page.locator(selector).count():
            assert time.monotonic() < deadline, f"{selector} never came"
            if not self.unanswered:
                self.page.clock.fast_forward(TICK_MS)

    def hear(self, saying):
        self.wait_for(f"[data-saying={saying}]")

    def task(self, saying):
        self.wait_for(f"[data-saying={saying}][data-awaits=move]")

    def tap(self, *selectors):
        for selector in selectors:
            self.page.locator(selector).first.click()

    def do(self, saying):
        self.task(saying)
        self.follow_the_pointer(saying)

    def follow_the_pointer(self, saying):
        self.tap(*(f"{selector}[data-lit]" for selector in TAPS[saying]))

    def do_until(self, last):
        for saying in list(TAPS)[: list(TAPS).index(last)]:
            self.do(saying)
        self.task(last)

    def hand(self):
        slots = self.page.locator(".hand .slot")
        return sorted(slots.evaluate_all("all => all.map(slot => +slot.dataset.kind)"))

    def purses(self):
        return self.page.locator(".purse, .pot").all_text_contents()


SWAP = (".hand .slot", ".ocean .slot")
SIGNAL = ("[data-act=signal]",)
CALL = ("[data-act=call]",)
TAPS = {
    "swap": SWAP,
    "tide": (),
    "fourth": SWAP,
    "signal": SIGNAL,
    "call": CALL,
    "steal": (".chair", "[data-act=confirm]"),
    "again": SWAP,
    "both": SIGNAL,
    "callBack": CALL,
    "claim": (*["[data-source=pot]"] * 3, "[data-act=confirm]"),
}


@pytest.fixture
def learner(devices, server):
    """Time passes only while the learner waits for something, so no saying can be missed."""
    learner = Learner(devices.open(reduced_motion="reduce"), server.url)
    learner.page.clock.pause_at(600)
    return learner.start()


def test_following_the_pointer_wins_the_tutorial_and_leads_to_a_game_with_bots(learner):
    page = learner.page
    learner.do_until("callBack")
    # Far longer than any table allows.
    page.clock.fast_forward(60_000)
    learner.do("callBack")
    learner.do("claim")
    expect(page.locator(".headline")).to_have_text("Team Anchor wins!")
    learner.wait_for(".poster")
    page.clock.resume()
    page.get_by_role("button", name="Play with bots").click()
    expect(page.locator("main")).to_have_attribute("data-phase", "huddle")


def test_the_frenzy_lesson_needs_no_pass_and_leads_to_a_frenzy(devices, server):
    learner = Learner(devices.open(reduced_motion="reduce"), server.url, "=frenzy").start()
    page = learner.page
    learner.task("grab")
    expect(page.locator(".license")).to_have_count(0)
    for saying, taps in {"grab": SWAP, "fresh": SWAP, "signal": SIGNAL}.items():
        learner.task(saying)
        page.clock.fast_forward(TICK_MS)  # a card that has only just been dealt takes no tap
        learner.tap(*(f"{selector}[data-lit]" for selector in taps))
    learner.wait_for(".poster")
    page.get_by_role("button", name="Play with bots").click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="First Frenzy?").click()
    expect(opened.value.get_by_role("heading")).to_have_text("Learn Frenzy")
    page.get_by_role("button", name="Ready").click()
    expect(page.locator(".headline")).to_have_text("Everybody swaps!")


def test_the_first_step_takes_the_focus_so_that_it_is_spoken(learner):
    learner.task("swap")
    expect(learner.page.get_by_role("status").filter(has_text="Get a third")).to_be_focused()


def test_the_coach_invites_no_swap_that_he_would_take_back(learner):
    learner.do_until("tide")
    expect(learner.page.locator(".coach-words")).not_to_contain_text("Swap")


def test_a_wrong_swap_is_played_and_then_taken_back(learner):
    learner.task("swap")
    learner.tap('.hand [data-kind="1"]', '.ocean [data-kind="6"]')
    expect(learner.page.locator("[data-saying=slip]")).to_be_attached()
    assert learner.hand() == [1, 4, 6, 9]
    learner.task("swap")
    assert learner.hand() == [1, 1, 4, 9]
    learner.do_until("fourth")


def test_a_wrong_call_shows_its_price_and_costs_nothing(learner):
    learner.task("swap")
    before = learner.purses()
    learner.tap(*CALL)
    learner.hear("wrong")
    assert learner.purses() != before
    learner.task("swap")
    assert learner.purses() == before
    learner.do_until("tide")


def test_no_mistake_late_in_the_tutorial_keeps_the_learner_from_the_end(learner):
    learner.do_until("both")
    learner.tap("[data-act=decoy]")
    learner.hear("decoy")
    learner.task("both")
    learner.tap(*CALL)
    learner.hear("single")
    learner.do("both")
    learner.task("callBack")
    learner.tap('[data-place="seat:B1"]', "[data-act=confirm]")
    learner.task("callBack")
    expect(learner.page.locator(".prompt")).to_contain_text("Call back")
    learner.do("callBack")
    learner.task("claim")
    learner.tap(*["[data-source=B]"] * 3, "[data-act=confirm]")
    learner.wait_for(".poster")
    learner.page.get_by_role("button", name="Once more").click()
    learner.start().task("swap")
    assert learner.hand() == [1, 1, 4, 9]


def test_a_move_made_offline_is_kept_until_the_referee_is_back(learner, devices):
    devices.expect_errors(LINE_DOWN)
    learner.task("swap")
    learner.page.context.set_offline(True)
    learner.do("swap")
    retry = learner.page.get_by_role("button", name="Try again")
    expect(retry).to_be_focused()
    learner.page.context.set_offline(False)
    retry.click()
    learner.task("tide")
    assert learner.hand().count(1) == 3


def test_a_small_phone_on_its_side_and_a_narrow_window_show_the_hand(learner):
    learner.task("swap")
    learner.page.clock.resume()
    sizes = [(667, 331), (568, 320), (320, 400)]
    assert layout_faults_at_every_size(learner.page, sizes) == []


@pytest.mark.parametrize("locale", ["de", "fr"])
def test_every_step_fits_and_passes_axe_in_the_longest_languages(devices, server, locale):
    page = devices.open(size=SMALL_PHONE, locale=locale, reduced_motion="reduce")
    learner = Learner(page, server.url)

    def faults(thorough):
        if thorough and locale == "de":
            return layout_faults_at_every_size(page) + axe_faults(page)
        return layout_faults(page)

    assert faults(thorough=True) == []
    learner.start()
    for saying in TAPS:
        learner.task(saying)
        assert faults(thorough=saying in ("swap", "claim")) == [], saying
        learner.follow_the_pointer(saying)
    learner.wait_for(".poster")
    assert faults(thorough=True) == []
