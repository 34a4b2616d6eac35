"""Letting a socket in: as somebody new, as a screen, or back as what it was."""

from random import Random

from msgspec import UNSET

from crabpot.messages import names
from crabpot.messages.commands import Join
from crabpot.messages.refusing import Refuse
from crabpot.room import leaving, screens, seating, tokens
from crabpot.room.change_limit import check_history
from crabpot.room.person import Person
from crabpot.room.presence import Presence
from crabpot.room.state import RoomState

MAX_PEOPLE = 40


def admit(state: RoomState, presence: Presence, command: Join, rng: Random) -> str:
    """Returns the token that the socket has joined with."""
    if command.token is not None:
        if not tokens.is_known(state, command.token):
            cause = state.voided.get(tokens.hashed(command.token), UNSET)
            raise Refuse("bad_token", "nobody in this room has that token; join with a name", cause)
        return command.token
    token = tokens.new_token(state.code, command.key, rng)
    if not tokens.is_known(state, token):
        check_history(state)
        if command.screen:
            sponsor = tokens.bearer(state, command.sponsor) if command.sponsor else None
            screens.add(state, presence, tokens.hashed(token), sponsor)
        else:
            _add_person(state, presence, command, tokens.hashed(token), rng)
    return token


def _add_person(
    state: RoomState, presence: Presence, command: Join, device: bytes, rng: Random
) -> None:
    """A room that has no place for anybody new still lets its own people ask to come back."""
    name = command.name or ""
    person = seating.newcomer(state, name, command.avatar, rng)
    inside = [each for each in state.people.values() if not (each.level or each.at_door)]
    away = (each for each in inside if each.id not in presence.people)
    namesake = next((each for each in away if names.look_alike(name, each.name)), None)
    if namesake and (state.controls.locked or len(inside) >= MAX_PEOPLE):
        _make_room(state, presence, [each for each in state.people.values() if each.at_door], rng)
        state.set_person(person, devices=(device,), at_door=True, asks=("recover", namesake.id))
        return
    if state.controls.locked:
        raise Refuse("locked", "the host has locked this room")
    _make_room(state, presence, inside, rng)
    kind = "program" if command.bot else "human"
    state.set_person(person, devices=(device,), kind=kind, queued=True, novice=command.novice)


def _make_room(state: RoomState, presence: Presence, among: list[Person], rng: Random) -> None:
    """Somebody with nothing to lose gives way, and the long gone first.

    Among equals it is the latest, so that passers-by push out each other.
    """
    if len(among) < MAX_PEOPLE:
        return
    match = state.evening.match
    scorers = [id for game in match.results for id in game] if match and not match.is_over else []
    kept = {state.controls.host, state.controls.absent_host, *presence.people, *scorers}
    for person in sorted(among, key=lambda each: (not each.gone, -each.id)):
        if not (person.seat or person.id in kept):
            leaving.remove(state, person, "left", rng)
            return
    raise Refuse("full", f"a room holds at most {MAX_PEOPLE} people")
