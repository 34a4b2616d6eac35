"""Mutations that keep JSON well-formed, so that inputs get past the parser and into the game."""

import copy
import json
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from crabpot.messages.signals import GESTURES
from crabpot.rules.seats import SEATS, TEAMS

ODD_TEXTS = (
    *("", " ", "\0", "\ud800", "\u00ad", "\u202eSam", "Sam", "sam ", "e" + "\u0301" * 200),
    *("🦀" * 17, "👩‍👩‍👧‍👦", "ß", "İ", "\ufdfa" * 16, "x" * 300, "%s {0} $1", "<b>", "\x1b[2J\n"),
)
ODD_NUMBERS = (-1, 0.5, 1.0, 1000, 1001, 2**31, 2**53, 2**53 + 1, 2**63, 2**64, 10**400, 1e308)
WORDS = (*SEATS, *TEAMS, "pot", "a1", *GESTURES, "easy", "hard")


def mutate(document: Any, models: Sequence[Any], rng: Random) -> None:
    """Changes one place in a list or object, at times with a piece of one of the `models`."""
    holder, key = rng.choice(list(_places(document)))
    model, model_key = rng.choice(list(_places(rng.choice(models))))
    piece = copy.deepcopy(model[model_key])
    match rng.randrange(8):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, list):
            holder.insert(key, copy.deepcopy(rng.choice(holder)))
        case 1 | 2 if isinstance(holder, dict) and isinstance(model, dict):
            holder[model_key] = piece
        case 2:
            holder[key] = rng.choice([piece, None, True, [], {}, [holder[key]], float("nan")])
        case 3:
            holder[key] = rng.choice(ODD_TEXTS + ODD_NUMBERS)
        case _:
            holder[key] = _alike(holder[key], piece, rng)


def loads_or_none(data: bytes) -> list | dict | None:
    """A document with something in it to mutate."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        return None
    return document if document and isinstance(document, list | dict) else None


def _alike(value: Any, otherwise: Any, rng: Random) -> Any:
    match value:
        case bool():
            return not value
        case int():
            return rng.choice([rng.randrange(14), value + 1, value - 1, value + 1000])
        case str():
            return rng.choice(WORDS if value in WORDS else ODD_TEXTS)
        case _:
            return otherwise


def _places(document: Any) -> Iterator[tuple[Any, Any]]:
    holders = [document]
    for holder in holders:
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            yield holder, key
            if isinstance(holder[key], list | dict):
                holders.append(holder[key])
