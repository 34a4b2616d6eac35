"""The TV as a stage: what fills it, what it plays, and that nobody else pays for it."""

import pytest
from playwright.sync_api import expect

from harness.browser.devices import TV, run_until
from harness.browser.stage import LONGEST_NAMES, scripted_view
from tests.browser.checks import layout_faults_at_every_size
from tests.browser.scenes import OUR_TURN, STOLEN, finding, verdict
from tests.browser.sounds import LISTEN

LAST_CALL = verdict(finding("A1", "A2", 5), paid=[("pot", "A")])
A_SCREEN = [{"id": 9, "connected": True, "sponsor": None}]


def tv_view(**changes):
    return scripted_view(seat=None, **changes)


@pytest.fixture
def tv(stage):
    show = stage(tv_view(), size=TV, reduced_motion="reduce")
    show.page.get_by_role("button", name="Turn on sound").wait_for()
    return show


def test_a_steal_fills_the_tv_holds_still_and_is_gone_with_the_pause(tv):
    tv.say(tv_view(pause="verdict", verdict=STOLEN))
    show = tv.page.locator(".show")
    assert show.bounding_box() == {"x": 0, "y": 0, "width": TV[0], "height": TV[1]}
    expect(show.locator(".show-name .fit")).to_have_text(["Ana", "Dev"])
    expect(show.locator('[data-number="7"]')).to_have_count(4)
    assert show.locator(".show-act").evaluate("a => a.getAnimations({ subtree: true })") == []
    tv.say(tv_view())
    expect(show).to_have_count(0)


def test_the_last_token_and_a_tie_of_five_teams_share_one_pause_and_fit(stage):
    table = {"size": 10, "names": LONGEST_NAMES, "settings": {"verdict_ms": 2500}}
    tv = stage(tv_view(**table), size=TV, stopped=True, locale="de", reduced_motion="reduce")
    run_until(tv.page, ".tv-sound")
    last = tv_view(**table, pause="verdict", pot=0, verdict=LAST_CALL)
    tv.page.evaluate("view => stage.say(view)", last)
    expect(tv.page.locator(".show-ribbon")).to_have_text("Der letzte Chip!")
    tv.page.clock.run_for(1300)
    expect(tv.page.locator(".show-title")).to_have_text("Stechen!")
    tv.page.clock.resume()
    expect(tv.page.locator(".show-actor")).to_have_count(10)
    assert layout_faults_at_every_size(tv.page, [TV, (960, 540)]) == []


def test_one_click_starts_the_music_and_its_switch_leaves_the_other_sounds_on(tv):
    page = tv.page
    page.evaluate(LISTEN)
    page.get_by_role("button", name="Turn on sound").click()
    page.wait_for_function("() => heard.length > 0")
    page.get_by_role("button", name="Music", pressed=True).click()
    page.reload()
    page.evaluate(LISTEN)
    page.get_by_role("button", name="Turn on sound").click()
    expect(page.get_by_role("button", name="Music", pressed=False)).to_be_visible()
    tv.say()
    assert page.evaluate("heard") == []
    tv.say({"is": "judged", "seq": 2, "verdict": STOLEN})
    assert "note" in page.evaluate("heard")


@pytest.mark.parametrize(
    ("faces", "heard"),
    [(True, {"buzz"}), (False, {"buzz", "note"}), (True, {"note"})],
    ids=["beside the TV", "apart", "an iPhone beside the TV"],
)
def test_a_phone_in_the_tvs_room_only_buzzes_if_it_can(stage, faces, heard):
    phone = stage(scripted_view(side=2, settings={"faces": faces}, screens=A_SCREEN))
    phone.page.evaluate(LISTEN)
    if "buzz" not in heard:
        phone.page.evaluate("navigator.vibrate = undefined")
    phone.page.locator(".headline").click()
    phone.page.wait_for_function("() => window.speaker?.state === 'running'")
    phone.say(OUR_TURN)
    assert set(phone.page.evaluate("heard")) == heard


def test_only_a_tv_fetches_the_show(stage, tv):
    phone = stage(scripted_view(pause="verdict", verdict=STOLEN))
    phone.say()
    fetched = "performance.getEntriesByType('resource').some(file => /\\/parts-/.test(file.name))"
    assert (tv.page.evaluate(fetched), phone.page.evaluate(fetched)) == (True, False)
