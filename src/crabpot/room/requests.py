"""Asking for a bot's seat, or to be oneself on another device. Nobody decides their own request."""

from collections.abc import Container
from random import Random

from msgspec.structs import replace

from crabpot.messages.commands import Recover, TakeOver
from crabpot.messages.refusing import Refuse
from crabpot.messages.view import SeatRequest
from crabpot.room import host, leaving, seating
from crabpot.room.entries import Merged
from crabpot.room.person import Person
from crabpot.room.state import RoomState
from crabpot.rules.seats import TEAM_OF

MAX_DEVICES = 100


def asked_for(state: RoomState, asker: Person) -> Person | None:
    """None if they ask for nothing, or for what cannot be had."""
    if not asker.asks:
        return None
    kind, who = asker.asks
    holder = state.people.get(who) if isinstance(who, int) else state.at(1).get(who)
    if not holder or holder.id == asker.id or holder.at_door:
        return None
    if kind == "take_over":
        return holder if holder.level and state.is_playing(holder) and not asker.seat else None
    return None if holder.level or len(holder.devices + asker.devices) > MAX_DEVICES else holder


def request_of(state: RoomState, asker: Person, present: Container[int]) -> SeatRequest | None:
    """A request is out of sight while its asker is away."""
    if not (asker.asks and asker.id in present and (holder := asked_for(state, asker))):
        return None
    # A bot's seat comes with a partner, who has the say. A person who is here speaks for themself.
    partners = state.team(holder.table, TEAM_OF[holder.seat]) if holder.seat else []
    nearest = [each.id for each in partners] if holder.level else [holder.id]
    deciders = [id for id in nearest if id in present]
    if not deciders and asker.id == state.house.host:
        others = (each for each in state.people.values() if each.id != asker.id)
        deciders = [each.id for each in others if each.id in present and each.kind == "human"]
    elif not deciders and state.house.host and state.house.host in present:
        deciders = [state.house.host]
    return SeatRequest(
        player=asker.id,
        kind=asker.asks[0],
        as_player=holder.id,
        seat=holder.seat,
        deciders=[id for id in deciders if not state.people[id].at_door],
    )


def ask(state: RoomState, sender: Person, command: TakeOver | Recover, table: int) -> None:
    holder = state.at(table).get(command.seat) if command.seat else None
    if isinstance(command, Recover) and command.player is not None:
        holder = seating.find(state, command.player)
    asks = "take_over" if isinstance(command, TakeOver) else "recover", holder.id if holder else 0
    if sender.at_door and asks != sender.asks:
        raise Refuse("locked", "at the door, one asks only to be the person whose name one gave")
    if not asked_for(state, replace(sender, asks=asks)):
        raise Refuse("bad_seat", "take_over needs a bot's seat, and recover another person")
    state.set_person(sender, asks=asks)


def answer(
    state: RoomState, present: Container[int], sender: Person, player: int, yes: bool, rng: Random
) -> None:
    asker = seating.find(state, player)
    if not (request := request_of(state, asker, present)):
        raise Refuse("no_player", "that player is not asking for anything")
    withdrawn = sender == asker and not yes
    if sender.id not in request.deciders and not withdrawn:
        raise Refuse("not_yours")
    holder = state.people[request.as_player]
    if not yes:
        state.set_person(asker, asks=None)
        if not withdrawn:
            state.notify(asker, "denied")
    elif holder.level and holder.seat:
        seating.take(state, asker, holder.table, holder.seat)
        state.set_person(asker, asks=None)
    else:
        _merge(state, asker, holder, rng)


def drop_void(state: RoomState, rng: Random) -> None:
    """Somebody at the door with nothing to ask for has no business there."""
    for person in list(state.people.values()):
        if person.at_door and not asked_for(state, person):
            leaving.remove(state, person, "locked", rng)
        elif person.asks and not asked_for(state, person):
            state.set_person(person, asks=None)


def _merge(state: RoomState, asker: Person, holder: Person, rng: Random) -> None:
    state.write(Merged(asker.id, holder.id))
    host.replace(state, asker.id, holder.id)
    state.notify(holder, "new_device")
    if holder.seat:
        seating.fill_in_for(state, asker, rng)
    else:
        queued = not asker.seat and (holder.queued or asker.queued)
        state.set_person(holder, table=asker.table, seat=asker.seat, queued=queued)
