"""How much a screen reader has to say in a game: bots play it, and the real page hears one seat."""

from random import Random
from typing import NamedTuple

import msgspec

from crabpot.bots.builtin.levels import bot_for
from crabpot.messages.settings import Settings
from crabpot.simulate.one_game import play_game
from harness.browser.stage import CODE, Stage

SEAT = "A1"
MODES = {
    "no tide": Settings(tide=None),
    "tide": Settings(),
    "Frenzy": Settings(sides=False),
}
# Counts what is added to each live region while the news is told.
_COUNT = """async news => {
    const counts = { polite: 0, assertive: 0 };
    const regions = new MutationObserver(() => {});
    regions.observe(document.querySelector(".table"), { childList: true, subtree: true });
    news.forEach(stage.say);
    for (const { target, addedNodes } of regions.takeRecords()) {
        if (!target.ariaLive) continue;
        for (const p of addedNodes) counts[target.ariaLive] += p.textContent.split(" ").length;
    }
    return counts;
}"""


class Heard(NamedTuple):
    words: int
    urgent: int
    minutes: float


def news_of_a_game(level, seed, settings):
    """All that one seat is sent from the deal on, and for how many minutes."""
    heard = []

    def eavesdropper(whims: Random):
        bot = bot_for(level, whims)
        hear = bot.hear

        def overhear(news, now):
            heard.append(msgspec.json.decode(msgspec.json.encode(news)))
            hear(news, now)

        bot.hear = overhear
        return bot

    players = {SEAT: eavesdropper, "A2": level, "B1": level, "B2": level}
    result = play_game(players, settings, seed)
    deal = next(n for n, news in enumerate(heard) if news["is"] == "view" and news["hand"])
    return heard[deal:], result.length_ms / 60_000


def listen_to_a_game(page, url, level, seed, mode):
    """With the partner watched. A person's key names the card that it picks: a word a swap."""
    (view, *news), minutes = news_of_a_game(level, seed, MODES[mode])
    Stage(page, url, view | {"code": CODE})
    page.wait_for_selector(".table [role=log] p", state="attached")
    page.keyboard.press("Shift+Q")
    page.get_by_text("Watching").wait_for(state="attached")
    counts = page.evaluate(_COUNT, news)
    picks = sum(each["is"] == "swapped" and each["seat"] == SEAT for each in news)
    return Heard(sum(counts.values()) + picks, counts["assertive"], minutes)
