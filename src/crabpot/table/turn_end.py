"""When a turn ends by itself. The tide, `turn_seconds` and the last look are this one deadline."""

from typing import NamedTuple

from crabpot.messages.announcements import Hurry, LastLook, Tide
from crabpot.messages.settings import SLOW_TIDE_TIMES
from crabpot.rules.seats import Seat
from crabpot.table import timing
from crabpot.table.state import TableState


class TurnEnd(NamedTuple):
    at: int
    warning_ms: int  # players are told of it this long before
    kind: type[Tide | Hurry | LastLook]


def turn_end(state: TableState) -> TurnEnd | None:
    """None in practice, which has no clock. It takes no account of a call or a claim."""
    play = state.dealt
    if play.last_look.seat:
        return TurnEnd(play.last_look.counts_at(play.rest.until), 0, LastLook)
    if state.is_practice:
        return None
    end = _without_lifts(state)
    if not play.lifted:
        return end
    waited_for = min(max(play.lifted.values()), end.at + timing.LONGEST_WAIT_FOR_LIFTS_MS)
    return end._replace(at=max(end.at, waited_for))


def last_look_ms(state: TableState, seat: Seat) -> int:
    """How long this seat's `done` is held back. A tide needs no last look, nor do bots."""
    settings, humans = state.settings, state.sitters.humans
    look, game = state.dealt.last_look, state.dealt.game
    if settings.tide or not (settings.last_look and look.would_end_turn(seat)):
        return 0
    if humans & look.missed_a_swap:
        return timing.eased(settings, timing.LONG_LAST_LOOK_MS)
    return timing.eased(settings, timing.LAST_LOOK_MS) if humans & {*game.movers()} else 0


def _without_lifts(state: TableState) -> TurnEnd:
    play, settings = state.dealt, state.settings
    idle_ms = timing.eased(settings, 1000 * settings.turn_seconds)
    quiet_ms, warning_ms = idle_ms, timing.HURRY_MS
    if settings.tide:
        slow = state.sitters.slow and not state.sitters.slow.isdisjoint(play.game.movers())
        quiet_ms = timing.eased(settings, settings.tide) * (SLOW_TIDE_TIMES if slow else 1)
        quiet_ms *= timing.VIDEO_CALL_TIDE_TIMES if settings.video_call else 1
        warning_ms = quiet_ms
    calm_at = max(play.rest.until, play.resumed_at)
    # However much they swap, a turn ends.
    longest_ms = timing.IDLE_TIMES_IN_A_TURN * max(quiet_ms, idle_ms)
    latest = max(play.turn_began_at + longest_ms, calm_at + warning_ms)
    at = min(max(play.stirred_at, calm_at) + quiet_ms, latest)
    return TurnEnd(at, warning_ms, Tide if settings.tide else Hurry)
