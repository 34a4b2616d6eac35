"""Every state of play, as a scripted view and what is then said or tapped."""

from dataclasses import dataclass, field

from harness.browser.stage import NAMES, scripted_view

LONG_MS = 600_000
TIMER = {"left_ms": LONG_MS * 2 // 3, "total_ms": LONG_MS}


def finding(accuser, target, kind=None):
    hand = [kind] * 4 if kind else None
    return {"accuser": accuser, "target": target, "right": bool(kind), "hand": hand}


def verdict(*findings, paid=()):
    payments = [{"payer": payer, "payee": payee} for payer, payee in paid]
    return {"findings": list(findings), "payments": payments}


DOUBLE = verdict(finding("A1", "A2", 5), finding("A2", "A1", 12))
STOLEN = verdict(finding("A1", "B2", 7), paid=[("B", "A")])
WRONG = verdict(finding("B1", "B2"), paid=[("B", "pot")])
OUR_TURN = {"is": "turned", "seq": 2, "phase": "swap", "side": 1, "done": [], "movers": ["A1"]}
MATCH = {"games": 3, "played": 1, "standings": [], "champions": [], "awards": []}
NO_TIDE = {"settings": {"tide": None}}
SIGNALS = [["wink", "hop"], ["snap"], ["shrug", "wobble"]]


@dataclass
class Scene:
    changes: dict = field(default_factory=dict)
    news: list = field(default_factory=list)
    taps: list = field(default_factory=list)


SCENES = {
    "turn": Scene({"done": ["B1"]}, taps=['[data-place="hand:2"]']),
    "waiting": Scene({"side": 2, "tide": TIMER, "claws": "B2", "call_wait_ms": LONG_MS}),
    "asked": Scene({"phase": "ask", "side": 2, **NO_TIDE}, [{"is": "hurry", "ms": LONG_MS}]),
    "last look": Scene({"done": ["A1", "B1"], **NO_TIDE}, [{"is": "last_look", "ms": LONG_MS}]),
    "countdown": Scene({"pause": "countdown", "timer": {"left_ms": 9000, "total_ms": 9000}}),
    "pointing": Scene(taps=['[data-place="seat:B2"]']),
    "pad": Scene({"signals": SIGNALS}, taps=["[data-own]"]),
    "called": Scene({"pause": "call", "call": {"caller": "A2", "target": "A1"}, "timer": TIMER}),
    "stolen": Scene({"pause": "verdict", "verdict": STOLEN}),
    "wrong": Scene({"pause": "verdict", "verdict": WRONG}),
    "claim": Scene(
        {"phase": "claim", "claim": {"team": "A", "count": 3}, "verdict": DOUBLE, "timer": TIMER},
        taps=["[data-source=pot]", "[data-source=B]", "[data-source=B]"],
    ),
    "their claim": Scene(
        {"phase": "claim", "claim": {"team": "B", "count": 3}, "verdict": DOUBLE, "timer": TIMER}
    ),
    "frenzy": Scene({"settings": {"sides": False}, "tide": TIMER, "done": ["B2"]}),
    "faces": Scene(
        {
            "settings": {"faces": True},
            "gesturing": [],
            "tide": TIMER,
            "done": ["B1"],
            "match": MATCH,
        }
    ),
    "paused": Scene({"pause": "host"}),
    "tie-break": Scene({"pot": 0, "playing": ["A", "B"], "tokens": dict.fromkeys("ABCDE", 12)}),
    "out": Scene({"pot": 0, "playing": ["B", "C"], "hand": []}),
}


def scene_view(name, size=10, seat="A1", names=NAMES):
    """One player is a bot, and in a big game two more are away."""
    view = scripted_view(size=size, seat=seat, names=names, **SCENES[name].changes)
    view["players"][3].update(bot=True, level="normal")
    for player, minded in zip(view["players"][5:7], (False, True), strict=False):
        player.update(connected=False, minded=minded)
    return view


def enact(stage, name, **table):
    """Puts a scene on a stage that is open already. As a new game, it starts from nothing."""
    view = scene_view(name, **table)
    view["game"] = stage.page.evaluate("++stage.view.game")
    stage.say(view)
    stage.say(*SCENES[name].news)
    if view["seat"]:
        for selector in SCENES[name].taps:
            stage.page.locator(selector).dispatch_event("click")
