"""A game from its deal on: the referee's state, and what the table remembers beside it."""

from typing import Literal

from msgspec import Struct

from crabpot.messages.settings import Settings
from crabpot.messages.signals import Signal, SignalReader
from crabpot.messages.view import PauseReason
from crabpot.rules import events
from crabpot.rules.moves import Gesture, Swap
from crabpot.rules.record import Away, LastOrders, Record, SignalNote, TimedMove
from crabpot.rules.seats import TEAM_OF, Millis, Seat, Team, teams_of
from crabpot.table import timing
from crabpot.table.clock import Clock
from crabpot.table.entries import Dealt, Finished, Helped, Played, Unmasked
from crabpot.table.huddle import Huddle
from crabpot.table.last_look import LastLook
from crabpot.table.story import Story


class Rest(Struct, frozen=True):
    """A pause that the table adds to the rules."""

    why: Literal["verdict", "countdown"]
    ms: int
    until: int


class Play:
    """Times are the game clock's."""

    def __init__(self, deal: Dealt, settings: Settings, huddle: Huddle) -> None:
        self.settings = settings
        self.huddle = huddle
        self.dealt_at = deal.at
        self.record = Record(
            hands=deal.hands,
            ocean=deal.ocean,
            draw=deal.draw,
            side=deal.side,
            tokens=dict.fromkeys(teams_of(deal.hands), settings.tokens),
            pot=settings.pot,
            **settings.rules,
        )
        self.game = self.record.start()
        self.story = Story(self.game)
        self.helped_at: int | None = None
        self.last_orders_at: int | None = None
        self.unmasking_order: list[Team] = []
        self.unmasked: Unmasked | None = None  # the step that the unmasking is at, while it runs
        self.record_id: str | None = None

        self.rest = Rest("countdown", 0, deal.at)
        self.verdicts: list[events.Judged] = []  # the last, after any Double Crabs that led to it
        self.judged_at = self.called_at = self.stirred_at = self.turn_began_at = deal.at
        self.turned_seq = 0  # the number of the last event of the move that began this turn
        self.turns = self.stale_turns = 0
        # Not stored: after a restart the tide begins again.
        self.resumed_at = 0
        self.lifted: dict[Seat, int] = {}  # until when the turn waits for each lifted card
        self.last_look = LastLook(self.game)
        self.replaced: dict[Seat, int] = {}  # the number of the verdict that took the last hand
        self.wait_until: dict[Seat | Team, int] = {}
        self._waits: dict[Seat | Team, int] = {}  # the last wait, while the wrong ones run on
        self._noted: dict[Team, tuple[Signal, ...]] = {}
        self._reader = SignalReader()

        self._begin_turn(deal.at, countdown=True)

    def note_sitter(self, seat: Seat, human: bool, at: int) -> None:
        since_deal, spells = Millis(at - self.dealt_at), self.record.away
        if not human:
            spells.append(Away(seat, since_deal))
        elif spell := next((it for it in spells if it.seat == seat and it.until is None), None):
            spell.until = since_deal
        else:
            spells.append(Away(seat, Millis(0), since_deal))

    def note_signals(self, team: Team, at: int) -> None:
        signals = self.huddle.signals[team]
        if self._noted.get(team) != signals:
            self._noted[team] = signals
            self.record.signals.append(SignalNote(Millis(at - self.dealt_at), team, signals))
            self.story.agreed(team, signals)

    def note(self, played: Played, first_seq: int) -> None:
        """Takes in a move whose events the game has already been through."""
        at, seat, move = played.at, played.seat, played.move
        since_deal = Millis(at - self.dealt_at)
        if seat and move:
            self.record.moves.append(TimedMove(since_deal, seat, move))
            if isinstance(move, Gesture):
                signals = self.huddle.signals[TEAM_OF[seat]]
                if signal := self._reader.read(seat, move.gesture, at, signals):
                    self.story.signalled(seat, signal, since_deal)
        self.last_look.note(played)
        for event in played.events:
            match event:
                case events.Swapped():
                    self.stirred_at = at
                    self.lifted.pop(event.seat, None)
                    self.story.hand_changed(event.seat, since_deal)
                case events.CardsDown():
                    self.put_back(event.seat, at)
                case events.Turned():
                    self.turn_began_at = self.stirred_at = at
                    self.turned_seq = played.seq
                    if not isinstance(move, Swap):  # else the asked carry on with their turn
                        self.lifted.clear()
                    if not event.asking:
                        # The asked side's swap has begun their turn already.
                        self._begin_turn(at, countdown=not self.game.swapped)
                case events.Drew():
                    if event.place == "ocean":
                        self.stale_turns = -1  # the turn that follows is its first
                    else:
                        self.replaced[event.place] = first_seq
                        self.story.hand_changed(event.place, since_deal)
                case events.Reshuffled():
                    self.record.shuffles.append(list(event.pile))
                case events.Called():
                    self.called_at = at
                case events.Judged():
                    self._note_verdict(event, at, said_at=at if move else self.called_at)
                case events.PotPutAway():
                    self.record.last_orders = LastOrders(since_deal, len(self.record.moves))
                    self.verdicts, self.judged_at, self.last_orders_at = [], at, at
                    self.story.pot_put_away(since_deal)

    def _begin_turn(self, at: int, countdown: bool) -> None:
        self.turns += 1
        self.stale_turns += 1
        if countdown and self.settings.countdown and not self.is_resting("verdict", at):
            self.rest = Rest("countdown", timing.COUNTDOWN_MS, at + timing.COUNTDOWN_MS)

    def take_help(self, entry: Helped) -> None:
        game, self.helped_at = self.game, entry.at
        game.hands = {seat: list(hand) for seat, hand in entry.hands.items()}
        game.ocean, game.draw, game.discard = list(entry.ocean), list(entry.draw), []
        game.done.difference_update(entry.seats)

    def finish(self, entry: Finished, at: int) -> None:
        game, self.record_id = self.game, entry.record_id
        order = sorted(game.tokens, key=lambda team: (team == game.winner, game.tokens[team]))
        self.unmasking_order = [team for team in order if team != entry.known]
        if self.settings.unmasking:
            self.unmasked = Unmasked(at, 0)

    def unmask(self, entry: Unmasked) -> None:
        self.unmasked = entry if entry.step <= len(self.unmasking_order) else None

    @property
    def guessing(self) -> bool:
        """Whether a finished game's signals are still secret, so that players can guess them."""
        return self.unmasked is not None and self.unmasked.step == 0

    @property
    def is_revealed(self) -> bool:
        return bool(self.record_id) and not self.guessing

    @property
    def claim_ends_at(self) -> int:
        return self.judged_at + timing.eased(self.settings, timing.CLAIM_MS)

    @property
    def closing_at(self) -> int | None:
        """After last orders: when the pot is put away or, in a tie-break, lots are drawn."""
        if self.last_orders_at is None:
            return None
        return self.last_orders_at + timing.LAST_ORDERS_MS

    def pause(self, clock: Clock) -> PauseReason | None:
        if clock.stopped_by or self.game.winner:
            return clock.stopped_by
        if self.game.call:
            return "call"
        return self.rest.why if clock.time < self.rest.until else None

    def put_back(self, seat: Seat, at: int) -> None:
        if seat in self.lifted:
            self.lifted[seat] = min(self.lifted[seat], at + timing.PUT_BACK_MS)

    def is_resting(self, why: str, at: int) -> bool:
        return self.rest.why == why and at < self.rest.until

    def _note_verdict(self, verdict: events.Judged, at: int, said_at: int) -> None:
        self.verdicts = [verdict] if verdict.findings else [*self.verdicts, verdict]
        self.judged_at = at
        self.story.judged(verdict, said_at - self.dealt_at, at - self.dealt_at)
        if not verdict.claim:
            self.rest = Rest("verdict", self.settings.verdict_ms, at + self.settings.verdict_ms)
        if not verdict.findings:
            return
        first = verdict.findings[0]
        team = TEAM_OF[first.accuser]
        # A wrong call makes the whole team wait, or partners could stop play by turns.
        waiters: list[Seat | Team] = [first.accuser]
        if TEAM_OF[first.target] == team:
            waiters.append(team)
        right = any(finding.right for finding in verdict.findings)
        if right:
            self.stale_turns = 0
        for waiter in waiters:
            last = self._waits.pop(waiter, 0)
            if not right:
                wait = min(2 * last or timing.FIRST_WAIT_MS, timing.LONGEST_WAIT_MS)
                self._waits[waiter], self.wait_until[waiter] = wait, self.rest.until + wait

    def wait_ms(self, seat: Seat, calling: bool, at: int) -> int:
        """How long until `seat` may call a partner, or accuse an opponent."""
        until = self.wait_until.get(seat, 0)
        if calling:
            until = max(until, self.wait_until.get(TEAM_OF[seat], 0))
        return max(0, until - at)
