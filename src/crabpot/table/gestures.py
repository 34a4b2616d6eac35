"""Crabs' gestures, meant or not. Both kinds wait in one queue and leave by one door."""

from functools import partial
from random import Random

from msgspec import Struct

from crabpot.messages.announcements import Gestured, Refused
from crabpot.messages.refusing import Refuse
from crabpot.messages.signals import (
    CLAWED_GESTURE_MS,
    GESTURE_MS,
    SIGNAL_GAP_MS,
    GestureName,
    Signal,
    ended_by,
)
from crabpot.rules.moves import Gesture
from crabpot.rules.seats import TEAM_OF, Seat
from crabpot.table.clock import Clock
from crabpot.table.entries import Played
from crabpot.table.report import Asker, News, Reporter
from crabpot.table.state import TableState

CRAB_FIDGETS_EVERY_MS = 5000
# With the pairs, that is one gesture a second over the whole table.
TABLE_FIDGETS_EVERY_MS = 1330
# That a fidget is followed by another, as a player's gesture may follow anything.
PAIR_CHANCE = 0.25
# The other pairs have any gap that a player's gesture could leave.
BACK_TO_BACK_SHARE = 0.5
MAX_QUEUED = 4
# Gestures this far apart are no signal, even after a network has jostled them.
APART_MS = SIGNAL_GAP_MS + 200
# A meant gesture waits up to this long, by lot. An alarm that rang just after the message came
# would find the server always at one point of its loop, and a fidget's finds it at any.
HESITATION_MS = 50


class _Crab(Struct):
    # A gesture with no asker is a fidget.
    queue: list[tuple[GestureName, Asker | None]] = []
    fidget: GestureName | None = None  # the last gesture, if it was one
    free_at: int = 0
    calm_at: int = 0


class Crabs:
    def __init__(self, state: TableState, clock: Clock, reporter: Reporter, rng: Random) -> None:
        self._state, self._play = state, state.dealt
        self._clock, self._reporter, self._rng = clock, reporter, rng
        self._crabs = {seat: _Crab() for seat in self._play.game.hands}
        self._restless: list[Seat] = []

    def review(self) -> None:
        """After anything that may begin or end a pause, or change who has gestures."""
        game, pause = self._play.game, self._play.pause(self._clock)
        still = bool(pause or game.claim or game.winner)
        teams = [team for team in self._state.gesturing() if team in game.playing]
        self._restless = [] if still else [seat for seat in game.hands if TEAM_OF[seat] in teams]
        # A countdown lets a signal finish. After any other pause it might no longer be true.
        if pause != "countdown":
            self._keep_still(but=self._restless)
        if self._restless and not self._clock.is_set("fidget"):
            self._await_fidget()

    def gesture(self, seat: Seat, gesture: GestureName, asker: Asker) -> None:
        if seat not in self._restless:
            game = self._play.game
            if game.winner or TEAM_OF[seat] not in game.playing:
                raise Refuse("over" if game.winner else "out")
            raise Refuse("paused" if self._play.pause(self._clock) or game.claim else "real_faces")
        crab = self._crabs[seat]
        meant = [queued for queued in crab.queue if queued[1]]
        if len(meant) >= MAX_QUEUED:
            raise Refuse("wait", "this crab has gestures enough to be going on with")
        crab.queue = [*meant, (gesture, asker)]
        if len(crab.queue) == 1:
            self._await_turn(seat)

    def _keep_still(self, but: list[Seat]) -> None:
        if not but:
            self._clock.cancel("fidget")
        for seat, crab in self._crabs.items():
            if crab.queue and seat not in but:
                self._clock.cancel(("gesture", seat))
                for _, asker in crab.queue:
                    if asker and asker.id is not None:
                        self._reporter.answer(asker, Refused("paused"))
                crab.queue = []

    def _signals(self, seat: Seat) -> tuple[Signal, ...]:
        return self._play.huddle.signals[TEAM_OF[seat]]

    def _await_fidget(self) -> None:
        """The wait has no memory, so the time since the last fidget says nothing of the next."""
        mean_ms = max(CRAB_FIDGETS_EVERY_MS / len(self._restless), TABLE_FIDGETS_EVERY_MS)
        self._clock.alarm("fidget", int(self._rng.expovariate(1 / mean_ms)), self._fidget)

    def _fidget(self) -> None:
        if not self._restless:
            return
        self._await_fidget()
        rng, crabs, time = self._rng, self._crabs, self._clock.time
        calm = [s for s in self._restless if time >= crabs[s].calm_at and not crabs[s].queue]
        if not calm:
            return
        seat = rng.choice(calm)
        self._queue_fidget(seat)
        while rng.random() < PAIR_CHANCE:
            self._queue_fidget(seat)
        self._make(seat)

    def _queue_fidget(self, seat: Seat) -> None:
        habit = self._rng.choice(self._play.huddle.habits[TEAM_OF[seat]][seat])
        self._crabs[seat].queue.append((habit, None))

    def _await_turn(self, seat: Seat) -> None:
        crab = self._crabs[seat]
        gesture, asker = crab.queue[0]
        # With the fidget before it, the player's gesture would be a signal that nobody meant.
        unmeant = asker and (crab.fidget, gesture) in self._signals(seat)
        wait_ms = (crab.calm_at if unmeant else crab.free_at) - self._clock.time
        rng = self._rng
        if unmeant or (not asker and rng.random() >= BACK_TO_BACK_SHARE):
            wait_ms += int(rng.random() * (crab.calm_at - crab.free_at))
        if wait_ms < 1:
            wait_ms = rng.randint(1, HESITATION_MS)
        self._clock.alarm(("gesture", seat), wait_ms, partial(self._make, seat))

    def _make(self, seat: Seat) -> None:
        crab, time = self._crabs[seat], self._clock.time
        gesture, asker = crab.queue.pop(0)
        if asker:
            self._reporter.write_with_next(
                Played(time, self._state.seq, [], seat, Gesture(gesture), asker.id)
            )
        elif self._would_signal(seat, gesture):
            crab.queue.clear()
            return
        clawed = self._play.settings.wild and self._play.game.claws == seat
        crab.fidget = None if asker else gesture
        crab.free_at = time + (CLAWED_GESTURE_MS if clawed else GESTURE_MS)
        crab.calm_at = time + APART_MS
        self._reporter.report.gestures.append(News(Gestured(seat, gesture), asker))
        if crab.queue:
            self._await_turn(seat)

    def _would_signal(self, seat: Seat, fidget: GestureName) -> bool:
        """Asked at the last moment, since a team can be dealt new signals in mid-pair."""
        crab = self._crabs[seat]
        previous = crab.fidget if self._clock.time < crab.calm_at else None
        return bool(ended_by(previous, fidget, self._signals(seat)))
