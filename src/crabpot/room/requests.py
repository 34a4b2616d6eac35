"""Asking for a bot's seat, or to be oneself on another device. Nobody decides their own request."""

from random import Random

from msgspec.structs import replace

from crabpot.messages.commands import Recover, TakeOver
from crabpot.messages.refusing import Refuse
from crabpot.messages.view import SeatRequest
from crabpot.room import host, leaving, seating
from crabpot.room.entries import Merged
from crabpot.room.person import Person
from crabpot.room.presence import Presence
from crabpot.room.state import RoomState
from crabpot.rules.seats import TEAM_OF

MAX_DEVICES = 100
# A tab that was left open at the office answers nothing, so then others may.
ANSWER_WITHIN_MS = 60_000


def asked_for(state: RoomState, asker: Person) -> Person | None:
    """None if they ask for nothing, or for what cannot be had."""
    if not asker.asks:
        return None
    kind, who = asker.asks
    holder = state.people.get(who) if isinstance(who, int) else state.at(1).get(who)
    if not holder or holder.id == asker.id or holder.at_door or holder.unlisted:
        return None
    if kind == "take_over":
        return holder if holder.level and state.is_playing(holder) and not asker.seat else None
    return None if holder.level or len(holder.devices + asker.devices) > MAX_DEVICES else holder


def request_of(state: RoomState, presence: Presence, asker: Person) -> SeatRequest | None:
    """A request is out of sight while its asker is away."""
    present = presence.people
    if not (asker.asks and asker.id in present and (holder := asked_for(state, asker))):
        return None
    deciders = [id for id in _concerned(state, holder) if id in present]
    if not deciders or asker.id in presence.unanswered:
        if state.controls.host in (asker.id, *deciders):
            others = [id for id, each in state.people.items() if each.kind == "human"]
        else:
            others = [state.controls.host or 0]
        deciders[:0] = [id for id in others if id in present and id not in (asker.id, *deciders)]
    return SeatRequest(
        player=asker.id,
        kind=asker.asks[0],
        as_player=holder.id,
        seat=holder.seat,
        deciders=[id for id in deciders if not state.people[id].at_door],
    )


def unvouched(state: RoomState, presence: Presence) -> dict[Person, Person]:
    """Who asks to be whom, with nobody to answer but perhaps an old device that has not."""
    found = filter(None, (request_of(state, presence, each) for each in state.people.values()))
    return {
        state.people[each.player]: state.people[each.as_player]
        for each in found
        if each.kind == "recover"
        if not each.deciders
        or (each.deciders == [each.as_player] and each.player in presence.unanswered)
    }


def review(state: RoomState, presence: Presence) -> int | None:
    """Finds those that nobody is there to answer, and returns when to look again."""
    before, presence.asked_at, due = presence.asked_at, {}, {}
    for asker in state.people.values():
        if asker.id in presence.people and (holder := asked_for(state, asker)):
            request = asker.id, holder.id
            asked_at = presence.asked_at[request] = before.get(request, presence.now)
            acts = (presence.acted_at.get(id, asked_at) for id in _concerned(state, holder))
            due[asker.id] = max(asked_at, *acts) + ANSWER_WITHIN_MS
    presence.unanswered = {id for id, at in due.items() if at <= presence.now}
    return min((at for at in due.values() if at > presence.now), default=None)


def ask(
    state: RoomState, sender: Person, command: TakeOver | Recover, device: bytes, table: int
) -> None:
    if isinstance(command, Recover) and device != sender.devices[0]:
        # Or whoever was let in as the host could put the host's devices behind their own.
        raise Refuse("not_yours", "only a person's first device may ask to be somebody else")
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
    state: RoomState, presence: Presence, sender: Person, player: int, yes: bool, rng: Random
) -> None:
    asker = seating.find(state, player)
    if not (request := request_of(state, presence, asker)):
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
        merge(state, asker, holder, rng)


def drop_void(state: RoomState, rng: Random) -> None:
    """Somebody at the door who has gone, or has nothing to ask for, has no business there."""
    for person in list(state.people.values()):
        if person.at_door and (person.gone or not asked_for(state, person)):
            leaving.remove(state, person, "locked", rng)
        elif person.asks and not asked_for(state, person):
            state.set_person(person, asks=None)


def _concerned(state: RoomState, holder: Person) -> list[int]:
    """A bot's seat comes with a partner, who has the say. A person speaks for themself."""
    if holder.level and holder.seat:
        return [each.id for each in state.team(holder.table, TEAM_OF[holder.seat])]
    return [holder.id]


def merge(state: RoomState, asker: Person, holder: Person, rng: Random) -> None:
    state.write(Merged(asker.id, holder.id))
    host.replace(state, asker.id, holder.id)
    state.notify(holder, "new_device")
    if holder.seat:
        seating.fill_in_for(state, asker, rng)
    else:
        queued = not asker.seat and (holder.queued or asker.queued)
        state.set_person(holder, table=asker.table, seat=asker.seat, queued=queued)
