"""Points that follow a person from game to game, and the places that they give."""

from collections.abc import Iterable

from msgspec.structs import replace

from crabpot.messages.evening import Standing


def ranked(rows: Iterable[Standing]) -> list[Standing]:
    """A game sat out counts as the person's average game, so that it costs no place."""
    scored = [replace(row, score=round(_made_up(row, row.points), 1)) for row in rows]
    scored.sort(key=_merit, reverse=True)
    merits = [_merit(row) for row in scored]
    return [replace(row, place=1 + merits.index(_merit(row))) for row in scored]


def _merit(row: Standing) -> tuple[float, float]:
    return row.score, _made_up(row, row.wins)


def _made_up(row: Standing, total: int) -> float:
    return total * (row.games + row.sat_out) / row.games
