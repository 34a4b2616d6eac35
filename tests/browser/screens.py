"""Scripted views of the screens around the game, as crowded as they get."""

from crabpot.rules.seats import seats_for, teams_of
from harness.browser.stage import LONGEST_NAMES, player, scripted_view

THREE_SIGNALS = [["bubble", "shuffle"], ["scratch", "shrug"], ["shuffle", "wobble"]]

# For B1, with the longest sentences.
REVIEW = {
    "slips": [
        {"kind": "unsignalled", "at": 68_000, "ms": 125_000, "stolen": True},
        {"kind": "missed", "at": 9000, "other": "B2", "count": 3, "stolen": True},
        {"kind": "read", "at": 700_000, "other": "A1", "count": 2, "signal": THREE_SIGNALS[0]},
    ],
    "merit": {"kind": "called", "at": 30_000, "other": "B2", "ms": 1840},
}


def crowded(phase, **changes):
    return scripted_view(phase, **{"size": 10, "names": LONGEST_NAMES, **changes})


def with_watchers(view, *names):
    first = len(view["players"]) + 1
    watchers = [player(first + n, None, name, queued=True) for n, name in enumerate(names)]
    return view | {"players": view["players"] + watchers}


def finished(size=4, signals=(["wink"],), **changes):
    """Team A has won by a call, after stealing from B."""
    teams = teams_of(seats_for(size))
    tokens, pot = dict.fromkeys(teams, 4), 8
    scores = [{"at": 0, "tokens": dict(tokens), "pot": pot}]
    for step, team in enumerate("BAABCDAA"):
        tokens[team if team in teams else "A"] += 1
        if step == 2:
            tokens["A"], tokens["B"] = tokens["A"] + 1, tokens["B"] - 1
        pot -= 1
        scores.append({"at": 41_000 * (step + 1), "tokens": dict(tokens), "pot": pot})
    story = {"signals": [*signals], "given": 6, "missed": 2, "called": 3, "caught": 1, "steals": 1}
    last = {
        "findings": [{"accuser": "A2", "target": "A1", "right": True, "hand": [7, 7, 7, 7]}],
        "payments": [{"payer": "pot", "payee": "A"}],
    }
    view = scripted_view(
        "over",
        size,
        winner="A",
        tokens=tokens,
        pot=0,
        verdict=last,
        reveal={
            "record": "scripted",
            "teams": dict.fromkeys(teams, story),
            "scores": scores,
            "ending": [last],
            "length_ms": scores[-1]["at"],
            "best_steal": {"thief": "A1", "victim": "B2", "at": 123_000, "after_ms": 1840},
        },
        **changes,
    )
    for each in view["players"]:
        each["wins"] = {"A": 2, "B": 1}.get(each["seat"][0], 0)
    view["reveal"]["cast"] = [*view["players"]]
    return view


def party(view, people=40):
    """With so many people that they take turns, and the audience has standings."""
    view = with_watchers(
        view, *(f"Wilhelminamari{n}" for n in range(people - len(view["players"])))
    )
    line = sorted(
        view["players"], key=lambda each: bool(each["seat"]) == (view["phase"] != "lobby")
    )
    audience = [standing(each, 40 - each["id"]) for each in view["players"] if not each["seat"]]
    turns = {each["id"]: 1 + place // 10 for place, each in enumerate(line)}
    return view | {"turns": turns, "audience": audience}


def as_watcher(view):
    return view | {"you": view["players"][-1]["id"], "seat": None, "hand": [], "signals": []}


def standing(person, points):
    row = {"player": person["id"], "name": person["name"], "avatar": person["avatar"], "bot": False}
    games = {"games": 2, "wins": 1, "sat_out": points % 2, "place": max(1, 45 - points)}
    return row | games | {"points": points, "score": points, "gained": points % 9}


def in_a_match(view, played):
    """Of three games, which player 2 leads."""
    people = view["players"]
    rows = [standing(each, 44 - n) for n, each in enumerate([*people[1:], people[0]])]
    awards = [
        {"kind": "thief", "players": [3], "count": 4, "signal": None},
        {"kind": "lookout", "players": [1, 2, 4], "count": 7, "signal": None},
        {"kind": "daredevil", "players": [4], "count": 12, "signal": None},
        {"kind": "uncaught", "players": [1, 2], "count": 3, "signal": THREE_SIGNALS[1]},
    ]
    end = {"champions": [2], "awards": awards} if played == 3 else {"champions": [], "awards": []}
    return view | {"match": {"games": 3, "played": played, "standings": rows, **end}}


def unmasking(view, step, after_ms=0, **story):
    """`after_ms` into a step, where the clock stands still. Team A comes last."""
    order = sorted(view["tokens"], reverse=True)
    teams = {team: told | story for team, told in view["reveal"]["teams"].items()}
    return view | {
        "unmasking": {"order": order, "step": step},
        "timer": {"left_ms": 11_000 - after_ms, "total_ms": 11_000},
        "pause": "away",
        "reveal": view["reveal"] | {"teams": teams} if step else None,
    }


def stolen(signal, seat="B1", by="A2"):
    """A team's story, and the frames of the record that its moment needs."""
    moment = {"kind": "stolen", "seat": seat, "by": by, "signal": signal, "at": 83_000}
    guessers = [
        {"player": n, "name": name, "signal": signal, "points": 1, "watching": False}
        for n, name in enumerate(LONGEST_NAMES)
    ]
    frame = {"at": 83_000, "seat": seat, "move": {"do": "gesture", "gesture": signal[-1]}}
    frames = [frame | {"refused": None, "crabs": [seat], "hands": {seat: [7, 7, 7, 7]}}]
    return {"moment": moment | {"until": 85_000}, "guessers": guessers}, {"frames": frames}
