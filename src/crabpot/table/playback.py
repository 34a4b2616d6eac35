"""A record as frames, for the replay page and the tutorial."""

from typing import TypeGuard

from crabpot.messages.announcements import GameEvent
from crabpot.messages.commands import AVATARS, MAX_NAME_LETTERS
from crabpot.messages.names import CHARACTERS_IN_A_LETTER
from crabpot.messages.playback import Frame, Playback
from crabpot.messages.signals import GESTURES, Signal
from crabpot.rules.cards import has_crabs
from crabpot.rules.game import Game
from crabpot.rules.record import Record
from crabpot.rules.replay import Replay, Step
from crabpot.rules.seats import Team
from crabpot.table import view
from crabpot.table.review.timeline import RecordedSignals

_NAME_CHARACTERS = CHARACTERS_IN_A_LETTER * MAX_NAME_LETTERS


def playback(record: Record) -> Playback:
    """Raises RecordError if a shuffle is not the discards."""
    replay, signalling = Replay(record), RecordedSignals(record)
    frames = [_frame(replay.game, Step(0, None, ()), [], signal=False)]
    seq = 1
    for step in replay:
        events: list[GameEvent] = []
        for event in step.events:
            if news := view.announce(event, seq + 1, replay.game):
                seq += 1
                events.append(news)
        frames.append(_frame(replay.game, step, events, bool(signalling.ended_by(step.entry))))
    signals: dict[Team, dict[Signal, None]] = {}
    for note in record.signals:
        signals.setdefault(note.team, {}).update(dict.fromkeys(filter(_is_signal, note.signals)))
    return Playback(
        names={
            seat: record.names.get(seat, "")[:_NAME_CHARACTERS] or seat for seat in record.hands
        },
        avatars={
            seat: record.avatars.get(seat, index) % AVATARS
            for index, seat in enumerate(record.hands)
        },
        signals={team: list(own) for team, own in signals.items()},
        bots=record.bots,
        frames=frames,
        **record.rules,
    )


def _is_signal(steps: tuple[str, ...]) -> TypeGuard[Signal]:
    return 1 <= len(steps) <= 2 and all(step in GESTURES for step in steps)


def _frame(game: Game, step: Step, events: list[GameEvent], signal: bool) -> Frame:
    return Frame(
        at=step.at,
        seat=step.entry.seat if step.entry else None,
        move=step.entry.move if step.entry else None,
        signal=signal,
        refused=step.refused,
        events=events,
        phase=game.phase,
        side=game.side,
        playing=list(game.playing),
        winner=game.winner,
        tokens=dict(game.tokens),
        pot=game.pot,
        hands={seat: list(hand) for seat, hand in game.hands.items()},
        ocean=list(game.ocean),
        draw=len(game.draw),
        discard=len(game.discard),
        claws=game.claws,
        done=sorted(game.done),
        movers=view.movers(game),
        tie_break=view.is_tie_break(game),
        crabs=[seat for seat, hand in game.hands.items() if has_crabs(hand)],
        call=view.open_call(game),
        claim=view.claim_due(game),
    )
