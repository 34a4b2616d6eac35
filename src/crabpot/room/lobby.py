"""Between games: a seat for everybody who wants one, at as many tables as that takes."""

from math import ceil

from crabpot.room import seating
from crabpot.room.person import Person
from crabpot.room.state import RoomState
from crabpot.rules.seats import MAX_PLAYERS


def arrange(state: RoomState, gaps_first: bool = False) -> None:
    for person in state.players():
        if person.gone:
            stand_up(state, person)
    wanting = [id for id in state.evening.rota if state.people[id].needs_a_seat]
    tables = min(state.settings.tables, ceil(len(wanting) / MAX_PLAYERS) or 1)
    if tables != max(state.seated, default=1):
        state.set_controls(split_by_hand=False)
        for person in state.players():
            if person.level or person.table > tables:
                seating.unseat(state, person)
    for id in wanting:
        if not state.people[id].seat:
            _seat(state, state.people[id], tables, gaps_first)
    if tables > 1 and not state.controls.split_by_hand:
        _even_out(state, tables)


def stand_up(state: RoomState, person: Person) -> None:
    seating.unseat(state, person)
    seating.close_ranks(state, person.table, seating.spares_bots(state))


def _seat(state: RoomState, person: Person, tables: int, gaps_first: bool) -> None:
    table = min(range(1, tables + 1), key=lambda each: len(state.at(each)))
    seating.seat_somewhere(state, person, table, gaps_first or tables > 1)
    if state.people[person.id].seat and (tables > 1 or state.settings.faces):
        seating.close_ranks(state, table, spare_bots=True)


def _even_out(state: RoomState, tables: int) -> None:
    """The latest to have come move, until no table has two people more than another."""
    while True:
        people = {
            table: [each for each in state.at(table).values() if not each.level]
            for table in range(1, tables + 1)
        }
        smallest, *_, largest = sorted(people, key=lambda table: len(people[table]))
        if len(people[largest]) - len(people[smallest]) <= 1:
            return
        if len(state.at(smallest)) == MAX_PLAYERS:
            seating.unseat(state, next(each for each in state.at(smallest).values() if each.level))
        seating.seat_somewhere(state, people[largest][-1], smallest, gaps_first=True)
        for table in (largest, smallest):
            seating.close_ranks(state, table, spare_bots=True)
