"""Guesses at the teams' signals, and watchers' bets on who holds a set. The reveal judges both."""

from collections.abc import Container

from crabpot.messages.commands import Bet, Guess
from crabpot.messages.refusing import Refuse
from crabpot.room.entries import BetPlaced, Guessed
from crabpot.room.person import Person
from crabpot.room.scoresheet import Scoresheet
from crabpot.room.state import RoomState
from crabpot.rules.cards import has_crabs
from crabpot.rules.seats import TEAM_OF

BET_EVERY_MS = 10_000


def guess(state: RoomState, sender: Person, command: Guess, table: int, at: int) -> None:
    sheet, team = state.sheets[table], command.team
    play, seat = sheet.table.dealt, sender.seat if sender.table == table else None
    if not (play.guessing or not (seat or play.game.winner)):
        raise Refuse("wrong_phase", "watchers guess during a game, and players just after it")
    if team not in play.game.tokens or (seat and TEAM_OF[seat] == team):
        raise Refuse("bad_target", "a guess is at another team of this game")
    if not play.story.signals[team]:
        raise Refuse("real_faces", "that team signals with its real faces")
    held = sheet.guesses.get(sender.id, {}).get(team)
    if not held or held.signal != command.signal:
        state.write(Guessed(at, sender.id, team, command.signal, table))


def all_have_guessed(state: RoomState, table: int, present: Container[int]) -> bool:
    """The players, that is. Where there are none, or real faces are guessed aloud, time decides."""
    sheet = state.sheets[table]
    owed = [
        team in sheet.guesses.get(person.id, ())
        for seat, person in state.at(table).items()
        for team in sheet.table.huddle.signals
        if seat in sheet.table.sitters.humans and person.id in present and team != TEAM_OF[seat]
    ]
    return sheet.table.dealt.guessing and bool(owed) and all(owed)


def bet(state: RoomState, sender: Person, command: Bet, table: int, at: int) -> None:
    sheet = state.sheets[table]
    game = sheet.table.dealt.game
    if state.is_playing(sender) or game.winner:
        raise Refuse("wrong_phase", "bets are for those who watch a game")
    if not game.hands.get(command.seat):
        raise Refuse("bad_target", "a bet is on somebody who is playing")
    if bet_wait_ms(sheet, sender, at):
        raise Refuse("wait", f"one bet in {BET_EVERY_MS // 1000} seconds")
    state.write(BetPlaced(at, sender.id, command.seat, has_crabs(game.hands[command.seat]), table))


def bet_wait_ms(sheet: Scoresheet, person: Person, at: int) -> int:
    bets = sheet.bets.get(person.id)
    return max(0, bets[-1].at + BET_EVERY_MS - at) if bets else 0
