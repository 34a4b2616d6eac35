"""Input that was meant for one screen does not land on the next."""

from functools import partial

import pytest
from playwright.sync_api import expect

from harness.browser.devices import run_until
from harness.browser.stage import scripted_view
from tests.browser.visits import press

# However slow the machine, the second tap comes 200 ms after the first by the page's animations.
_HOLD_TIME = """() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...what) {
        const animation = animate.apply(this, what);
        if (animation.id === "disarmed") animation.pause(), animation.currentTime = 200;
        return animation;
    };
}"""


@pytest.fixture
def stage(stage):
    return partial(stage, guarded=True)


def settle(page):
    """Ends the moment in which something new takes no taps."""
    page.evaluate("document.getAnimations().forEach(a => a.id === 'disarmed' && a.finish())")


def tap_twice(table, control, answer=lambda command: []):
    """Returns what the second tap sent. In between, the table answers the first."""
    page = table.page
    control.click(trial=True)
    page.evaluate(_HOLD_TIME)
    box = control.bounding_box()
    point = (box["x"] + box["width"] * 0.75, box["y"] + box["height"] / 2)
    page.mouse.click(*point)
    table.say(*(news for command in table.sent() for news in answer(command)))
    page.mouse.click(*point)
    return table.sent()


@pytest.mark.parametrize(
    ("before", "button", "after"),
    [
        (scripted_view("huddle"), "Ready", scripted_view()),
        (scripted_view("huddle"), "Ready", scripted_view("huddle", timer=None, ready=["A1"])),
        (scripted_view(), "Pass", scripted_view(done=["A1"])),
        (scripted_view(pause="host"), "Resume", scripted_view()),
        (scripted_view("lobby"), "Start", scripted_view("huddle")),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_double_tap_counts_once(stage, before, button, after):
    table = stage(before)
    control = table.page.get_by_role("button", name=button, exact=True)
    assert tap_twice(table, control, lambda _: [after]) == []
    expect(table.page.locator(".slot[aria-pressed=true]")).to_have_count(0)


def test_a_tap_as_the_last_guest_changes_the_proposed_start_starts_nothing(stage):
    lobby = scripted_view("lobby")
    beginners = lobby | {"players": [each | {"novice": True} for each in lobby["players"]]}
    table = stage(beginners)
    table.page.locator(".next .primary.practise").click(trial=True)
    table.page.evaluate(_HOLD_TIME)
    table.say(lobby)
    box = table.page.locator(".next .primary.start").bounding_box()
    table.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert table.sent() == []


def test_a_double_tap_in_a_sheet_does_not_press_what_lay_under_it(stage):
    table = stage(scripted_view("huddle"), reduced_motion="reduce")
    press(table.page, "Choose…")
    control = table.page.get_by_role("button", name="Use these signals")
    assert tap_twice(table, control, lambda command: [{"is": "noted", "id": command["id"]}]) == []
    settle(table.page)
    press(table.page, "Ready")
    assert table.next_sent()["do"] == "ready"


def test_a_double_tap_leaves_the_menu_and_the_pad_open_and_picks_no_card_under_it(stage):
    table = stage(scripted_view(), reduced_motion="reduce")
    page = table.page
    tap_twice(table, page.locator("[data-own]"))
    expect(page.locator(".pad")).to_be_visible()
    settle(page)
    tap_twice(table, page.locator(".pad-gesture").nth(3))
    expect(page.locator(".table [aria-pressed=true]")).to_have_count(0)
    tap_twice(table, page.get_by_role("button", name="Menu and rules"))
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_whisper_that_is_still_being_typed_at_the_deal_plays_nothing(stage):
    table = stage(scripted_view("huddle"), stopped=True)
    run_until(table.page, ".whispers")
    table.page.get_by_role("textbox", name="Whisper").press_sequentially("wink twi")
    table.page.evaluate("view => stage.say(view)", scripted_view())
    table.page.keyboard.type("ce, then\n")
    assert table.sent() == []
    table.page.keyboard.press("n")
    assert table.next_sent()["do"] == "done"
