"""How a team comes by its signals: agreed in the huddle, or dealt by the table."""

from random import Random
from typing import assert_never

from crabpot.messages import announcements as say
from crabpot.messages import commands as do
from crabpot.messages import names
from crabpot.messages.signals import Signal
from crabpot.rules.seats import SEATS_OF, TEAM_OF, Seat, Team
from crabpot.table import entries
from crabpot.table.huddle import other_signals
from crabpot.table.report import Reporter
from crabpot.table.state import TableState


def confer(
    state: TableState, reporter: Reporter, seat: Seat, said: do.HuddleCommand, at: int, rng: Random
) -> None:
    team = TEAM_OF[seat]
    match said:
        case do.Ready():
            _set_ready(state, reporter, seat, True)
        case do.Signals():
            _propose(state, reporter, seat, tuple(dict.fromkeys(said.signals)), at)
        case do.Suggest():
            _propose(state, reporter, seat, other_signals(state.huddle.signals[team], rng), at)
            if state.huddle.described.get(team):
                reporter.write(entries.Described(team, None))
        case do.Whisper():
            reporter.write(entries.Whispered(seat, names.whisper(said.text)))
        case do.Describe():
            reporter.write(entries.Described(team, names.whisper(said.text), said.idea))
        case _:
            assert_never(said)


def deal_new(state: TableState, reporter: Reporter, team: Team, at: int, rng: Random) -> None:
    """For a team whose own can no longer be trusted."""
    reporter.write(entries.SignalsSet(at, team, other_signals(state.huddle.signals[team], rng)))
    if team in state.gesturing():
        reporter.tell(say.NewSignals(), team)


def _propose(
    state: TableState, reporter: Reporter, seat: Seat, signals: tuple[Signal, ...], at: int
) -> None:
    team = TEAM_OF[seat]
    if signals == state.huddle.signals[team]:
        return
    reporter.write(entries.SignalsSet(at, team, signals))
    for partner in SEATS_OF[team]:
        if partner != seat and partner in state.sitters.humans:
            _set_ready(state, reporter, partner, False)


def _set_ready(state: TableState, reporter: Reporter, seat: Seat, ready: bool) -> None:
    if ready != (seat in state.huddle.ready):
        reporter.write(entries.Readied(seat, ready))
