"""Who hosts. Somebody who is here always can, and the true host has the role back on returning."""

from crabpot.messages.refusing import Refuse
from crabpot.room.person import Person
from crabpot.room.presence import Presence
from crabpot.room.state import RoomState

STAND_IN_AFTER_MS = 15_000
# A table that has lost its Wi-Fi gets this long to come back, before a stranger can end its game.
OUTSIDER_STANDS_IN_AFTER_MS = 60_000
# The calendar's clock can jump, as when a laptop sleeps, so it is read again this often.
_LOOK_AT_CALENDAR_MS = 60_000


def hand_to(state: RoomState, presence: Presence, person: Person, by: bytes) -> None:
    """A stand-in can only pass the loan on.

    Nor can a device that was added later give the role away for good, since a stand-in may have
    let it in. It lends the role, until an earlier device is back.
    """
    if person.id not in presence.people or person.kind != "human" or person.at_door:
        raise Refuse("no_player", "only a person who is here can host")
    host = state.people[state.controls.host or 0]
    earlier = host.devices.index(by)
    vouched = set(host.devices[:earlier]).isdisjoint(presence.devices.values())
    if earlier and vouched and not state.controls.absent_host and person != host:
        state.set_controls(absent_host=host.id, returns_to=earlier)
    _give(state, person.id, state.controls.absent_host)


def replace(state: RoomState, gone: int, by: int | None) -> None:
    controls = state.controls
    host = by if controls.host == gone else controls.host
    absent = by if controls.absent_host == gone else controls.absent_host
    _give(state, host, absent)


def review(state: RoomState, presence: Presence) -> int | None:
    """Returns when to look again."""
    controls, owner = state.controls, state.people.get(state.controls.absent_host or 0)
    if owner and set(owner.devices[: controls.returns_to]) & set(presence.devices.values()):
        _give(state, owner.id, None)
    host = state.people.get(state.controls.host or 0)
    here = [state.people[id] for id in presence.people if id != state.controls.host]
    due = {
        person: max(presence.since[person.id], presence.since[(host or person).id]) + wait_ms
        for person in here
        if (wait_ms := _wait_ms(state, presence, host, person)) is not None
    }
    if not due:
        return None
    early_ms = int(1000 * ((state.settings.starts_at or 0) - presence.wall()))
    begun = controls.absent_host or any(map(state.is_playing, due))
    if early_ms > 0 and not begun and len(state.people) + len(state.voided) > 1:
        return presence.now + min(early_ms, _LOOK_AT_CALENDAR_MS)
    ready = [person for person, at in due.items() if at <= presence.now]
    if not ready:
        return min(due.values())
    chosen = min(ready, key=lambda each: (each.kind == "program", not each.seat, each.id))
    on_loan = host.id if host and host.kind == "human" else None
    _give(state, chosen.id, state.controls.absent_host or on_loan)
    state.set_person(chosen, at_door=False, queued=chosen.queued or chosen.at_door)
    return review(state, presence)  # a program only stands in until a person can


def _give(state: RoomState, host: int | None, on_loan_from: int | None) -> None:
    if on_loan_from in (None, host):
        state.set_controls(host=host, absent_host=None, returns_to=None)
    else:
        state.set_controls(host=host, absent_host=on_loan_from)


def _wait_ms(
    state: RoomState, presence: Presence, host: Person | None, person: Person
) -> int | None:
    """How long `person` waits for the role, or None if they are not to have it."""
    contested = any(not each.level and state.is_playing(each) for each in state.people.values())
    outsider = person.at_door or (contested and not person.seat)
    # A program cannot be relied on to start a game, so it hosts only until a person comes.
    vacant = not host or (host.kind == "program" and person.kind == "human")
    if not host or vacant or host.id not in presence.people:
        return OUTSIDER_STANDS_IN_AFTER_MS if outsider else 0 if vacant else STAND_IN_AFTER_MS
    outsider_stands_in = state.controls.absent_host and contested and not host.seat
    return 0 if outsider_stands_in and person.seat and person.kind == "human" else None
