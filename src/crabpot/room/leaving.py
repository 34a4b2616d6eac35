"""Going for good. Only the person themself, or a kick, ends a token."""

from random import Random

from msgspec.structs import replace

from crabpot.messages.announcements import ClosingReason
from crabpot.messages.refusing import Refuse
from crabpot.room import host, screens, seating
from crabpot.room.entries import PersonGone, PersonSet
from crabpot.room.person import Person
from crabpot.room.presence import Presence
from crabpot.room.state import RoomState


def leave(state: RoomState, presence: Presence, person: Person, device: bytes, rng: Random) -> None:
    """A device that was added later cannot shut an earlier one out, even by leaving."""
    earlier = person.devices[: person.devices.index(device)]
    if not earlier:
        remove(state, person, "left", rng)
        return
    state.write(PersonSet(replace(person, devices=earlier), "left"))
    if not any(each in earlier for each in presence.devices.values()):
        state.set_person(person, seat=None, table=1, queued=False, asks=None, gone=True)
        seating.fill_in_for(state, person, rng)


def forget_devices(state: RoomState, person: Person, device: bytes) -> None:
    state.set_person(person, devices=person.devices[: person.devices.index(device) + 1])


def kick(state: RoomState, presence: Presence, sender: Person, person: Person, rng: Random) -> None:
    if person == sender:
        raise Refuse("no_player", "a host who wants to go sends leave")
    if state.controls.absent_host:
        away = not (person.level or person.id in presence.people)
        if person.id == state.controls.absent_host or (away and not sender.seat):
            raise Refuse("not_host", "somebody who only stands in for the host cannot remove them")
    screens.remove_those_of(state, person)
    remove(state, person, "kicked", rng)


def remove(state: RoomState, person: Person, why: ClosingReason, rng: Random) -> None:
    state.write(PersonGone(person.id, why))
    host.replace(state, person.id, None)
    if all(each.level or each.at_door for each in state.people.values()):
        state.set_controls(locked=False)
    seating.fill_in_for(state, person, rng)
