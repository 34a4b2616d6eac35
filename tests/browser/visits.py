"""What people do on their way to the table."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

# In one go, since a step also ends by itself. Each has a heading of its own.
_SKIP_A_STEP = """([skip]) => skip && new Promise(done => {
    const heading = document.querySelector("h1");
    const watcher = new MutationObserver(() => heading.isConnected || done(true));
    watcher.observe(document.body, { subtree: true, childList: true });
    skip.click();
})"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def host_a_game(page, where="Apart"):
    """From the front page. `where` is a part of the answer to its one question."""
    press(page, "Host a game")
    page.get_by_role("dialog").get_by_role("button", name=where).click()


def reach(page, phase):
    """Waits for the screen of `lobby`, `huddle`, `play`, `unmasking` or `over`.

    A failure prints what the page shows instead.
    """
    expect(page.locator(f"main[data-phase={phase}]")).to_be_visible()
    return page


def skip_to_result(host):
    """Hurries the unmasking along, on the host's page."""
    skip = reach(host, "unmasking").get_by_role("button", name="Skip")
    while skip.evaluate_all(_SKIP_A_STEP):
        pass
    return reach(host, "over")


def restart(server, end, *pages):
    """`end` is its `kill` or its `stop`. Returns once every page has been away and is back."""
    end()
    for page in pages:
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
    server.start()
    for page in pages:
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()


def code_of(page):
    return urlsplit(page.url).path.rpartition("/")[2]


def give_name(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    press(page, "Join")


def join(devices, link, name, **device):
    """Opens a room's link on a new device, and returns the page once it is inside."""
    page = devices.open(link, **device)
    give_name(page, name)
    page.wait_for_selector("main[data-phase]")
    return page


def deal(*pages):
    """From the lobby to the table. The first page is the host's."""
    press(pages[0], "Start")
    for page in pages:
        press(page, "Ready")
    for page in pages:
        reach(page, "play")


def open_menu(page, tab):
    press(page, "Menu and rules")
    page.get_by_role("dialog").get_by_role("tab", name=tab).click()
    return page.get_by_role("dialog")
