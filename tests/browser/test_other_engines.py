"""A short whole game, with a reload, in Firefox and in WebKit."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from harness.browser.devices import PATIENCE_MS
from harness.browser.engines import firefox, webkit
from tests.browser.checks import LAYOUT_CHECK, TARGET_PX

# Ana's turn outlasts a reload. A team with no tokens pays from the pot, so any accusation ends it.
SETTINGS = {"side": 1, "tide": None, "turn_seconds": 600, "tokens": 0, "pot": 1, "verdict_ms": 0}
_ARMED = "return !document.getAnimations().some(animation => animation.id === 'disarmed')"


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.05)

    def find(self, selector):
        return self._wait.until(lambda d: d.find_element(By.CSS_SELECTOR, selector), selector)

    def tap(self, *selectors):
        for selector in selectors:
            control = self.find(selector)
            self._wait.until(lambda driver: driver.execute_script(_ARMED))
            control.click()

    def hand(self):
        self.find(".hand .slot")
        slots = self.driver.find_elements(By.CSS_SELECTOR, ".hand .slot")
        return [int(slot.get_attribute("data-kind")) for slot in slots]

    def layout_faults(self):
        self._wait.until(lambda driver: driver.execute_script(_ARMED))
        check = f"return ({LAYOUT_CHECK})(arguments[0])"
        return self.driver.execute_script(check, {"ignore": "svg", "targetPx": TARGET_PX})


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_with_a_reload(engine, server, puppets):
    code = server.make_room(**SETTINGS)
    with engine() as driver:
        ana = Visitor(driver)
        driver.set_window_size(500, 900)
        driver.get(server.url + code)
        ana.find(".identity input.field").send_keys("Ana")
        ana.tap(".identity [type=submit]")
        ana.find("[data-phase=lobby]")
        ben, *_ = others = [puppets.join(server, code, name) for name in ("Ben", "Cleo", "Dev")]
        # Alone, Ana is a beginner and is offered practice first. The others change that.
        ana.tap(".lobby .next .primary.start", ".huddle .next .go")
        for other in others:
            puppets.send(other, do="ready")

        given = ana.hand()[0]
        assert ana.layout_faults() == []
        ana.tap('[data-place="hand:0"]', '[data-place="ocean:0"]')
        swapped = puppets.hear(ben, "swapped", seat="A1", give=given)
        ana.find(f'.table[data-seq="{swapped["seq"]}"]')
        hand = ana.hand()
        assert hand[0] == swapped["take"]

        driver.refresh()
        assert ana.hand() == sorted(hand)
        ana.tap("[data-own]")
        signal = ana.find("[data-signal]").get_attribute("data-signal")
        ana.tap("[data-signal]")
        puppets.hear(ben, "gestured", seat="A1", gesture=signal)
        ana.tap("[data-act=done]")
        puppets.hear(ben, "done", seat="A1")

        ana.tap('[data-place="seat:B1"]', "[data-act=confirm]")
        assert "win" in ana.find("[data-phase=unmasking] h1").text
