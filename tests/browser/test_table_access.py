"""The table by keyboard, by screen reader and without motion."""

import pytest
from playwright.sync_api import expect

from harness.browser.devices import LAPTOP
from harness.browser.listening import MODES, listen_to_a_game
from harness.browser.stage import scripted_view
from tests.browser.checks import axe_faults, layout_faults
from tests.browser.scenes import OUR_TURN, STOLEN

SWAPPED = {"is": "swapped", "seq": 2, "seat": "B1", "give": 13, "take": 3}
# Notes every element that is moved by a script from now on.
NOTE_MOVEMENT = """() => {
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        if (new Set(frames.map(frame => frame.transform)).size > 1) {
            moved.push(this.className);
        }
        return animate.call(this, frames, timing);
    };
}"""


def gestured(seat, gesture):
    return {"is": "gestured", "seat": seat, "gesture": gesture}


def test_a_swap_is_two_keys_and_an_accusation_one_and_enter(stage):
    show = stage(scripted_view(), size=LAPTOP)
    show.page.keyboard.type("47")
    assert show.next_sent().items() >= {"do": "swap", "give": 9, "take": 1}.items()
    show.page.keyboard.press("w")
    expect(show.page.locator("[data-act=confirm]")).to_be_focused()
    show.page.keyboard.press("Enter")
    assert show.next_sent().items() >= {"do": "accuse", "target": "B2"}.items()


def test_the_first_key_counts_at_a_table_that_has_been_drawn_again(stage):
    show = stage(scripted_view(), size=LAPTOP)
    show.say(SWAPPED)
    show.page.keyboard.press("c")
    assert [(move["do"], move["target"]) for move in show.sent()] == [("accuse", "A2")]


def test_enter_held_down_on_a_player_does_not_accuse_and_escape_returns_the_focus(stage):
    show = stage(scripted_view(), size=LAPTOP)
    rival = show.page.locator('[data-place="seat:B2"]')
    rival.focus()
    show.page.keyboard.down("Enter")
    expect(show.page.locator("[data-act=confirm]")).to_be_focused()
    show.page.keyboard.down("Enter")
    show.page.keyboard.up("Enter")
    show.page.keyboard.press("Escape")
    expect(rival).to_be_focused()
    assert show.sent() == []


def test_shortcuts_can_be_turned_off_for_good_and_tab_and_enter_still_swap(stage):
    show = stage(scripted_view(), size=LAPTOP)
    page = show.page
    page.keyboard.press("?")
    assert axe_faults(page) + layout_faults(page, may_scroll=True) == []
    page.get_by_label("Single-key shortcuts").uncheck()
    page.reload()
    page.locator('[data-place="ocean:3"]').focus()
    page.keyboard.type("17nc")
    for key in ("Enter", "Tab", "Tab", "Tab", "Space"):
        page.keyboard.press(key)
    assert [(move["do"], move["give"], move["take"]) for move in show.sent()] == [("swap", 1, 10)]


def test_the_turn_the_ocean_and_a_verdict_are_spoken(stage):
    show = stage(scripted_view(side=2))
    log = show.page.locator(".table [role=log]")
    expect(log).to_contain_text("Ben and Dev swap")
    show.say(SWAPPED | {"seat": "B2"}, OUR_TURN | {"seq": 3})
    expect(log).to_contain_text("Your turn! Ocean: Barnacle, Pete, Brine, Lefty.")
    show.say({"is": "judged", "seq": 4, "verdict": STOLEN})
    expect(log).to_contain_text("You are right: Dev had crabs. Team Anchor gains a token.")


def test_only_the_watched_players_gestures_are_spoken_and_none_leaves_a_trace(stage):
    # Cards that are still flying from the deal would be in the first picture and in no later one.
    show = stage(scripted_view(), reduced_motion="reduce")
    page = show.page
    page.keyboard.press("Shift+W")
    expect(page.get_by_role("log")).to_contain_text("Watching Dev.")
    page.reload()
    expect(page.get_by_role("log")).to_contain_text("Your turn!")
    picture = "document.querySelector('.table').innerHTML"
    before = page.evaluate(picture)
    heard = page.evaluate(
        "all => (all.forEach(stage.say), document.querySelector('.glimpses').textContent)",
        [gestured("A2", "wink"), gestured("B2", "hop")],
    )
    assert heard == "Hop"
    page.wait_for_function(f"before => {picture} === before", arg=before)


@pytest.mark.parametrize("mode", MODES)
def test_a_game_of_four_is_told_in_under_180_words_a_minute(devices, server, mode):
    heard = listen_to_a_game(devices.open(reduced_motion="reduce"), server.url, "normal", 0, mode)
    assert 0 < heard.urgent < heard.words < 180 * heard.minutes


def test_the_focus_stays_at_the_table_after_resume_and_after_a_claim(stage):
    show = stage(scripted_view(pause="host"))
    headline = show.page.locator(".headline")
    show.page.get_by_role("button", name="Resume").press("Enter")
    show.say(scripted_view())
    expect(headline).to_be_focused()
    show.page.locator(".ocean .slot").first.focus()
    show.say(scripted_view("claim", claim={"team": "A", "count": 3}))
    show.page.keyboard.type("111\n")
    show.say(scripted_view())
    expect(show.page.locator(".table :focus")).to_have_count(1)


def test_a_crab_shows_that_the_table_waits_for_its_line(stage):
    page = stage(scripted_view(waits_for=3)).page
    expect(page.get_by_role("button", name="slow connection")).to_contain_text("Cleo")
    expect(page.locator("[data-slow]")).to_be_visible()


def test_cards_and_tokens_fly_unless_motion_is_reduced(stage):
    moved = {}
    for preference in ("no-preference", "reduce"):
        show = stage(scripted_view(), reduced_motion=preference)
        show.page.evaluate(NOTE_MOVEMENT)
        show.say(SWAPPED, {"is": "judged", "seq": 3, "verdict": STOLEN})
        moved[preference] = len(show.page.evaluate("moved"))
    assert moved == {"no-preference": 3, "reduce": 0}


def test_hints_are_for_the_first_game_only(stage):
    show = stage(scripted_view())
    expect(show.page.locator(".prompt")).to_contain_text("Collect four alike")
    show.say({"is": "won", "seq": 2, "team": "A"}, scripted_view(game=2))
    expect(show.page.locator(".prompt")).to_contain_text("Swap with the Ocean")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_water_stands_as_high_as_the_tide_and_a_finger_or_a_key_holds_it(stage, motion):
    tide = {"left_ms": 300_000, "total_ms": 600_000}
    show = stage(scripted_view(tide=tide), reduced_motion=motion)
    page = show.page
    page.wait_for_function("""() => {
        const box = selector => document.querySelector(selector).getBoundingClientRect();
        const [pool, water] = [box(".tide"), box(".tide i")];
        return Math.abs((pool.bottom - water.top) / pool.height - 0.5) < 0.05;
    }""")
    if motion == "reduce":
        page.keyboard.press("1")
    else:
        page.hover('[data-place="ocean:0"]')
        page.mouse.down()
    assert show.next_sent()["do"] == "reach"
