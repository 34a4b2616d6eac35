"""What the player must do now always shows, and nothing that is said covers a control."""

import pytest
from playwright.sync_api import expect

from harness.browser.devices import LAPTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE
from harness.browser.stage import LONGEST_NAMES, Stage, scripted_view
from tests.browser.checks import axe_faults, layout_faults, layout_faults_at_every_size
from tests.browser.scenes import TIMER
from tests.browser.screens import (
    THREE_SIGNALS,
    as_watcher,
    crowded,
    finished,
    in_a_match,
    stolen,
    unmasking,
    with_watchers,
)
from tests.browser.visits import press

TV_720P = (1280, 720)
LEAST_PX_ON_A_TV = 19
REQUEST = {"player": 11, "seat": "B1", "as_player": 3, "kind": "recover", "deciders": [1]}
CALLED = scripted_view(pause="call", call={"caller": "A2", "target": "A1"}, timer=TIMER)
CLAIMING = scripted_view("claim", claim={"team": "A", "count": 3})
STOLEN, _ = stolen(THREE_SIGNALS[0])

_TEXTS_SHOWN = """root => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const shown = [];
    while (texts.nextNode()) {
        const { data, parentElement: element } = texts.currentNode;
        if (!data.trim() || element.closest("svg, .visually-hidden")) continue;
        if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
        shown.push([data, parseFloat(getComputedStyle(element).fontSize)]);
    }
    return shown;
}"""


def prompt_of(table):
    return " ".join(text for text, _ in table.page.locator(".prompt").evaluate(_TEXTS_SHOWN))


def asked_for_a_seat(view):
    return with_watchers(view, "W" * 16) | {"requests": [REQUEST]}


@pytest.mark.parametrize(("view", "duty"), [(CALLED, "Call back"), (CLAIMING, "Pick 3 tokens")])
def test_no_refusal_or_notice_hides_what_must_be_done_now(stage, view, duty):
    table = stage(scripted_view())
    table.page.keyboard.type("47")
    late = {"is": "refused", "why": "paused", "id": table.sent()[-1]["id"]}
    table.say(view | {"unread": ["new_signals"]}, late)
    assert duty in prompt_of(table)


def test_a_new_signal_gives_the_prompt_back_and_can_be_looked_up_until_it_is_dismissed(stage):
    table = stage(scripted_view(unread=["minded", "new_signals"], signals=[["hop"]]), stopped=True)
    page = table.page
    page.clock.run_for(100)
    expect(page.get_by_role("status").filter(has_text="A bot played")).to_contain_text("Hop")
    page.clock.run_for(10_000)
    assert "Collect four alike" in prompt_of(table)
    page.get_by_role("button", name="New signal").dispatch_event("click")
    expect(page.get_by_role("dialog")).to_contain_text("Hop")
    page.get_by_role("button", name="Got it").dispatch_event("click")
    assert table.next_sent()["do"] == "dismiss"


@pytest.mark.parametrize(
    ("view", "may_scroll"),
    [
        (crowded("swap", unread=["minded", "new_signals"], signals=THREE_SIGNALS), False),
        (as_watcher(with_watchers(crowded("swap"), "Zed")), False),
        (asked_for_a_seat(crowded("swap")), False),
        (asked_for_a_seat(crowded("lobby")), True),
        (asked_for_a_seat(crowded("huddle")), True),
        (asked_for_a_seat(finished(10)), True),
    ],
    ids=["new signals", "a watcher", "the table", "the lobby", "the huddle", "the result"],
)
def test_a_notice_covers_nothing(stage, view, may_scroll):
    page = stage(view, locale="de", reduced_motion="reduce").page
    page.wait_for_selector(".notices .notice, .notices .button")
    if not view["seat"]:
        page.wait_for_selector(".guess")
    sizes = (SMALL_PHONE, PHONE_ON_ITS_SIDE, LAPTOP)
    assert layout_faults_at_every_size(page, sizes, may_scroll=may_scroll) + axe_faults(page) == []


def test_the_open_menu_shows_a_request_and_a_lost_connection(stage):
    table = stage(crowded("swap"))
    press(table.page, "Menu and rules")
    menu = table.page.get_by_role("dialog", name="Menu")
    table.say(asked_for_a_seat(crowded("swap")))
    expect(menu.get_by_role("button", name="W" * 16)).to_be_visible()
    table.page.route("**/api/rooms/*", lambda route: route.fulfill(body="a proxy's page"))
    table.say({"is": "closed", "why": "restarting"})
    expect(menu.get_by_text("Reconnecting")).to_be_visible()


def test_the_lobby_tells_a_screen_reader_who_comes_and_who_is_moved(stage):
    view = scripted_view("lobby")
    lobby = stage(view | {"players": view["players"][:3]})
    lobby.say(view)
    expect(lobby.page.get_by_role("log")).to_contain_text("Dev joins team Buoy.")
    view["players"][0]["seat"] = view["seat"] = "C1"
    lobby.say(view)
    expect(lobby.page.get_by_role("log")).to_contain_text("You are in team Coral.")


def test_start_is_on_the_first_screen_at_200_percent(devices, server):
    page = devices.open(size=PHONE)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    Stage(page, server.url, crowded("lobby"))
    expect(page.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("part", [".unmasked", ".awards"])
def test_the_ending_can_be_read_from_the_sofa_at_720p(devices, server, part):
    view = finished(signals=THREE_SIGNALS, seat=None, names=LONGEST_NAMES)
    view = in_a_match(view, 3) if part == ".awards" else unmasking(view, 1, 10_000, **STOLEN)
    page = devices.open(size=TV_720P, locale="de", reduced_motion="reduce")
    page.route("**/scripted/playback", lambda route: route.fulfill(json={"frames": []}))
    Stage(page, server.url, view)
    texts = page.locator(part).evaluate(_TEXTS_SHOWN)
    assert texts
    assert [(text, px) for text, px in texts if px < LEAST_PX_ON_A_TV] + layout_faults(page) == []
