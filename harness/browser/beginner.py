"""A literal beginner. It knows no rules, and does only what the English prompt line says.

It remembers one thing, its team's signal, and notices a signal only while it is told to watch.
"""

import re
import time
from collections import Counter

_WATCH = """() => {
    window.glimpses ??= (new MutationObserver(changes => {
        const watching = /press “/i.test(document.querySelector("#prompt")?.textContent);
        for (const { target: crab } of changes) {
            if (!watching || !crab.matches(".chair [data-gesture]")) continue;
            glimpses.push([crab.closest(".chair").dataset.place.slice(5), crab.dataset.gesture]);
        }
    }).observe(document.body, { subtree: true, attributeFilter: ["data-gesture"] }), []);
}"""
_LOOK = """() => ({
    screen: document.querySelector("main")?.dataset.phase,
    prompt: document.querySelector("#prompt")?.textContent ?? "",
    notice: !!document.querySelector(".prompt") && !document.querySelector("#prompt"),
    verdict: !!document.querySelector(".drama"),
    signal: document.querySelector("[data-act=signal] [data-pose]")?.dataset.pose,
    partners: Object.fromEntries([...document.querySelectorAll("[data-act=call]")]
        .map(button => [button.dataset.seat, button.textContent])),
    glimpses: glimpses.splice(0),
})"""
# The loudest colour first, and then the biggest.
_MIDDLE_OF_MOST_PROMINENT = """([selector, words]) => {
    const weight = button => {
        const { width, height } = button.getBoundingClientRect();
        return width * height * (button.matches(".primary, .go") ? 1000 : 1);
    };
    const [button] = [...document.querySelectorAll(selector)]
        .filter(each => each.textContent.includes(words) && each.ariaDisabled !== "true")
        .sort((a, b) => weight(b) - weight(a));
    const box = button?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_NEXT_CHANGE = """() => new Promise(done => {
    const watcher = new MutationObserver(() => done(watcher.disconnect()));
    watcher.observe(document.body, { subtree: true, childList: true });
    setTimeout(() => done(watcher.disconnect()), 100);
})"""

# What a sentence tells a reader to tap: a selector, and words that the button has.
ORDERS = {
    r"tap your [^(]+\((\d+)\)": ('.hand [data-kind="{}"]', ""),
    r"Now tap [^(]+\((\d+)\) in the Ocean": ('.ocean [data-kind="{}"]', ""),
    r"Now pick a card in the Ocean": (".ocean .slot", ""),
    r"(?:alike!|want\?) Press “(.+?)”": (".actions button", "{}"),
    r"^Pick \d": ("[data-source]", ""),
    r"Take these\?|This empties the pot": ("[data-act=confirm]", ""),
}
REAL_SIGNAL = r"give your signal|Signal your partner"


class Beginner:
    """Needs `has_touch=True`. `faces` has the names of all who are making a real signal."""

    def __init__(self, page, step_seconds=0, name=None, faces=None):
        self.page = page
        self.screen = None
        self.taps = Counter()
        self._step_seconds = step_seconds
        self._faces = set() if faces is None else faces
        self._name = name
        self._seen = self._order = None
        self._since = 0
        page.evaluate(_WATCH)

    def step(self, until):
        """Carries out an order that has stood for a whole step, unless the screen is in `until`."""
        look = self.page.evaluate(_LOOK)
        self.screen = look["screen"]
        order = None if self.screen in until else self._read(look)
        if order != self._order:
            self._order, self._since = order, time.monotonic()
        if not order or time.monotonic() < self._since + self._step_seconds:
            return
        if middle := self.page.evaluate(_MIDDLE_OF_MOST_PROMINENT, order):
            self.page.touchscreen.tap(*middle)
            self.page.evaluate("new Promise(requestAnimationFrame)")
            self.taps[order[1] or order[0].split()[0]] += 1
            self._order = self._seen = None

    def _read(self, look):
        prompt = look["prompt"]
        (self._faces.add if re.search(REAL_SIGNAL, prompt) else self._faces.discard)(self._name)
        if look["screen"] in ("lobby", "huddle"):
            return ".next :is(.primary, .go)", ""
        if look["screen"] != "play" or look["verdict"]:
            self._seen = None
            return None
        for seat, words in look["partners"].items():
            on_face = any(words.startswith(f"{name} ") for name in self._faces)
            if [seat, look["signal"]] in look["glimpses"] or (on_face and "ress “" in prompt):
                self._seen = words
        if self._seen:
            self._faces.discard(self._name)  # whoever reaches for the button stops signalling
            return ".actions button", self._seen
        if look["notice"]:
            return ".prompt button", ""
        for sentence, order in ORDERS.items():
            if found := re.search(sentence, prompt):
                return tuple(part.format(*found.groups()) for part in order)
        return None


def follow_prompts(beginners, until, seconds):
    """They all take steps, until every page shows one of the screens in `until`."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for beginner in beginners:
            beginner.step(until)
        if all(beginner.screen in until for beginner in beginners):
            return
        beginners[0].page.evaluate(_NEXT_CHANGE)
    prompts = [each.page.evaluate(_LOOK) for each in beginners]
    raise AssertionError(f"not at {until} after {seconds} s: {prompts}")
