"""Which seats a lobby can offer, given those that are taken."""

from collections.abc import Collection
from functools import lru_cache

from crabpot.messages.view import Chairs, Trio
from crabpot.rules.seats import (
    PAIRED_SEATS,
    SEATS,
    TEAM_OF,
    TEAMS,
    Seat,
    missing_seats,
    seating_fault,
    teams_of,
)


def fault_once_filled(taken: Collection[Seat]) -> str | None:
    """Why these seats would be no table even with bots in the gaps."""
    return seating_fault({*taken, *missing_seats(taken)})


def fits(seat: Seat, taken: Collection[Seat]) -> bool:
    return seat not in taken and not fault_once_filled({*taken, seat})


@lru_cache(256)
def chairs(taken: frozenset[Seat]) -> Chairs:
    missing = missing_seats(taken)
    teams = teams_of([*taken, *missing])
    teams += [team for team in TEAMS if team not in teams and _has_room_for(team, taken)][:1]
    drawn = [seat for seat in SEATS if seat in PAIRED_SEATS or seat in taken]
    thirds = {seat: _thirds(taken - {seat}, taken) for seat in sorted(taken)}
    alone = [seat for seat in thirds if TEAM_OF[seat] in teams_of(missing) and thirds[seat]]
    odd = len(missing) == 1 and len(teams_of(taken)) > 2 and alone
    return Chairs(
        rows=[[seat for seat in drawn if TEAM_OF[seat] == team] for team in sorted(teams)],
        missing=missing,
        free=next((seat for seat in PAIRED_SEATS if fits(seat, taken)), None),
        thirds={"watcher": _thirds(taken, taken), **thirds},  # type: ignore[dict-item]
        trio=Trio(alone[0], thirds[alone[0]][0]) if odd else None,
    )


def _has_room_for(team: str, taken: Collection[Seat]) -> bool:
    return any(fits(seat, taken) for seat in PAIRED_SEATS if TEAM_OF[seat] == team)


def _thirds(others: frozenset[Seat], taken: frozenset[Seat]) -> list[Seat]:
    """Only a full pair is offered a third chair."""
    short = teams_of(missing_seats(others))
    full = [team for team in teams_of(others) if team not in short]
    return [
        seat
        for seat in SEATS
        if TEAM_OF[seat] in full
        and seat not in taken
        and fits(seat, others)
        and seat not in PAIRED_SEATS
    ]
