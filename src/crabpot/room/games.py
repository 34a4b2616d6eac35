"""From the lobby into a game at each table, and back."""

from random import Random

from crabpot.messages.commands import Start
from crabpot.messages.signals import GESTURES
from crabpot.room import lobby, partners, requests, rotation, seating
from crabpot.room.entries import Cleared, SatOut
from crabpot.room.presence import Presence
from crabpot.room.state import RoomState
from crabpot.rules.record import Record
from crabpot.rules.seats import missing_seats, teams_of
from crabpot.table.entries import Huddled, SignalsSet
from crabpot.table.huddle import draw_favourites


def start(state: RoomState, presence: Presence, command: Start, rng: Random) -> None:
    rematch = bool(state.sheets) and not state.is_practice
    if state.sheets:
        back_to_lobby(state, rng)
    for person in state.players():
        if person.asks:  # to be somebody else here, so they would be dealt in twice
            lobby.stand_up(state, person)
    lobby.arrange(state, gaps_first=True)
    _seat_lone_stand_in(state, presence)
    tables = sorted(state.seated) or [1]
    for table in tables:
        if seating.spares_bots(state):
            seating.close_ranks(state, table, spare_bots=True)
        for seat in missing_seats(state.at(table)):
            seating.seat_bot(state, table, seat, None, rng)
    if rematch and state.settings.new_partners and len(tables) == 1:
        partners.change_partners(state, rng)
    for table in tables:
        _huddle(state, table, command, rng)
    waiting = [each.id for each in state.people.values() if each.wants_to_play and not each.seat]
    if waiting:
        state.write(SatOut(waiting))


def back_to_lobby(state: RoomState, rng: Random) -> None:
    finished = bool(state.finished())
    state.write(Cleared())
    state.set_controls(paused=False)
    requests.drop_void(state, rng)
    for person in list(state.people.values()):
        if person.kind == "filler":
            seating.unseat(state, person)
        else:
            unread = tuple(each for each in person.unread if each == "new_device")
            state.set_person(person, minded=False, unread=unread)
    for table in list(state.seated):
        seating.close_ranks(state, table, seating.spares_bots(state))
    if finished and state.settings.rotation:
        rotation.rotate(state)
    lobby.arrange(state, gaps_first=True)
    mixed = state.settings.games > 1 or state.settings.new_partners
    if finished and mixed and len(state.seated) > 1:
        partners.mix_tables(state, rng)
    state.write_snapshot()


def finish(state: RoomState, table: int) -> Record:
    """Credits the winners, and returns the game's record with its players' names."""
    sheet = state.sheets[table]
    play, players = sheet.table.dealt, sorted(sheet.players.items())
    play.record.names = {seat: person.name for seat, person in players}
    play.record.avatars = {seat: person.avatar for seat, person in players}
    play.record.bots = [seat for seat, person in players if person.level]
    for seat, person in state.at(table).items():
        won = seat[0] == play.game.winner
        state.set_person(person, wins=person.wins + won, novice=False)
    return play.record


def _seat_lone_stand_in(state: RoomState, presence: Presence) -> None:
    """Nobody is there to confirm them, and the game would wait for their dead device for good."""
    for asker, holder in requests.unvouched(state, presence).items():
        if asker.id == state.controls.host and asker.queued and holder.id not in presence.people:
            if holder.seat:
                seating.take(state, asker, holder.table, holder.seat)
            else:
                seating.seat_somewhere(state, asker, 1, gaps_first=True)


def _huddle(state: RoomState, table: int, command: Start, rng: Random) -> None:
    seats, timed = state.at(table), not (command.wait or command.practice)
    state.write_at(table, Huddled(0, draw_favourites(seats, rng), timed, command.practice))
    # Only these first ones differ for sure: were later ones to avoid a rival's, that would show it.
    teams = teams_of(seats)
    for team, gesture in zip(teams, rng.sample(GESTURES, len(teams)), strict=True):
        state.write_at(table, SignalsSet(0, team, ((gesture,),)))
