"""What each seat may see. Cards and signals leave a table through this file alone.

Nothing here copies the state and strikes out secrets: each message is built up from what is
public, so a new field is secret until somebody adds it.
"""

from itertools import combinations_with_replacement
from typing import Literal, assert_never

from msgspec.structs import replace

from crabpot.messages import announcements as say
from crabpot.messages.evening import Unmasking
from crabpot.messages.signals import GESTURES
from crabpot.messages.view import (
    ClaimDue,
    Finding,
    LastClaim,
    OpenCall,
    Payment,
    Practice,
    Timer,
    Verdict,
    View,
)
from crabpot.rules import events
from crabpot.rules.accusation import can_claim, claim_size
from crabpot.rules.cards import has_crabs
from crabpot.rules.ending import in_tie_break, richest
from crabpot.rules.game import Game
from crabpot.rules.seats import POT, TEAM_OF, Purse, Seat, Team
from crabpot.table import timing
from crabpot.table.clock import Clock
from crabpot.table.huddle import Huddle
from crabpot.table.play import Play
from crabpot.table.state import TableState
from crabpot.table.turn_end import turn_end


def announce(event: events.Event, seq: int, game: Game) -> say.GameEvent | None:
    """An event as everybody sees it, or None for one that only the next view shows."""
    match event:
        case events.Swapped():
            return say.Swapped(seq, event.seat, event.give, event.take)
        case events.CardsDown():
            return say.CardsDown(seq, event.seat)
        case events.Turned():
            phase: Literal["ask", "swap"] = "ask" if event.asking else "swap"
            return say.Turned(seq, phase, event.side, list(event.done), game.movers(event))
        case events.CardsUp():
            return say.CardsUp(seq, event.seat)
        case events.Drew(place="ocean"):
            return say.NewOcean(seq, list(event.cards))
        case events.Called():
            return say.Called(seq, event.caller, event.target)
        case events.Judged():
            return say.Judged(seq, _verdict(event))
        case events.WentOut():
            return say.WentOut(seq, event.team)
        case events.Won():
            return say.Won(seq, event.team)
        case events.Drew() | events.Discarded() | events.Reshuffled() | events.PotPutAway():
            return None
        case _:
            assert_never(event)


def add_table(view: View, state: TableState, clock: Clock) -> None:
    """What everybody may see."""
    play, time = state.play, clock.time
    view.seq, view.gesturing = state.seq, state.gesturing()
    if state.is_practice:
        view.settings, view.practice = state.settings, Practice(play.story.callers if play else [])
    if not play:
        view.phase, view.pause, view.ready = "huddle", clock.stopped_by, sorted(state.huddle.ready)
        if state.deal_at is not None:
            view.timer = _until(state.deal_at, 1000 * state.settings.huddle_seconds, time)
        return
    add_game(view, play.game)
    view.pause, view.done = play.pause(clock), play.last_look.seen_done()
    if play.verdicts and (play.game.claim or play.game.winner or play.is_resting("verdict", time)):
        view.verdict = _verdict(play.verdicts[-1])
    if play.game.winner:
        _add_ending(view, play, time)
    else:
        _add_timers(view, state, time)


def add_seat(view: View, state: TableState, seat: Seat, time: int) -> None:
    """What one seat may see besides."""
    play = state.play
    add_secrets(view, seat, state.huddle, play.game if play else None)
    if not play:
        view.whispers = list(state.huddle.whispers.get(TEAM_OF[seat], ()))
    elif play.wait_until and not state.is_practice:
        view.call_wait_ms = play.wait_ms(seat, calling=True, at=time)
        view.accuse_wait_ms = play.wait_ms(seat, calling=False, at=time)


def add_game(view: View, game: Game) -> None:
    view.phase, view.side, view.winner = game.phase, game.side, game.winner
    view.playing, view.movers, view.tie_break = list(game.playing), movers(game), is_tie_break(game)
    view.tokens, view.pot = dict(game.tokens), game.pot
    view.ocean, view.draw, view.discard = list(game.ocean), len(game.draw), len(game.discard)
    view.claws, view.done = game.claws, sorted(game.done)
    view.call, view.claim = open_call(game), claim_due(game)


def add_secrets(view: View, seat: Seat, huddle: Huddle, game: Game | None) -> None:
    team = TEAM_OF[seat]
    signals = huddle.signals[team]
    view.seat, view.described = seat, huddle.described.get(team)
    view.described_idea = huddle.described_ideas.get(team)
    if team in view.gesturing:
        view.signals, view.habits = list(signals), huddle.habits[team]
    elif signals:
        view.idea = GESTURES.index(signals[0][0])
    if game:
        view.hand, view.crabs = list(game.hands[seat]), has_crabs(game.hands[seat])


def movers(game: Game) -> list[Seat]:
    return [] if game.winner or game.claim else game.movers()


def is_tie_break(game: Game) -> bool:
    return in_tie_break(game) and not game.winner


def open_call(game: Game) -> OpenCall | None:
    return OpenCall(game.call.caller, game.call.target) if game.call else None


def claim_due(game: Game) -> ClaimDue | None:
    if not (team := game.claim):
        return None
    count = claim_size(game, team)
    purses: list[Purse] = [*game.tokens, POT]
    claims = combinations_with_replacement(purses, count)
    last = [each for each in claims if each.count(POT) == game.pot and can_claim(game, team, each)]
    return ClaimDue(team, count, [_last_claim(game, team, list(each)) for each in last])


def _last_claim(game: Game, team: Team, sources: list[Purse]) -> LastClaim:
    tokens = {other: held - sources.count(other) for other, held in game.tokens.items()}
    tokens[team] += len(sources)
    leader, *tied = richest(tokens)
    return LastClaim(sources, None if tied else leader)


def _add_timers(view: View, state: TableState, time: int) -> None:
    play, game = state.dealt, state.dealt.game
    if game.call:
        view.timer = _until(play.called_at + game.window, game.window, time)
    elif game.claim:
        view.timer = _until(play.claim_ends_at, play.claim_ends_at - play.judged_at, time)
    elif time < play.rest.until:
        view.timer = _until(play.rest.until, play.rest.ms, time)
    elif state.settings.tide and not view.pause and (end := turn_end(state)):
        view.tide = _until(end.at, end.warning_ms, time)
    if play.closing_at is not None:
        view.last_orders = _until(play.closing_at, timing.LAST_ORDERS_MS, time)


def _add_ending(view: View, play: Play, time: int) -> None:
    if step := play.unmasked:
        ms = timing.unmasking_ms(play.settings, len(play.game.tokens), step.step)
        view.unmasking = Unmasking(play.unmasking_order, step.step)
        view.timer = _until(step.at + ms, ms, time)
    # The record holds the signals too, so its id waits with the rest.
    if play.record_id and not play.guessing:
        reveal = play.story.reveal(play.record_id)
        words, ideas = play.huddle.described, play.huddle.described_ideas
        view.reveal = replace(
            reveal,
            teams={
                team: replace(story, described=words.get(team), described_idea=ideas.get(team))
                for team, story in reveal.teams.items()
            },
            ending=[_verdict(each) for each in play.verdicts],
            last_orders=bool(play.record.last_orders),
        )


def _until(at: int, total_ms: int, time: int) -> Timer:
    return Timer(max(0, at - time), total_ms)


def _verdict(judged: events.Judged) -> Verdict:
    findings = [
        Finding(each.accuser, each.target, each.right, list(each.shown) if each.shown else None)
        for each in judged.findings
    ]
    return Verdict(findings, [Payment(payer, payee) for payer, payee in judged.payments])
