"""Who sits where at one table."""

from collections.abc import Collection, Iterable
from random import Random

from crabpot.messages.commands import AVATARS, BOT_NAMES, AddBot, Sit
from crabpot.messages.names import own_name
from crabpot.messages.refusing import Refuse
from crabpot.messages.settings import Level
from crabpot.room.chairs import chairs, fault_once_filled
from crabpot.room.entries import PersonGone
from crabpot.room.person import Person
from crabpot.room.state import RoomState
from crabpot.rules.seats import MAX_PLAYERS, PAIRED_SEATS, TEAM_OF, Seat, missing_seats


def find(state: RoomState, player: int) -> Person:
    if player not in state.people:
        raise Refuse("no_player", f"there is no player {player} in this room")
    return state.people[player]


def newcomer(state: RoomState, name: str, avatar: int | None, rng: Random) -> Person:
    """Not yet in the room."""
    people = state.people.values()
    name = own_name(name, (person.name for person in people))
    if avatar is None:
        avatar = _free_avatar(people, rng)
    return Person(id=state.next_id, name=name, avatar=avatar)


def take(state: RoomState, person: Person, table: int, seat: Seat) -> None:
    if holder := state.at(table).get(seat):
        unseat(state, holder)
    state.set_person(person, table=table, seat=seat, queued=False)


def unseat(state: RoomState, person: Person) -> None:
    if person.level:
        state.write(PersonGone(person.id))
    else:
        state.set_person(person, table=1, seat=None, queued=True)


def seat_somewhere(state: RoomState, person: Person, table: int, gaps_first: bool) -> None:
    """In the first free seat, if there is one. A tenth player pairs up with a team's third."""
    seated = state.at(table)
    if len(seated) == MAX_PLAYERS - 1 and (third := _third(state, table)):
        take(state, third, table, next(seat for seat in PAIRED_SEATS if seat not in seated))
    gaps = missing_seats(state.at(table)) if gaps_first else []
    if seat := next(iter(gaps), None) or chairs(frozenset(state.at(table))).free:
        take(state, person, table, seat)


def close_ranks(state: RoomState, table: int, spare_bots: bool = False) -> None:
    """A team's third fills a gap beside somebody, rather than a bot making three against two.

    To `spare_bots`, people with no partner pair up, and the last of them makes a team of three.
    """
    gaps = _gaps(state, table)
    if gaps and (third := _third(state, table)) and third.seat:
        own = TEAM_OF[third.seat]
        take(state, third, table, min(gaps, key=lambda seat: TEAM_OF[seat] != own))
    if not spare_bots or len(state.at(table)) < 4:
        return
    while len(gaps := _gaps(state, table)) > 1:
        take(state, state.team(table, TEAM_OF[gaps[-1]])[0], table, gaps[0])
    if trio := chairs(frozenset(state.at(table))).trio:
        take(state, state.at(table)[trio.mover], table, trio.to)


def spares_bots(state: RoomState) -> bool:
    """A bot has no real face, and several tables have people enough."""
    return state.settings.faces or len(state.seated) > 1


def fill_in_for(state: RoomState, person: Person, rng: Random) -> None:
    """For somebody who has just given up the seat that `person` still names."""
    if person.seat and state.sheets:
        seat_bot(state, person.table, person.seat, None, rng)
    elif person.seat:
        close_ranks(state, person.table, spares_bots(state))


def seat_bot(state: RoomState, table: int, seat: Seat, level: Level | None, rng: Random) -> None:
    """With no `level`, a filler. For a new game that is one that has played here, if any has."""
    taken = {person.name for person in state.people.values()}
    rested = [bot for bot in state.benched.values() if bot.name not in taken]
    if not level and rested and not state.sheets:
        bot = min(rested, key=lambda each: each.seat != seat)
    else:
        taken |= {each.name for each in rested}
        unused = [name for name in BOT_NAMES if name not in taken]
        bot = newcomer(state, rng.choice(unused or BOT_NAMES), None, rng)
    kind = "bot" if level else "filler"
    state.set_person(bot, table=table, seat=seat, kind=kind, level=level or state.settings.bots)


def add_bot(state: RoomState, command: AddBot, rng: Random) -> None:
    seated = _table(state, command.table)
    if not (seat := command.seat or chairs(frozenset(seated)).free):
        raise Refuse("full", "every seat is taken")
    if seat in seated:
        raise Refuse("seat_taken")
    _check({*seated, seat})
    seat_bot(state, command.table, seat, command.level or state.settings.bots, rng)


def set_level(state: RoomState, level: Level, player: int | None) -> None:
    chosen = list(state.people.values()) if player is None else [find(state, player)]
    if player is not None and not chosen[0].level:
        raise Refuse("no_player", "only the table's own bots have a level")
    for bot in [person for person in chosen if person.level]:
        state.set_person(bot, level=level)


def sit(state: RoomState, sender: Person, command: Sit) -> None:
    person, seat = sender if command.player is None else find(state, command.player), command.seat
    table = command.table or person.table
    seated = _table(state, table)
    holder = seated.get(seat) if seat else None
    moves_table = bool(person.seat) and table != person.table
    if sender.id != state.controls.host and (person != sender or moves_table):
        raise Refuse("not_host")
    if holder == person:
        return
    if holder and sender.id != state.controls.host:
        raise Refuse("seat_taken")
    if person.at_door or (person.gone and seat):
        raise Refuse("no_player", "that person is not here")
    if seat and not holder:
        _check([seat, *(other for other in seated if seated[other] != person)])
    if seat and moves_table and not holder:
        state.set_controls(split_by_hand=True)
    for mover, to, place in [(holder, person.table, person.seat), (person, table, seat)]:
        if mover and mover.level and not place:
            unseat(state, mover)
        elif mover:
            state.set_person(mover, table=to if place else 1, seat=place, queued=False)


def tell_crabs_apart(state: RoomState, rng: Random) -> None:
    """No two at a table look alike. A bot gives way to a person, and a latecomer to anybody."""
    for table in list(state.seated):
        worn: set[int] = set()
        for person in sorted(state.at(table).values(), key=lambda it: (bool(it.level), it.id)):
            if person.avatar in worn:
                state.set_person(person, avatar=_free_avatar(state.at(table).values(), rng))
            worn.add(person.avatar)


def _table(state: RoomState, table: int) -> dict[Seat, Person]:
    if table > max(state.seated, default=1):
        raise Refuse("bad_seat", f"there is no table {table}")
    return state.at(table)


def _third(state: RoomState, table: int) -> Person | None:
    return next((each for seat, each in state.at(table).items() if seat not in PAIRED_SEATS), None)


def _gaps(state: RoomState, table: int) -> list[Seat]:
    """The empty seats beside somebody."""
    return [seat for seat in missing_seats(state.at(table)) if state.team(table, TEAM_OF[seat])]


def _free_avatar(others: Iterable[Person], rng: Random) -> int:
    worn = {person.avatar for person in others}
    return rng.choice([each for each in range(AVATARS) if each not in worn] or range(AVATARS))


def _check(seats: Collection[Seat]) -> None:
    if fault := fault_once_filled(seats):
        raise Refuse("bad_teams", fault)
