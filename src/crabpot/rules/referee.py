"""The one door for every move: a person's, a bot's or a record's."""

from typing import assert_never

from crabpot.rules import accusation, ending, turn
from crabpot.rules.events import Event, PotPutAway
from crabpot.rules.game import Game
from crabpot.rules.moves import Accuse, Claim, Done, Gesture, Move, Refusal, Refused, Resume, Swap
from crabpot.rules.ruling import Ruling, Shuffle
from crabpot.rules.seats import TEAM_OF, Millis, Seat


def refusal(game: Game, seat: Seat, move: Move) -> Refusal | None:
    """The first reason against a move, or None if it is legal."""
    if isinstance(move, Gesture):
        return None
    if game.winner:
        return "over"
    team = TEAM_OF[seat]
    if team not in game.playing:
        return "out"
    if game.call:
        return None if is_call_back(game, seat, move) else "paused"
    if game.claim and not (game.claim == team and isinstance(move, Claim)):
        return "paused"
    if isinstance(move, Accuse):
        in_play = move.target in game.hands and TEAM_OF[move.target] in game.playing
        return None if in_play and move.target != seat else "bad_target"
    if isinstance(move, Claim):
        return None if accusation.can_claim(game, team, move.sources) else "bad_claim"
    if not game.has_the_turn(seat):
        return "not_your_turn"
    if isinstance(move, Swap):
        if move.give not in game.hands[seat]:
            return "not_in_hand"
        if move.take not in game.ocean:
            return "gone"
    return None


def is_call_back(game: Game, seat: Seat, move: Move) -> bool:
    call = game.call
    return call is not None and seat == call.target and move == Accuse(call.caller)


def play(game: Game, seat: Seat, move: Move, at: int, shuffle: Shuffle) -> list[Event] | Refused:
    """Makes a move, and returns what it led to. Settle a call that `has_lapsed` first."""
    if why := refusal(game, seat, move):
        return Refused(why)
    ruling = Ruling(game, shuffle)
    match move:
        case Swap():
            turn.swap(ruling, seat, move)
        case Done():
            turn.put_cards_down(ruling, seat)
        case Resume():
            turn.pick_cards_up(ruling, seat)
        case Accuse():
            accusation.accuse(ruling, seat, move.target, Millis(at))
        case Claim():
            accusation.claim(ruling, TEAM_OF[seat], move.sources)
        case Gesture():
            pass
        case _:
            assert_never(move)
    return ruling.events


def has_lapsed(game: Game, at: int) -> bool:
    """Whether the open call's window has passed. Its last millisecond is still inside."""
    return game.call is not None and at > game.call.at + game.window


def settle(game: Game, shuffle: Shuffle) -> list[Event]:
    """Settles the open call, if there is one, as a call that nobody answered."""
    ruling = Ruling(game, shuffle)
    if game.call:
        accusation.settle_call(ruling, game.call, called_back=False)
    return ruling.events


def put_pot_away(game: Game) -> list[Event]:
    """Last orders: the game ends as if the pot had run out. Not while a call or claim is open."""
    ruling = Ruling(game, sorted)
    if game.pot and not (game.winner or game.call or game.claim):
        ruling.add(PotPutAway())
        ending.count_tokens(ruling)
    return ruling.events
