"""Whole games on a real server, from the room's code to a winner."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser.devices import INSECURE_HOST, PHONE_ON_ITS_SIDE, SMALL_PHONE
from harness.browser.playing import Keyboard, play_to_the_end
from tests.browser.visits import reach

# The first call empties the pot, and the winner's name stays on the screen.
QUICK = {"pot": 1, "verdict_ms": 200, "window": 500, "unmasking": False}
# However slow the machine, no tide washes away the cards that were stacked for the players.
UNHURRIED = QUICK | {"tide": 60_000}
NAMES = ["Ana", "Ben", "Cleo", "Dev"]
MOST_TABS = 80


def join_by_tapping(devices, url, code, name):
    page = devices.open(url, SMALL_PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce")
    page.get_by_label("Room code").fill(code.lower())
    page.get_by_role("button", name="Join").tap()
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join").tap()
    page.wait_for_selector("main[data-phase=lobby]")
    return page


def start_by_tapping(pages):
    pages[0].get_by_role("button", name="Start").tap()
    for page in pages:
        page.get_by_role("button", name="Ready").tap()


def tab_to(page, control):
    control.wait_for()
    for _ in range(MOST_TABS):
        if control.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def press_by_keyboard(page, name):
    tab_to(page, page.get_by_role("button", name=name))
    page.keyboard.press("Enter")


def winner_on(page):
    return reach(page, "over").get_by_role("heading", level=1).inner_text()


def assert_one_team_won(pages):
    first, second, third, fourth = (winner_on(page) for page in pages)
    assert (first, third) == (second, fourth)
    assert sum("Team" in title for title in (first, third)) == 1


def test_four_phones_on_home_wifi_play_to_a_winner_and_the_tv_never_gets_a_hand(devices, server):
    url, code = f"http://{INSECURE_HOST}:{server.port}/", server.make_room(**UNHURRIED)
    phones = [join_by_tapping(devices, url, code, name) for name in NAMES]
    assert phones[0].evaluate("isSecureContext") is False
    tv = devices.open(size=PHONE_ON_ITS_SIDE, reduced_motion="reduce")
    heard, cards_shown = [], set()
    tv.on("websocket", lambda line: line.on("framereceived", lambda text: heard.append(text)))
    tv.goto(f"{url}{code}?tv")
    reach(tv, "lobby")
    start_by_tapping(phones)
    tv.wait_for_selector(".ocean")

    def count_cards():
        cards = "[data-phase=play] .art-card:not(.sky *, .evidence *, .show *)"
        cards_shown.add(tv.locator(cards).count())

    players = play_to_the_end(phones, between=count_cards)

    assert_one_team_won(phones)
    assert "wins" in winner_on(tv)
    assert sum(player.swaps for player in players) > 0
    assert cards_shown - {0} == {4}
    views = [news for news in map(json.loads, heard) if news["is"] == "view"]
    assert {(len(view["hand"]), len(view["signals"])) for view in views} == {(0, 0)}


@pytest.mark.parametrize("sides", [True, False], ids=["classic", "frenzy"])
def test_under_the_tide_a_phone_plays_a_whole_game_and_never_passes(devices, server, sides):
    code = server.make_room(**QUICK, bots="hard", tide=700, sides=sides)
    phone = join_by_tapping(devices, server.url, code, "Ana")
    sent, heard = [], []

    def tap_the_line(line):
        line.on("framesent", lambda text: sent.append(json.loads(text)["do"]))
        line.on("framereceived", lambda text: heard.append(json.loads(text)))

    phone.on("websocket", tap_the_line)
    phone.reload()
    start_by_tapping([phone])
    expect(phone.get_by_role("button", name=", bot")).to_have_count(3)
    play_to_the_end([phone], passes=False)

    assert "win" in winner_on(phone)
    assert "ready" in sent
    assert "done" not in sent
    assert any(news["is"] == "done" and news["seat"] == "A1" for news in heard)


def test_a_whole_game_by_keyboard_alone(devices, server):
    code = server.make_room(**UNHURRIED)
    pages = []
    for name in NAMES:
        page = devices.open(server.url + code, size=PHONE_ON_ITS_SIDE, reduced_motion="reduce")
        tab_to(page, page.get_by_label("Your name"))
        page.keyboard.type(f"{name}\n")
        page.wait_for_selector("main[data-phase=lobby]")
        pages.append(page)
    press_by_keyboard(pages[0], "Start")
    for page in pages:
        press_by_keyboard(page, "Ready")
    play_to_the_end(pages, Keyboard)
    assert_one_team_won(pages)
