"""Letting a socket in: as somebody new, as a screen, or back as what it was."""

from contextlib import suppress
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
# Past this many, passers-by who have no points are forgotten.
MAX_UNLISTED = 200


def admit(state: RoomState, presence: Presence, command: Join, rng: Random) -> str:
    """Returns the token that the socket has joined with."""
    if (token := command.token) is None:
        token = tokens.new_token(state.code, command.key, rng)
    if tokens.is_known(state, token):
        _list_again(state, presence, tokens.bearer(state, token))
    elif command.token is not None:
        cause = state.voided.get(tokens.hashed(token), UNSET)
        raise Refuse("bad_token", "nobody in this room has that token; join with a name", cause)
    else:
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
    away = (each for each in state.people.values() if each.id not in presence.people)
    namesakes = (each for each in away if names.look_alike(name, each.name))
    namesake = next((each for each in namesakes if not (each.level or each.at_door)), None)
    _list_again(state, presence, namesake)
    try:
        if state.controls.locked:
            raise Refuse("locked", "the host has locked this room")
        _make_room(state, presence, keep=namesake.id if namesake else None)
    except Refuse:
        if not namesake:
            raise
        at_door = [each for each in state.people.values() if each.at_door]
        for caller in _giving_way(state, presence, at_door):
            leaving.remove(state, caller, "left", rng)
        state.set_person(person, devices=(device,), at_door=True, asks=("recover", namesake.id))
    else:
        kind = "program" if command.bot else "human"
        state.set_person(person, devices=(device,), kind=kind, queued=True, novice=command.novice)
    _forget_passers_by(state, rng)


def _list_again(state: RoomState, presence: Presence, person: Person | None) -> None:
    """The room's own people get in even if nobody can give way."""
    if person and person.unlisted:
        with suppress(Refuse):
            _make_room(state, presence)
        state.set_person(person, unlisted=False)


def _make_room(state: RoomState, presence: Presence, keep: int | None = None) -> None:
    for person in _giving_way(state, presence, state.inside(), keep):
        state.set_person(person, unlisted=True, gone=True, asks=None)


def _forget_passers_by(state: RoomState, rng: Random) -> None:
    unlisted = [each for each in state.people.values() if each.unlisted]
    unlisted.sort(key=lambda each: (not _has_points(state, each), each.id))
    for person in unlisted[MAX_UNLISTED:]:
        leaving.remove(state, person, "left", rng)


def _has_points(state: RoomState, person: Person) -> bool:
    row = state.evening.audience.get(person.id)
    return bool(person.wins or (row and row.points))


def _giving_way(
    state: RoomState, presence: Presence, among: list[Person], keep: int | None = None
) -> list[Person]:
    """As many as leave a place for one more, and the long gone first.

    Among equals it is the latest, so that passers-by push out each other.
    """
    needed = len(among) + 1 - MAX_PEOPLE
    if needed <= 0:
        return []
    match = state.evening.match
    scorers = [id for game in match.results for id in game] if match and not match.is_over else []
    asked_for = [each.asks[1] for each in state.people.values() if each.asks]
    kept = {keep, state.controls.host, state.true_host, *presence.people, *scorers, *asked_for}
    spare = [each for each in among if not (each.seat or each.id in kept)]
    if len(spare) < needed:
        raise Refuse("full", f"a room holds at most {MAX_PEOPLE} people")
    # Ana goes last while "Ana 2" is here, who may be about to ask to be her.
    stems = {it.name.rpartition(" ")[0].casefold() for it in among if it.id in presence.people}
    spare.sort(key=lambda each: (each.name.casefold() in stems, not each.gone, -each.id))
    return spare[:needed]
