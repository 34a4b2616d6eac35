"""The tide waits for a card that is lifted, and the page says so if it takes one all the same."""

from playwright.sync_api import expect

from harness.browser.stage import scripted_view
from tests.browser.scenes import TIMER
from tests.browser.visits import join, press, reach

NEW_OCEAN = {"is": "new_ocean", "seq": 2, "ocean": [2, 5, 7, 8]}


def test_a_lifted_card_holds_the_tide_for_eight_seconds_until_it_is_put_back(
    devices, puppets, server
):
    # In a Frenzy it is Ana's turn however long the page takes to load.
    code = server.make_room(sides=False)
    page = join(devices, server.url + code, "Ana")
    ben, *_ = others = [puppets.join(server, code, name) for name in ("Ben", "Cleo", "Dev")]
    press(page, "Start")
    press(page, "Ready")
    for other in others:
        puppets.send(other, do="ready")
    reach(page, "play").keyboard.press("1")
    assert puppets.hear(ben, "tide", held_by="A1")["ms"] >= 8000
    page.keyboard.press("Escape")
    assert puppets.hear(ben, "tide", held_by=None)["ms"] <= 3500


def test_a_card_that_the_tide_takes_is_not_called_unwanted(stage):
    table = stage(scripted_view(tide=TIMER))
    table.page.locator('[data-place="ocean:0"]').click()
    table.say(NEW_OCEAN)
    expect(table.page.locator(".prompt")).to_contain_text("that card was washed away")


def test_a_tap_half_a_second_after_a_new_ocean_swaps_for_nothing(stage):
    table = stage(scripted_view(tide=TIMER), stopped=True)
    table.page.keyboard.press("1")
    table.page.evaluate("news => stage.say(news)", NEW_OCEAN)
    table.page.clock.run_for(500)
    table.page.keyboard.press("7")
    assert "swap" not in [command["do"] for command in table.sent()]
