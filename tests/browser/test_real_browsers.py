"""Browsers as people have them: translating, darkened, enlarged, small, old, or left open."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.browser.devices import LAPTOP, PHONE, SIZES, TVS_OWN_BROWSER, resize
from harness.browser.stage import Stage, scripted_view
from tests.browser.checks import layout_faults, layout_faults_at_every_size
from tests.browser.scenes import scene_view
from tests.browser.test_screens import GERMAN, IGNORED, SCREENS
from tests.browser.visits import host_a_game, open_menu, press, reach

LONG_NAMES = ["Christopher", "Maximiliane", "Mohammed", "Anne-Charlotte", "Alexandria"] * 2
# As Chrome's translator does it: a copy takes the place of each text that may be translated.
_TRANSLATE = """() => {
    for (const element of document.querySelectorAll("body *")) {
        for (const text of [...element.childNodes].filter(node => node instanceof Text)) {
            const copy = Object.assign(document.createElement("font"), { textContent: text.data });
            if (element.translate) text.replaceWith(copy);
        }
    }
}"""
_BROKEN_WORDS = """names => names.flatMap(name => {
    const text = document.createTreeWalker(name, NodeFilter.SHOW_TEXT).nextNode();
    return [...text.data.matchAll(/\\w+/g)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word);
})"""


def picture(locator):
    return Image.open(io.BytesIO(locator.screenshot())).convert("RGB")


def test_a_translator_does_not_freeze_the_words(stage):
    table = stage(scene_view("turn", size=4))
    table.page.evaluate(_TRANSLATE)
    table.say(scene_view("called", size=4))
    expect(table.page.locator("[data-act=call]")).to_contain_text("Call back!")


def test_a_browsers_own_dark_mode_leaves_the_colours_alone(stage):
    page = stage(scripted_view("huddle"), reduced_motion="reduce", color_scheme="dark").page
    ready = page.get_by_role("button", name="Ready")
    before = picture(ready)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert picture(ready).tobytes() == before.tobytes()


def test_in_forced_colours_the_time_left_for_a_call_shows(stage):
    page = stage(scene_view("called"), forced_colors="active", reduced_motion="reduce").page
    fuse = picture(page.locator(".drama .fuse"))
    left, burnt = (fuse.getpixel((fuse.width * n // 10, fuse.height // 2)) for n in (2, 9))
    assert left != burnt


@pytest.mark.parametrize("name", ["the host's lobby", "the huddle", "the host's result"])
def test_text_at_200_percent_overlaps_nothing_and_loses_no_tab(devices, server, name):
    page = devices.open(**GERMAN)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    Stage(page, server.url, SCREENS[name])
    for tab in page.get_by_role("tab").all() or [page.locator("h1")]:
        tab.dispatch_event("click")
        options = {"ignore": IGNORED, "may_scroll": True}
        assert layout_faults_at_every_size(page, (PHONE, LAPTOP), **options) == []


def test_a_tvs_own_browser_can_be_the_tv_and_gets_a_tvs_lobby(devices, puppets, server):
    code = server.make_room()
    for name in LONG_NAMES:
        puppets.join(server, code, name)
    page = devices.open(server.url, TVS_OWN_BROWSER)
    page.get_by_label("Room code").fill(f"Coming? {server.url}{code} see you there")
    press(page, "Join")
    page.get_by_role("button", name="This is the TV").click()
    reach(page, "lobby").reload()
    expect(page.locator(".on-tv .room-code")).to_be_visible()
    expect(page.locator(".team-rows .who")).to_have_count(10)
    assert layout_faults(page) == []


@pytest.mark.parametrize(
    "view",
    [
        scripted_view("lobby", 10, names=LONG_NAMES),
        scripted_view("huddle", 10, None, names=LONG_NAMES),
        scripted_view("swap", 10, names=LONG_NAMES),
    ],
    ids=lambda view: view["phase"],
)
def test_ten_long_names_break_in_no_word(stage, view):
    page = stage(view).page
    for size in (*SIZES, TVS_OWN_BROWSER):
        resize(page, size)
        names = page.locator(".who, .plate bdi")
        assert names.count() >= len(LONG_NAMES)
        assert names.evaluate_all(_BROKEN_WORDS) == [], size


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves(devices, server):
    page = devices.open(server.url)
    host_a_game(page)
    open_menu(page, "Room").get_by_role("button", name="Leave").click()
    for sheets in (1, 0):
        page.evaluate("history.back()")
        # A closed dialog loses its role at once, but the page is told only in the next frame.
        expect(page.locator("dialog")).to_have_count(sheets)
        reach(page, "lobby")
    press(page, "Menu and rules")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    page.evaluate("history.back()")
    expect(page.get_by_role("button", name="Host a game")).to_be_visible()


def test_a_hidden_code_is_in_no_address_on_the_way_to_the_tv_or_back_to_the_game(devices, server):
    page = devices.open(server.url, LAPTOP)
    host_a_game(page)
    code = page.locator(".room-code").text_content()
    open_menu(page, "Room").get_by_role("checkbox", name="Hide the code").click()
    expect(page).to_have_url(server.url)
    page.keyboard.press("Escape")
    addresses = []
    page.context.on("request", lambda r: r.is_navigation_request() and addresses.append(r.url))
    with page.context.expect_page() as opened:
        press(page, "TV view")
    reach(opened.value, "lobby")
    other = page.context.new_page()
    other.on("framenavigated", lambda frame: addresses.append(frame.url))
    other.goto(server.url)
    press(other, "Rejoin your last room")
    reach(other, "lobby")
    assert addresses
    assert [address for address in addresses if code in address] == []


def test_an_older_browser_is_told_so(devices, server):
    page = devices.open(locale="de")
    page.add_init_script("delete window.HTMLDialogElement")
    page.goto(server.url)
    expect(page.get_by_text("Dieser Browser ist zu alt")).to_be_visible()
    expect(page.locator("main")).to_have_count(0)


def test_a_page_that_was_open_across_an_upgrade_can_change_its_language(devices, server):
    devices.expect_errors("status of 404")
    page = devices.open(server.url)
    page.wait_for_selector(".front")
    page.evaluate("document.querySelector('script[type=module]').src = './assets/earlier.js'")
    page.route("**/assets/de-*.js", lambda route: route.fulfill(status=404), times=1)
    page.get_by_role("combobox").select_option("de")
    expect(page.get_by_role("button", name="Mit Bots spielen")).to_be_visible()


def test_a_wake_lock_that_is_granted_only_in_a_tap_is_taken_at_the_first(devices, server):
    page = devices.open()
    page.add_init_script("""window.locks = 0;
        navigator.wakeLock.request = async () => {
            if (!window.event?.type.match(/click|pointerup/)) throw new DOMException("no tap");
            locks += 1;
            return { released: false };
        }""")
    Stage(page, server.url, scripted_view())
    for _ in range(2):
        page.locator(".headline").click()
    assert page.evaluate("locks") == 1
