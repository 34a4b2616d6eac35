"""A player who knows only what the page shows, and plays by finger or by keyboard."""

import time
from collections import Counter
from contextlib import suppress
from operator import ne

from playwright.sync_api import TimeoutError as PlaywrightTimeout

# Two players can hold three of a kind each for ever.
TURNS_BEFORE_GIVING_UP = 24
SIGNAL_AGAIN_SECONDS = 3
# The page gives no card of a new Ocean to a tap that comes sooner.
GLANCE_SECONDS = 0.8
LOOK_AGAIN_MS = 2000
GAME_SECONDS = 220

# Gestures leave no trace, so the player keeps an eye on every crab.
_WATCH = """() => {
    window.glimpses = [];
    new MutationObserver(changes => {
        for (const { target: crab } of changes) {
            if (!crab.matches(".chair [data-gesture]")) continue;
            glimpses.push(`${crab.closest(".chair").dataset.place} ${crab.dataset.gesture}`);
        }
    }).observe(document.body, { subtree: true, attributeFilter: ["data-gesture"] });
}"""
_LOOK = """() => {
    const table = document.querySelector(".table");
    const all = (selector, read) => [...table.querySelectorAll(selector)].map(read);
    return table && table.dataset.phase !== "over" && {
        ...table.dataset,
        hand: all(".hand .slot", slot => +slot.dataset.kind),
        ocean: all(".ocean .slot", slot => +slot.dataset.kind),
        down: table.querySelector("[data-act=done]")?.dataset.down === "true",
        partners: all("[data-act=call]", button => button.dataset.seat),
        sources: all("[data-source]", button => button.ariaDisabled === "false"),
        signal: table.querySelector("[data-signal]")?.dataset.signal ?? null,
        glimpses,
    };
}"""
# A move is answered by an event or by a notice; and play goes on, or a crab moves.
_CHANGED = """([seq, pause, orGlimpse]) => {
    const table = document.querySelector(".table");
    const refused = document.querySelector("[data-notice=refused], [data-notice=lost]");
    return !table || table.dataset.seq !== seq || (table.dataset.pause ?? null) !== pause
        || (orGlimpse ? glimpses.length && !pause : refused);
}"""


class Finger:
    """Needs a device with `has_touch=True`."""

    def __init__(self, page):
        self.page = page

    def _tap(self, selector):
        """Where the thing is now, without waiting for it: the game does not wait either."""
        middle = self.page.evaluate(
            """selector => {
                const box = document.querySelector(selector)?.getBoundingClientRect();
                return box && [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            selector,
        )
        if middle:
            self.page.touchscreen.tap(*middle)

    def lift(self, hand):
        self._tap(f'[data-place="hand:{hand}"][aria-pressed=false]')

    def take(self, ocean):
        self._tap(f'[data-place="ocean:{ocean}"]')

    def cards_down(self):
        self._tap("[data-act=done]")

    def open_or_shut_pad(self):
        self._tap("[data-act=shut]" if self.page.locator(".pad").count() else "[data-own]")
        self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def signal(self):
        self._tap("[data-act=signal]")

    def call(self, partner):
        self._tap(f".call:nth-child({partner + 1})")

    def accuse(self, seat):
        self._tap(f'[data-place="seat:{seat}"]')
        self._tap("[data-act=confirm]")

    def claim(self, source):
        self._tap(f"[data-source]:nth-child({source + 1})")
        self._tap("[data-act=confirm]")


class Keyboard:
    def __init__(self, page):
        self.page = page
        self._press = page.keyboard.press

    def lift(self, hand):
        self._press("Escape")
        self._press("1234"[hand])

    def take(self, ocean):
        self._press("7890"[ocean])

    def cards_down(self):
        self._press("n")

    def open_or_shut_pad(self):
        self._press("p")

    def signal(self):
        self._press("j")

    def call(self, partner):
        self._press("cv"[partner])

    def claim(self, source):
        self._press("12345"[source])
        if self.page.locator("[data-act=confirm]").count():
            self._press("Enter")


class Player:
    def __init__(self, hands, passes=True):
        self.passes = passes
        self.hands = hands
        self.page = hands.page
        self.swaps = 0
        self.look = None
        self._idle_turns = 0
        self._given_up = None
        self._signalled_at = self._new_ocean_at = 0
        self._signal = None
        self.page.wait_for_selector(".table")
        self.page.evaluate(_WATCH)

    def glance(self):
        """The table as it is now, or None after the game."""
        before, self.look = self.look, self.page.evaluate(_LOOK) or None
        if before and self.look and sum(map(ne, before["ocean"], self.look["ocean"])) > 1:
            self._new_ocean_at = time.monotonic()
        return self.look

    def step(self):
        """Does the one thing that there is to do, if there is one."""
        look = self.glance()
        if not look or "pause" in look or look["seated"] == "false":
            return False
        if look["signal"] or not self._signal:
            # A peek: open the pad, read it, and shut it.
            self._signal = look["signal"]
            self.hands.open_or_shut_pad()
            return True
        if any(look["sources"]):
            self.hands.claim(look["sources"].index(True))
            return True
        if look["glimpses"]:
            self.page.evaluate("count => glimpses.splice(0, count)", len(look["glimpses"]))
        for place, partner in enumerate(look["partners"]):
            if f"seat:{partner} {self._signal}" in look["glimpses"]:
                self.hands.call(place)
                return self._answered()
        has_crabs = len(set(look["hand"]) - {0}) == 1
        if has_crabs and time.monotonic() > self._signalled_at + SIGNAL_AGAIN_SECONDS:
            self._signalled_at = time.monotonic()
            self.hands.signal()
            return True
        if look["moving"] == "false" or look["down"]:
            return False
        if swap := None if has_crabs else self._swap(look["hand"], look["ocean"]):
            self.swaps += 1
            self.hands.lift(swap[0])
            if (left := self._new_ocean_at + GLANCE_SECONDS - time.monotonic()) > 0:
                self.page.wait_for_timeout(left * 1000)
            self.hands.take(swap[1])
        elif self.passes:
            self.hands.cards_down()
        else:
            return False
        return self._answered()

    def wait_for_change(self, or_glimpse=True):
        """Not for long: a tap can miss in a game that moves, and then one looks again."""
        now = [self.look["seq"], self.look.get("pause"), or_glimpse]
        with suppress(PlaywrightTimeout):
            self.page.wait_for_function(_CHANGED, arg=now, timeout=LOOK_AGAIN_MS)

    def _answered(self):
        self.wait_for_change(or_glimpse=False)
        return True

    def _swap(self, hand, ocean):
        counts = Counter(hand)
        kinds = {*hand, *ocean} - {self._given_up, 0}
        wanted = max(kinds, key=lambda kind: (counts[kind] + ocean.count(kind), counts[kind], kind))
        self._idle_turns += 1
        if wanted in ocean:
            self._idle_turns = 0
            spare = min((kind for kind in hand if kind != wanted), key=counts.get)
            return hand.index(spare), ocean.index(wanted)
        if self._idle_turns > TURNS_BEFORE_GIVING_UP:
            self._given_up, self._idle_turns = wanted, 0
        return None


def play_to_the_end(pages, hands=Finger, between=lambda: None, passes=True):
    """Plays every page, from the deal until its table is gone. Returns the players."""
    players = [Player(hands(page), passes) for page in pages]
    deadline = time.monotonic() + GAME_SECONDS
    while time.monotonic() < deadline:
        acted = [player.step() for player in players]
        if not any(player.look for player in players):
            return players
        between()
        if not any(acted):
            at_the_table = (player for player in players if player.look)
            min(at_the_table, key=lambda player: int(player.look["seq"])).wait_for_change()
    raise AssertionError(f"no winner after {GAME_SECONDS} s: {[p.look for p in players]}")
