"""Every screen around the game, crowded and in German: axe-core, and the layout at five sizes."""

import pytest
from playwright.sync_api import expect

from harness.browser.devices import PHONE_ON_ITS_SIDE, SMALL_PHONE, resize
from harness.browser.stage import LONGEST_NAMES, Stage, scripted_view
from tests.browser.checks import axe_faults, layout_faults, layout_faults_at_every_size
from tests.browser.screens import (
    REVIEW,
    THREE_SIGNALS,
    as_watcher,
    crowded,
    finished,
    in_a_match,
    party,
    stolen,
    unmasking,
    with_watchers,
)

GERMAN = {"locale": "de", "reduced_motion": "reduce"}
# Older whispers scroll out of their log.
IGNORED = "svg, [role=log]"
ADDRESSES = {"addresses": ["http://192.168.178.123:2722/", "http://172.17.0.1:2722/"]}

WHISPERS = [{"seat": "A2", "text": "Erst zwinkern, dann gähnen? " * 4}] * 3
FULL_RESULT = {"size": 10, "signals": THREE_SIGNALS, "names": LONGEST_NAMES}
REQUEST = {"player": 11, "as_player": 3, "seat": "B1", "kind": "recover", "deciders": [1]}
FACES = {"settings": {"faces": True}, "gesturing": [], "signals": [], "ready": ["A1", "C2"]}
NAMED = {"team_names": dict(zip("ABCDE", LONGEST_NAMES, strict=False))}
STOLEN, PLAYBACK = stolen(THREE_SIGNALS[0], "E1")

SCREENS = {
    "the host's lobby": with_watchers(crowded("lobby"), "Zed"),
    "a guest's lobby": crowded("lobby", size=9, seat="B2", code_hidden=True, locked=True),
    "the TV's lobby": crowded("lobby", seat=None, may_start=True),
    "the huddle": crowded("huddle", size=9, signals=THREE_SIGNALS, whispers=WHISPERS),
    "the huddle with real faces": crowded("huddle", **FACES, **NAMED),
    "the TV's huddle": crowded("huddle", seat=None, ready=["A1", "C2"]),
    "the host's result": finished(**FULL_RESULT),
    "a loser's result": finished(**FULL_RESULT, seat="B1", review=REVIEW),
    "two teams' result": finished(**FULL_RESULT | {"size": 5}),
    "three teams' result": finished(**FULL_RESULT | {"size": 7}),
    "the TV's result": finished(seat=None),
    "the TV's seating plan": crowded("huddle", seat=None, **FACES),
    "the last guess": unmasking(finished(**FULL_RESULT, guesses={"B": THREE_SIGNALS[0]}), 0),
    "a team unmasked": unmasking(finished(**FULL_RESULT, **NAMED), 1, 10_000, **STOLEN),
    "the end of a party's match": in_a_match(party(finished(**FULL_RESULT)), 3),
}
SHEETS = {
    "lobby": (
        SCREENS["the host's lobby"],
        [".me", "[data-seat=B1]", ".team-rows + .tools :last-child"],
    ),
    "huddle": (SCREENS["the huddle"], [".huddle-plan [aria-haspopup]", ".team-name"]),
    "a watcher": (as_watcher(party(crowded("swap"))), [".guess"]),
}


def faults_on_every_tab(page, **options):
    """The widest size has no tabs, unless they are a sheet's."""
    options |= {"ignore": IGNORED}
    sheets = page.locator("dialog").count()
    faults = layout_faults_at_every_size(page, **options) + axe_faults(page)
    assert page.locator("dialog").count() == sheets
    tabs = page.locator("dialog [role=tab]" if sheets else "[role=tab]")
    others = [tab for tab in tabs.all() if tab.get_attribute("aria-selected") == "false"]
    for tab in others:
        tab.click()
        found = layout_faults_at_every_size(page, (SMALL_PHONE, PHONE_ON_ITS_SIDE), **options)
        found += layout_faults(page, **options) + axe_faults(page)
        faults += [f"{tab.inner_text()}: {fault}" for fault in found]
    return faults


@pytest.fixture
def show(devices, server):
    def show(view):
        page = devices.open(**GERMAN)
        page.route("**/scripted/playback", lambda route: route.fulfill(json=PLAYBACK))
        Stage(page, server.url, view)
        if view["settings"]["faces"]:
            page.wait_for_selector(".seating")
        if view["phase"] == "lobby" and not view["code_hidden"]:
            page.route("**/api/addresses", lambda route: route.fulfill(json=ADDRESSES))
            page.reload()
            page.wait_for_selector("main[data-phase]")
        return page

    return show


@pytest.mark.parametrize("name", SCREENS)
def test_a_rooms_screen(show, name):
    assert faults_on_every_tab(show(SCREENS[name])) == []


def test_the_screens_before_a_room(devices, server):
    devices.expect_errors("status of 404")
    page = devices.open(**GERMAN)
    for path, screen in [("", ".front"), (server.make_room(), ".door"), ("BBBBBB", ".panel")]:
        page.goto(server.url + path)
        page.wait_for_selector(screen)
        assert faults_on_every_tab(page) == []


@pytest.mark.parametrize("name", SHEETS)
def test_the_sheets_of(show, name):
    view, openers = SHEETS[name]
    page = show(view)
    for opener in openers:
        page.locator(opener).last.click()
        page.wait_for_selector("dialog")
        assert faults_on_every_tab(page, may_scroll=True) == []
        page.keyboard.press("Escape")


def test_the_settings_sheet(show):
    page = show(SCREENS["the host's lobby"])
    page.get_by_role("tab", name="Optionen").click()
    page.get_by_role("button", name="Alle Optionen").click()
    expect(page.locator("dialog .setting:visible")).to_have_count(6)
    page.get_by_text("Weitere Optionen").click()
    assert faults_on_every_tab(page, may_scroll=True) == []


def test_the_menu_and_a_request_for_a_seat(show):
    page = show(with_watchers(crowded("swap", requests=[REQUEST], pause="host"), "W" * 16))
    page.wait_for_selector(".notice button")
    assert axe_faults(page) == []
    page.locator(".notice button").click()
    assert faults_on_every_tab(page) == []
    page.keyboard.press("Escape")
    resize(page, SMALL_PHONE)
    page.get_by_role("button", name="Menü und Regeln").click()
    assert faults_on_every_tab(page, may_scroll=True) == []


def test_the_checks_find_each_kind_of_fault(devices):
    page = devices.open(size=SMALL_PHONE)
    page.set_content("""<!doctype html>
        <button style="width: 30px; height: 30px"></button>
        <p style="width: 40px; overflow: hidden; white-space: nowrap">clipped words</p>
        <p>under</p><p style="margin-top: -34px">over</p>
        <p style="width: 400px; height: 600px"></p>""")
    found = " ".join(layout_faults(page))
    for fault in ("30x30 px", "is cut off", "overlaps", "scrolls sideways", "scrolls by"):
        assert fault in found
    assert any(fault.startswith("button-name") for fault in axe_faults(page))


@pytest.mark.parametrize(("painted", "between", "count"), [(200, 40, 0), (40, 200, 1)])
def test_the_layout_is_judged_as_it_is_painted(devices, painted, between, count):
    page = devices.open(size=SMALL_PHONE)
    page.set_content('<p style="overflow: hidden; white-space: nowrap">clipped words</p>')
    page.evaluate(
        """([painted, between]) => {
            const line = document.querySelector("p");
            const frame = () => {
                line.style.width = `${between}px`;
                const fit = new ResizeObserver(() => {
                    fit.disconnect();
                    line.style.width = `${painted}px`;
                    const undo = () => (line.style.width = `${between}px`);
                    scheduler.postTask(undo, { priority: "user-blocking" });
                });
                fit.observe(document.body);
                requestAnimationFrame(frame);
            };
            requestAnimationFrame(frame);
        }""",
        [painted, between],
    )
    assert [len(layout_faults(page)) for _ in range(10)] == [count] * 10


def test_a_stopped_stage_keeps_its_line_however_far_its_clock_is_run(stage):
    show = stage(scripted_view(), stopped=True)
    show.page.evaluate("stage.say(stage.view)")
    show.page.clock.run_for(60_000)
    show.page.keyboard.press("n")
    assert [command["do"] for command in show.sent()] == ["done"]
    assert show.page.evaluate("stage.dials") == 1


def test_a_console_error_and_a_request_to_another_origin_are_noticed(devices, server):
    elsewhere = server.url.replace("127.0.0.1", "localhost") + "healthz"
    page = devices.open()
    page.evaluate("url => fetch(url).catch(() => console.error('on purpose'))", elsewhere)
    found = " ".join(devices.unexpected_faults())
    devices.expect_errors(".")
    assert "console: on purpose" in found
    assert f"another origin: {elsewhere}" in found
