"""A record as the sets that were held and the accusations that were wrong."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from crabpot.messages.signals import GESTURE_NAMED, Signal, SignalReader
from crabpot.rules import events
from crabpot.rules.cards import CARDS_OF_A_KIND, HAND_SIZE, IMITATION_CRAB, Kind, has_crabs
from crabpot.rules.moves import Accuse, Gesture
from crabpot.rules.record import Record, TimedMove
from crabpot.rules.replay import Replay
from crabpot.rules.seats import TEAM_OF, Seat, Team


class HeldSet(Struct):
    seat: Seat
    at: int
    until: int = 0
    fate: Literal["called", "stolen", "broken", "kept"] = "kept"
    by: Seat | None = None
    double: bool = False
    signals: list[tuple[int, Signal]] = []


class WrongAccusation(Struct):
    accuser: Seat
    target: Seat
    at: int
    ruled_out: bool
    signalled: bool  # the target had given a signal since their hand was dealt


class RecordedSignals:
    """Which of a record's gestures were signals, by the notes in it. Ask in the moves' order."""

    def __init__(self, record: Record) -> None:
        self._notes = sorted(record.signals, key=lambda note: note.at)[::-1]
        self._signals: dict[Team, tuple[tuple[str, ...], ...]] = {}
        self._reader = SignalReader()

    def ended_by(self, made: TimedMove | None) -> tuple[str, ...] | None:
        if not made or not isinstance(made.move, Gesture):
            return None
        while self._notes and self._notes[-1].at <= made.at:
            note = self._notes.pop()
            self._signals[note.team] = note.signals
        signals = self._signals.get(TEAM_OF[made.seat], ())
        return self._reader.read(made.seat, made.move.gesture, made.at, signals)


class Timeline:
    def __init__(self, record: Record) -> None:
        self.sets: list[HeldSet] = []
        self.wrong: list[WrongAccusation] = []
        self.threes: dict[Seat, int] = {}  # when a swap first brought each three alike
        replay, signals = Replay(record), RecordedSignals(record)
        self._game = replay.game
        self._held: dict[Seat, HeldSet] = {}
        self._signalled: set[Seat] = set()
        # The cards that everybody saw each seat take, and not give back.
        self._known: dict[Seat, Counter[Kind]] = {seat: Counter() for seat in record.hands}
        for seat in record.hands:
            self._hand_changed(seat, 0)
        said_at = at = 0
        for step in replay:
            at = step.at
            if step.entry and (steps := signals.ended_by(step.entry)):
                self._note_signal(step.entry.seat, at, steps)
            elif step.entry and isinstance(step.entry.move, Accuse) and not step.refused:
                said_at = at
            for event in step.events:
                self._follow(event, at, said_at)
        for held in self._held.values():
            held.until = at

    def _follow(self, event: events.Event, at: int, said_at: int) -> None:
        match event:
            case events.Swapped():
                known = self._known[event.seat]
                known[event.give] = max(0, known[event.give] - 1)
                known[event.take] += 1
                if self._game.hands[event.seat].count(event.take) == HAND_SIZE - 1:
                    self.threes.setdefault(event.seat, at)
                self._hand_changed(event.seat, at)
            case events.Judged():
                for finding in event.findings:
                    self._judged(finding, said_at, double=bool(event.claim))
            case events.Discarded(place) if place != "ocean":
                self._known[place].clear()
                self._signalled.discard(place)
                if held := self._held.pop(place, None):
                    held.until = at
            case events.Drew(place) if place != "ocean":
                self._hand_changed(place, at)

    def _hand_changed(self, seat: Seat, at: int) -> None:
        if not has_crabs(self._game.hands[seat]):
            if held := self._held.pop(seat, None):
                held.until, held.fate = at, "broken"
        elif seat not in self._held:
            self._held[seat] = HeldSet(seat, at)
            self.sets.append(self._held[seat])

    def _note_signal(self, seat: Seat, at: int, steps: tuple[str, ...]) -> None:
        self._signalled.add(seat)
        if held := self._held.get(seat):
            held.signals.append((at, tuple(filter(None, map(GESTURE_NAMED.get, steps)))))

    def _judged(self, finding: events.Finding, at: int, double: bool) -> None:
        accuser, target = finding.accuser, finding.target
        if finding.right:
            held = self._held.pop(target)
            held.until, held.by, held.double = at, accuser, double
            held.fate = "called" if TEAM_OF[accuser] == TEAM_OF[target] else "stolen"
        else:
            ruled_out, signalled = self._is_ruled_out(target), target in self._signalled
            self.wrong.append(WrongAccusation(accuser, target, at, ruled_out, signalled))

    def _is_ruled_out(self, seat: Seat) -> bool:
        """By what everybody saw: two kinds in that hand, or too many of its one kind elsewhere."""
        kinds = [kind for kind in +self._known[seat] if kind != IMITATION_CRAB]
        if len(kinds) != 1:
            return bool(kinds)
        others = sum(known[kinds[0]] for other, known in self._known.items() if other != seat)
        needed = HAND_SIZE - self._game.wild
        return CARDS_OF_A_KIND - others - self._game.ocean.count(kinds[0]) < needed
