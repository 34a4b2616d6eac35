"""The drawings, judged by their pixels, and the sounds, by what reaches the speaker."""

import io
import json
from itertools import combinations

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from crabpot.messages.signals import CLAWED_GESTURE_MS, GESTURE_MS, GESTURES
from harness.browser.stage import scripted_view
from tests.browser.scenes import OUR_TURN
from tests.browser.sounds import LISTEN

SMALL_PX = 44
CELL_PX = 80
CRAB = '[data-place="seat:B2"] .art-crab'
# Of 255 greys, a step that anybody can see.
CLEAR_STEP = 48

# Copies drawings, as they are at this moment, to a strip on which each is SMALL_PX wide.
_PIN = f"""drawings => {{
    const strip = document.getElementById("strip") ?? document.createElement("div");
    strip.id = "strip";
    strip.style.cssText = "position: fixed; inset: 0 auto auto 0; z-index: 99; display: flex;"
        + "align-items: center; height: {CELL_PX}px; background: var(--deep)";
    for (const drawing of drawings) {{
        const copy = strip.appendChild(drawing.cloneNode(true));
        copy.style.cssText = "width: {SMALL_PX}px; margin: 0 {(CELL_PX - SMALL_PX) // 2}px";
    }}
    document.body.append(strip);
}}"""


def pinned(page, names):
    strip = Image.open(io.BytesIO(page.locator("#strip").screenshot())).convert("L")
    assert strip.width == len(names) * CELL_PX
    cells = (strip.crop((x, 0, x + CELL_PX, CELL_PX)) for x in range(0, strip.width, CELL_PX))
    return dict(zip(names, cells, strict=True))


def look_alikes(pictures, least_px):
    """The pairs that clearly differ in fewer pixels than this."""
    apart = {
        (a, b): sum(ImageChops.difference(pictures[a], pictures[b]).histogram()[CLEAR_STEP:])
        for a, b in combinations(pictures, 2)
    }
    return {pair: pixels for pair, pixels in apart.items() if pixels < least_px}


def make(page, gesture):
    page.evaluate("news => stage.say(news)", {"is": "gestured", "seat": "B2", "gesture": gesture})
    expect(page.locator(f"{CRAB} [data-gesture={gesture}]")).to_be_attached()


def test_small_cards_in_greyscale_all_differ_in_a_third_of_their_area(stage):
    table = stage(scripted_view(), size=(1366, 768))
    kinds = range(14)
    for kind in kinds:
        if kind % 4 == 0:
            table.say(scripted_view(ocean=[(kind + n) % len(kinds) for n in range(4)]))
        table.page.locator(f'.ocean [data-kind="{kind}"] .art-card').evaluate_all(_PIN)
    area = SMALL_PX * SMALL_PX * 7 / 5
    assert look_alikes(pinned(table.page, kinds), area / 3) == {}


def test_with_reduced_motion_gestures_are_still_poses_that_all_differ(stage):
    page = stage(scripted_view(), stopped=True, size=(1366, 768), reduced_motion="reduce").page
    page.locator(CRAB).evaluate_all(_PIN)
    for gesture in GESTURES:
        make(page, gesture)
        assert page.locator(CRAB).evaluate("c => c.getAnimations({ subtree: true }).length") == 0
        page.locator(CRAB).evaluate_all(_PIN)
    area = SMALL_PX * SMALL_PX * 5 / 6
    assert look_alikes(pinned(page, ["at rest", *GESTURES]), area / 6) == {}


@pytest.mark.parametrize(("claws", "ms"), [(None, GESTURE_MS), ("B2", CLAWED_GESTURE_MS)])
def test_a_gesture_fills_most_of_its_time_and_leaves_no_trace(stage, claws, ms):
    page = stage(scripted_view(claws=claws), stopped=True).page
    crab = page.locator(CRAB)
    at_rest = crab.inner_html()
    for gesture in GESTURES:
        make(page, gesture)
        page.clock.run_for(ms * 3 // 4)
        assert crab.inner_html() != at_rest
        page.clock.run_for(ms // 4 - 1)
        assert crab.inner_html() == at_rest


def contrast(a, b):
    def luminance(colour):
        shares = [channel / 255 for channel in colour]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (a, b)))
    return (light + 0.05) / (dark + 0.05)


def test_every_text_colour_of_the_water_can_be_read_on_any_part_of_it(devices, server):
    """axe-core passes no judgement on text over a picture."""
    page = devices.open(server.url)
    page.locator("main").evaluate("main => main.remove()")
    sea = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    waters = [colour for _, colour in sea.getcolors(sea.width * sea.height)]
    for name in ("--text", "--text-soft", "--text-wrong", "--text-right", "--link"):
        code = page.evaluate("n => getComputedStyle(document.body).getPropertyValue(n)", name)
        text = bytes.fromhex(code.removeprefix("#"))
        assert min(contrast(text, water) for water in waters) >= 4.5, name


@pytest.fixture
def listening(stage):
    """A table at which the player has tapped once, so that the page may make a sound."""
    table = stage(scripted_view(side=2))
    table.page.evaluate(LISTEN)
    table.page.locator(".headline").click()
    table.page.wait_for_function("() => window.speaker?.state === 'running'")
    return table


def test_a_turn_is_heard_and_felt_but_no_gesture_or_hand_is(listening):
    listening.say(*({"is": "gestured", "seat": "A2", "gesture": g} for g in GESTURES))
    listening.say(scripted_view(side=2, hand=[1, 1, 1, 1]))
    listening.page.locator("[data-act=signal]").click()
    listening.say({"is": "gestured", "seat": "A1", "gesture": "wink"})
    assert listening.page.evaluate("heard") == []

    listening.say(OUR_TURN)
    assert set(listening.page.evaluate("heard")) == {"note", "buzz"}


def test_a_hidden_tab_sounds_when_a_game_starts_and_not_for_each_swap(listening):
    listening.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    listening.say({"is": "swapped", "seq": 2, "seat": "B2", "give": 13, "take": 3})
    assert listening.page.evaluate("heard") == []
    for view in (scripted_view("huddle", game=2), scripted_view(game=2, side=2)):
        listening.say(view)
        assert "note" in listening.page.evaluate("heard.splice(0)")


def test_mute_lasts_from_page_to_page(devices, server):
    page = devices.open(f"{server.url}?learn")

    def first_swap():
        page.evaluate(LISTEN)
        page.get_by_role("button", name="Deal me in").click()
        page.wait_for_selector("[data-awaits=move]")
        page.click('.hand [data-kind="4"]')
        page.click('.ocean [data-kind="1"]')
        page.wait_for_selector("[data-saying=tide]")
        return page.evaluate("heard")

    assert "note" in first_swap()
    page.get_by_role("button", name="Mute").click()
    page.reload()
    assert first_swap() == []


def test_in_a_crowd_every_crab_moves_and_none_has_the_whole_page_styled_again(stage, browser):
    table = stage(scripted_view(size=10))
    seats = [each["seat"] for each in scripted_view(size=10)["players"]]
    browser.start_tracing(page=table.page, categories=["devtools.timeline"])
    table.say({"is": "gestured", "seat": "B2", "gesture": "wink"})
    events = json.loads(browser.stop_tracing())["traceEvents"]
    styled = [e["args"].get("elementCount", 0) for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(styled) < table.page.locator(f"{CRAB} *").count()

    moving = """async news => {
        news.forEach(stage.say);
        await null;
        const crabs = [...document.querySelectorAll(".chair .art-crab")];
        return crabs.filter(crab => crab.getAnimations({ subtree: true }).length).length;
    }"""
    hops = [{"is": "gestured", "seat": seat, "gesture": "hop"} for seat in seats]
    assert table.page.evaluate(moving, hops) == len(seats)
