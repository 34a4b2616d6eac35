"""Nobody can hold the table up: what it does by itself, and when.

Every deadline is worked out from the game's state, so a restored game needs no timers saved.
"""

from random import Random

from crabpot.messages.announcements import Hurry, Swapped, Tide, Turned
from crabpot.messages.view import Timer
from crabpot.rules.accusation import claim_size
from crabpot.rules.cards import has_crabs
from crabpot.rules.game import Game
from crabpot.rules.moves import Accuse, Claim, Done
from crabpot.rules.seats import POT, SEATS_OF, TEAM_OF, Purse, Seat, Team
from crabpot.table import practice, timing
from crabpot.table.clock import Clock
from crabpot.table.entries import LastOrdersCalled
from crabpot.table.publish import Publisher
from crabpot.table.report import Reporter
from crabpot.table.state import TableState
from crabpot.table.turn_end import TurnEnd, turn_end

# A game is given last orders at this many moves, or one guest could make a history without end.
MAX_MOVES = 20_000


class Deadlines:
    def __init__(
        self, state: TableState, clock: Clock, reporter: Reporter, publisher: Publisher, rng: Random
    ) -> None:
        self._state, self._play = state, state.dealt
        self._clock, self._reporter, self._publisher, self._rng = clock, reporter, publisher, rng
        self._told: object = None  # the turn's end that was last announced

    def keep(self) -> None:
        """Does all that is due, and sets the alarm for what comes next."""
        clock, play = self._clock, self._play
        while not (clock.stopped_by or play.game.winner):
            if play.last_orders_at is None and len(play.record.moves) >= MAX_MOVES:
                self._reporter.write(LastOrdersCalled(clock.time))
            next_at = self._step(clock.time)
            if next_at is None:
                break
            if next_at > clock.time:
                clock.alarm("deadline", next_at - clock.time, self.keep)
                return
        clock.cancel("deadline")
        self._told = None

    def reach(self, seat: Seat, lifted: bool) -> None:
        play, time = self._play, self._clock.time
        if play.pause(self._clock) or play.game.claim or seat not in play.game.movers():
            return
        before = turn_end(self._state)
        if lifted:
            play.lifted[seat] = time + timing.LIFT_MS
        else:
            play.put_back(seat, time)
        if (end := turn_end(self._state)) and end != before:
            self._announce(end, held_by=seat if lifted else None)
        self.keep()

    def _step(self, time: int) -> int | None:
        """Does the first thing that is due, and returns when to look again, if ever."""
        play, game = self._play, self._play.game
        if game.call:
            if time <= play.called_at + game.window:
                return play.called_at + game.window + 1
            self._publisher.settle_call()
        elif game.claim:
            if time < play.claim_ends_at:
                return play.claim_ends_at
            self._publisher.make(SEATS_OF[game.claim][0], richest_claim(game, game.claim))
        elif (held := play.last_look.seat) and not play.last_look.would_end_turn(held):
            self._publisher.make(held, Done())
        elif time < play.rest.until:
            return play.rest.until
        elif (closing_at := play.closing_at) is None:
            return self._mind_the_turn(time)
        elif time < closing_at:
            return min(closing_at, self._mind_the_turn(time) or closing_at)
        elif game.pot:
            self._publisher.put_pot_away()
        else:
            self._publisher.make(*deciding_call(game, self._rng))
        return time

    def _mind_the_turn(self, time: int) -> int | None:
        play, game = self._play, self._play.game
        stale = play.stale_turns > timing.STALE_OCEAN_TURNS
        if stale and not (game.swapped or game.asking or play.last_look.seat):
            self._put_cards_down()
            self._put_cards_down()
            return time
        if not (end := turn_end(self._state)):
            return self._help_along(time)
        if time >= end.at:
            self._put_cards_down()
            return time
        if end.kind is not Tide and time < end.at - end.warning_ms:
            return end.at - end.warning_ms
        self._announce(end)
        return end.at

    def _help_along(self, time: int) -> int | None:
        play = self._play
        if play.helped_at is not None and time < play.helped_at + practice.HELP_EVERY_MS:
            return play.helped_at + practice.HELP_EVERY_MS
        if helped := practice.help_along(play.game, play.story.callers, time):
            self._reporter.write(helped)
            return time
        return None

    def _announce(self, end: TurnEnd, held_by: Seat | None = None) -> None:
        # A new turn's is told even if it comes when the last turn's would have.
        told = end, self._play.turned_seq
        if told == self._told:
            return
        self._told, left_ms = told, max(0, end.at - self._clock.time)
        news = self._reporter.report.news
        if end.kind is Hurry:
            self._reporter.tell(Hurry(left_ms))
        elif news and isinstance(last := news[-1].message, Swapped | Turned):
            last.tide = Timer(left_ms, end.warning_ms)  # so that a swap is one message, not two
        elif end.kind is Tide:
            self._reporter.tell(Tide(left_ms, end.warning_ms, held_by))

    def _put_cards_down(self) -> None:
        game = self._play.game
        for seat in [seat for seat in game.movers() if seat not in game.done]:
            self._publisher.make(seat, Done())


def richest_claim(game: Game, team: Team) -> Claim:
    """A claim left open takes from the richest opponents, then the pot."""
    left = {other: tokens for other, tokens in game.tokens.items() if other != team}
    sources: list[Purse] = []
    for _ in range(claim_size(game, team)):
        richest = max(left, key=left.__getitem__)
        sources.append(richest if left[richest] > 0 else POT)
        left[richest] -= 1
    return Claim(tuple(sources))


def deciding_call(game: Game, rng: Random) -> tuple[Seat, Accuse]:
    """When a tie-break has had its time: a set that is held wins, or else a lot puts a team out."""
    seats = [seat for seat in game.hands if TEAM_OF[seat] in game.playing]
    holders = [seat for seat in seats if has_crabs(game.hands[seat])]
    target = rng.choice(holders or [SEATS_OF[team][0] for team in game.playing])
    return next(seat for seat in SEATS_OF[TEAM_OF[target]] if seat != target), Accuse(target)
