"""The players' phones and laptops: a browser context each, with nothing shared."""

import re
import time
from pathlib import Path
from urllib.parse import urlsplit

WEB = Path(__file__).resolve().parents[2] / "web"

SMALL_PHONE = (320, 568)
PHONE = (390, 844)
PHONE_ON_ITS_SIDE = (844, 390)
LAPTOP = (1366, 768)
TV = (1920, 1080)
# What the browser of many a TV says that it has.
TVS_OWN_BROWSER = (960, 540)
SIZES = (SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, LAPTOP, TV)

# Chromium is told that this is 127.0.0.1. Like a home network's address, it is no secure context.
INSECURE_HOST = "laptop.test"
# Only a failing test waits this long.
PATIENCE_MS = 20_000

# What Chromium itself logs while a server cannot be reached.
LINE_DOWN = r"WebSocket connection to .* failed|net::ERR_"

# For a moment the page takes no tap on what is new. A script does not tap astray, and skips it.
_UNGUARDED = """{
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...what) {
        const animation = animate.apply(this, what);
        if (animation.id === "disarmed") animation.finish();
        return animation;
    };
}"""
FRAME_MS = 16


class Devices:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._faults = []
        self._expected = []

    def open(self, url=None, size=PHONE, stopped=False, guarded=False, **options):
        """A page on a new device. `options` are those of Playwright's `new_context`.

        On a `stopped` one, time passes only by `page.clock`. Only a `guarded` one keeps the
        page's guard against stray taps.
        """
        viewport = {"width": size[0], "height": size[1]}
        context = self._browser.new_context(viewport=viewport, **{"locale": "en-GB", **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("page", self._watch)
        if not guarded:
            context.add_init_script(_UNGUARDED)
        self._contexts.append(context)
        page = context.new_page()
        if stopped:
            stop_the_clock(page)
        if url:
            page.goto(url)
        return page

    def expect_errors(self, pattern):
        """For a test that breaks something on purpose, which Chromium then logs."""
        self._expected.append(re.compile(pattern))

    def unexpected_faults(self):
        return [f for f in self._faults if not any(known.search(f) for known in self._expected)]

    def close(self):
        for context in self._contexts:
            context.close()

    def _watch(self, page):
        def log(message):
            if message.type == "error":
                self._faults.append(f"console: {message.text} ({message.location['url']})")

        def check_origin(url):
            address = urlsplit(url)
            if address.path == "/api/local-key" and address.hostname == "127.0.0.1":
                return  # the owner's own, on another port of the same server
            # A floating window has no address, and belongs to the page that opened it.
            own = urlsplit(page.url).netloc or urlsplit(page.context.pages[0].url).netloc
            if address.netloc and address.netloc != own:
                self._faults.append(f"another origin: {url}")

        def request(asked):
            if not asked.is_navigation_request() or asked.frame != page.main_frame:
                check_origin(asked.url)

        page.on("console", log)
        page.on("pageerror", lambda error: self._faults.append(f"uncaught: {error.stack}"))
        page.on("request", request)
        page.on("websocket", lambda socket: check_origin(socket.url))


def stop_the_clock(page):
    """It runs until it is paused, and only forwards, so a busy machine needs a long leap.

    A page that is in a room already would take that for a dead line.
    """
    page.clock.install(time=0)
    page.clock.pause_at(600)


def run_until(page, selector):
    """Runs a stopped clock frame by frame, as what is fetched by an effect needs."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not page.locator(selector).count():
        assert time.monotonic() < deadline, f"{selector} never came"
        page.clock.run_for(FRAME_MS)


def resize(page, size):
    """Returns once the page has been drawn at its new size."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
