"""With more people than seats, they take turns."""

from crabpot.room import seating
from crabpot.room.state import RoomState
from crabpot.rules.seats import MAX_PLAYERS


def turns(state: RoomState) -> dict[int, int]:
    """Each person's next game to be started, from 1. Empty while there are seats for all."""
    if state.sheets:
        rota = state.rota_after_game()
    else:
        rota = sorted(state.evening.rota, key=lambda id: not state.people[id].seat)
    wanting, seats = _wanting(state, rota), _seats(state)
    if len(wanting) <= seats or not state.settings.rotation:
        return {}
    return {id: 1 + place // seats for place, id in enumerate(wanting)}


def rotate(state: RoomState) -> None:
    """Those at the back of the rota stand up for those at its front. Bots go first."""
    rota, players = state.evening.rota, state.players()
    front = _wanting(state, rota)[: _seats(state)]
    coming = sum(not state.people[id].seat for id in front)
    spare = [person for person in players if person.id not in front]
    spare.sort(key=lambda each: (not each.gone, not each.level, -rota.index(each.id)))
    for person in spare[: max(0, len(players) + coming - _seats(state))]:
        seating.unseat(state, person)


def _wanting(state: RoomState, rota: list[int]) -> list[int]:
    """Somebody who has long been away is passed over, and keeps their place."""
    return [id for id in rota if state.people[id].needs_a_seat]


def _seats(state: RoomState) -> int:
    return MAX_PLAYERS * state.settings.tables
