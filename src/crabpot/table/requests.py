"""Whether a request for a seat can be granted, and by whom."""

from collections.abc import Container

from crabpot.messages.view import SeatRequest
from crabpot.rules.seats import TEAM_OF, Seat
from crabpot.table.state.entries import Person
from crabpot.table.state.room import Room


def request_of(room: Room, asker: Person, present: Container[int]) -> SeatRequest | None:
    """None if they ask for nothing, or for what cannot be had, or are not here to have it."""
    if not asker.asks or asker.id not in present or (asker.seat and room.huddle):
        return None
    kind, seat = asker.asks
    holder = room.seated.get(seat)
    if not holder or holder == asker or bool(holder.level) != (kind == "take_over"):
        return None
    if kind == "take_over":
        deciders = _for_a_bots_seat(room, seat, present)
    else:
        deciders = _for_a_persons_seat(room, asker, holder, present)
    if deciders is None:
        return None
    return SeatRequest(
        player=asker.id, as_player=holder.id, seat=seat, kind=kind, deciders=deciders
    )


def _for_a_bots_seat(room: Room, seat: Seat, present: Container[int]) -> list[int] | None:
    """It comes with a partner, who has the say if they are here."""
    if not room.under_way:
        return None
    return [each.id for each in room.team(TEAM_OF[seat]) if each.id in present] or _host(room)


def _for_a_persons_seat(
    room: Room, asker: Person, holder: Person, present: Container[int]
) -> list[int] | None:
    alone = all(each.level or each in (asker, holder) for each in room.seated.values())
    if holder.id in present:
        return [holder.id] if alone and not asker.seat else None
    # Somebody alone with bots has nobody to vouch for their new device.
    return [asker.id] if alone and room.house.host not in present else _host(room)


def _host(room: Room) -> list[int]:
    return [] if room.house.host is None else [room.house.host]
