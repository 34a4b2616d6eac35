"""Any screen at once: the real page, with a scripted view in the place of a table."""

import json
from pathlib import Path

import msgspec

from crabpot.messages.settings import Settings
from crabpot.messages.view import Player, View
from crabpot.room.chairs import chairs
from crabpot.rules.cards import has_crabs
from crabpot.rules.seats import SIDE_OF, other_side, seats_for, teams_of
from harness.browser.devices import run_until

CODE = "BCDFGH"
EXPIRES_AT = 4_094_107_200  # in September 2099
NAMES = ["Ana", "Ben", "Cleo", "Dev", "Esme", "Femi", "Gus", "Hana", "Ivo", "Juno"]
# As many letters as a name may have, and no place to break them.
LONGEST_NAMES = [f"Wilhelminamarie{letter}" for letter in "WMOQDGHNUB"]

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def player(number, seat, name, **changes):
    person = {
        "id": number,
        "name": name,
        "avatar": number % 12,
        "seat": seat,
        "table": 1 if seat else None,
        "bot": False,
        "level": None,
        "connected": True,
        "minded": False,
        "queued": False,
        "wins": 0,
        **changes,
    }
    return msgspec.to_builtins(msgspec.convert(person, Player))


def scripted_view(phase="swap", size=4, seat="A1", names=NAMES, settings=None, **changes):
    """A view as JSON. Player 1 is the host, in A1. With `seat=None` it is a TV's."""
    seats = seats_for(size)
    teams = teams_of(seats)
    dealt = phase not in ("lobby", "huddle")
    in_a_team = seat is not None and phase != "lobby"
    ours = [other for other in seats if in_a_team and other[0] == seat[0]]
    view = {
        "is": "view",
        "seq": int(dealt),
        "game": int(phase != "lobby"),
        "phase": phase,
        "you": seats.index(seat) + 1 if seat else None,
        "seat": seat,
        "hand": [1, 1, 4, 9] if dealt and seat else [],
        "signals": [["wink"]] if in_a_team else [],
        "habits": {other: ["bubble", "hop", "yawn", "scratch", "stare"] for other in ours},
        "whispers": [],
        "call_wait_ms": 0,
        "accuse_wait_ms": 0,
        "code": CODE,
        "code_hidden": False,
        "locked": False,
        "settings": msgspec.to_builtins(Settings(**settings or {})),
        "host": 1,
        "players": [player(n + 1, place, names[n]) for n, place in enumerate(seats)],
        "requests": [],
        "ready": [],
        "gesturing": teams,
        "side": 1,
        "playing": teams if dealt else [],
        "winner": None,
        "tokens": dict.fromkeys(teams, 4) if dealt else {},
        "pot": 8 if dealt else 0,
        "ocean": [1, 3, 6, 10] if dealt else [],
        "draw": 40 if dealt else 0,
        "discard": 0,
        "claws": None,
        "done": [],
        "pause": None,
        "timer": {"left_ms": 90_000, "total_ms": 90_000} if phase == "huddle" else None,
        "call": None,
        "claim": None,
        "verdict": None,
        "reveal": None,
        **changes,
    }
    return completed(view)


def completed(view):
    """With the keys that follow from the others, and the defaults of those that are left out."""
    taken = [each["seat"] for each in view["players"] if each["seat"]]
    swapping = view["phase"] in ("swap", "ask")
    side = other_side(view["side"]) if view["phase"] == "ask" else view["side"]
    sides = [side] if view["settings"]["sides"] else [1, 2]
    on_turn = [seat for seat in taken if SIDE_OF[seat] in sides and seat[0] in view["playing"]]
    derived = {
        "movers": on_turn if swapping else [],
        "tie_break": swapping and view["pot"] == 0,
        "crabs": bool(view["hand"]) and has_crabs(view["hand"]),
        "chairs": chairs(frozenset(taken)) if view["phase"] == "lobby" else None,
    }
    # By way of the real type, so that a script cannot drift from the protocol.
    typed = msgspec.convert(msgspec.to_builtins(derived) | view, View)
    return msgspec.json.decode(msgspec.json.encode(typed))


class Stage:
    def __init__(self, page, url, view, stopped=False):
        self.page = page
        page.add_init_script(f"({_SCRIPT})({json.dumps(view)})")
        room = {"code": view["code"], "expires_at": EXPIRES_AT, "record_days": 30, "room_days": 30}
        page.route(f"{url}api/rooms/{view['code']}", lambda route: route.fulfill(json=room))
        page.goto(f"{url}{view['code']}{'?tv' if view['you'] is None else ''}")
        if stopped:
            run_until(page, "main[data-phase]")
        page.wait_for_selector("main[data-phase]", state="attached")

    def say(self, *announcements):
        """Has the table say these, as JSON, and returns once the page has drawn them."""
        self.page.evaluate(
            f"all => {{ all.forEach(stage.say); return {_FRAME} }}", [*announcements]
        )

    def next_sent(self):
        """Waits for the page's next command."""
        return self.page.evaluate("stage.nextSent()")

    def sent(self):
        """Takes the commands that the page has sent so far."""
        return self.page.evaluate("stage.sent.splice(0)")
