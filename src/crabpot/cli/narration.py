"""A record told in words, move by move."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import assert_never

from crabpot.rules import events
from crabpot.rules.cards import IMITATION_CRAB, Kind
from crabpot.rules.game import Game
from crabpot.rules.moves import Accuse, Claim, Done, Gesture, Move, Refusal, Resume, Swap
from crabpot.rules.record import Record
from crabpot.rules.replay import Replay
from crabpot.rules.seats import POT, TEAM_OF, Purse, Seat, other_side

_REASONS: dict[Refusal, str] = {
    "over": "the game is over",
    "out": "that team is out",
    "paused": "play is paused for a call or a claim",
    "not_your_turn": "it is the other side's turn",
    "not_in_hand": "there is no such card in the hand",
    "gone": "there is no such card in the Ocean",
    "bad_target": "that player cannot be accused",
    "bad_claim": "that is not a claim that is due",
}


def narrate(record: Record) -> Iterator[str]:
    """Raises RecordError if a shuffle is not the discards."""
    replay = Replay(record)
    who = {seat: seat + _aside(record.names.get(seat)) for seat in record.hands}
    yield from _position(replay.game, who)
    first = f"The License points at side {record.side}."
    yield f"  {first if record.sides else 'A Frenzy: everybody swaps at once.'}"
    yield ""
    for step in replay:
        if step.entry:
            told = f"{who[step.entry.seat]} {_move(step.entry.seat, step.entry.move, who)}"
        elif events.PotPutAway() in step.events:
            told = "Time is up"
        else:
            told = "No call back comes"
        if step.refused:
            told += f": refused, {_REASONS[step.refused]} ({step.refused})"
        yield f"{_time(step.at):>10}  {told}."
        for event in step.events:
            yield from (f"{'':14}{line}" for line in _event(event, replay.game, who))
    yield ""
    yield from _position(replay.game, who)
    winner = replay.game.winner
    yield f"  Team {winner} wins." if winner else "  The game is not over."


def printable(text: str) -> str:
    """Players' text must not steer a terminal."""
    return "".join(
        "\ufffd" if unicodedata.category(char)[0] == "C" and char not in "\u200c\u200d" else char
        for char in text
    )


def _aside(name: str | None) -> str:
    return f" ({printable(name)})" if name else ""


def _time(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}.{ms % 1000:03}"


def _cards(cards: Iterable[Kind]) -> str:
    return " ".join("wild" if kind == IMITATION_CRAB else str(kind) for kind in cards)


def _purse(purse: Purse) -> str:
    return "the pot" if purse == POT else f"team {purse}"


def _position(game: Game, who: dict[Seat, str]) -> Iterator[str]:
    for seat, hand in game.hands.items():
        yield f"  {who[seat]}: {_cards(hand) or 'out'}"
    yield f"  Ocean: {_cards(game.ocean)}"
    tokens = ", ".join(f"{team} {count}" for team, count in game.tokens.items())
    yield f"  Tokens: {tokens}, pot {game.pot}"


def _move(seat: Seat, move: Move, who: dict[Seat, str]) -> str:
    match move:
        case Swap():
            return f"gives {_cards([move.give])} for {_cards([move.take])}"
        case Done():
            return "puts the cards down"
        case Resume():
            return "picks the cards up"
        case Accuse(target):
            return f"{'calls' if TEAM_OF[target] == TEAM_OF[seat] else 'accuses'} {who[target]}"
        case Claim():
            return f"claims from {', '.join(map(_purse, move.sources)) or 'nobody'}"
        case Gesture():
            return f"gestures: {printable(move.gesture)}"
        case _:
            assert_never(move)


def _event(event: events.Event, game: Game, who: dict[Seat, str]) -> Iterator[str]:
    """Only what the move's own line does not say."""
    match event:
        case events.Turned(asking=True):
            yield f"Nobody swapped, so side {other_side(event.side)} is asked."
        case events.Turned() if not game.sides:
            yield f"Everybody swaps again{' in the tie-break' if game.pot == 0 else ''}."
        case events.Turned():
            tie = " in the tie-break" if game.pot == 0 else ""
            yield f"Side {event.side}'s turn{tie}."
        case events.Reshuffled():
            yield "The discards are shuffled into a new draw pile."
        case events.Drew(place):
            taker = "A new Ocean:" if place == "ocean" else f"{who[place]} draws"
            yield f"{taker} {_cards(event.cards)}."
        case events.Judged():
            for finding in event.findings:
                target = who[finding.target]
                if finding.shown:
                    yield f"Right: {target} shows {_cards(finding.shown)}."
                else:
                    yield f"Wrong: {target} has no crabs."
            if event.claim:
                yield "Double Crabs!"
            for (payer, payee), count in Counter(event.payments).items():
                tokens = "A token goes" if count == 1 else f"{count} tokens go"
                yield f"{tokens} from {_purse(payer)} to {_purse(payee)}."
        case events.PotPutAway():
            yield "Last orders: the pot is put away."
        case events.WentOut():
            yield f"Team {event.team} is out."
        case events.Won():
            yield f"That ends the game: team {event.team} has won."
