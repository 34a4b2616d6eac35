"""Which moments of a game each player is shown. Nothing is said that the record does not show."""

from collections.abc import Iterator

from crabpot.messages.review import Lesson, Merit, Review
from crabpot.rules.record import Record
from crabpot.rules.seats import TEAM_OF, Seat
from crabpot.table.review.timeline import HeldSet, Timeline
from crabpot.table.story import ANSWER_MS
from crabpot.table.timing import LAST_ORDERS_MS

MAX_SLIPS = 3
# To hold a set for less than this is only caution.
LONG_HOLD_MS = 15_000
# Costs are in tokens of lead. A set that waits this long could have been a token, and a new hand.
HOLD_MS_A_TOKEN = 30_000
TO_A_RIVAL, TO_THE_POT = 2, 1

_MERITS: tuple[Merit, ...] = "double", "stole", "called", "passed", "collected"


def review(record: Record, faces: bool = False) -> dict[Seat, Review]:
    """With real `faces`, nothing is said about gestures."""
    timeline, reviews = Timeline(record), {}
    for seat in record.hands:
        gestures = not faces and any(note.team == TEAM_OF[seat] for note in record.signals)
        slips = [*_own_sets(timeline, seat, gestures), *_accusations(timeline, seat, gestures)]
        if gestures:
            slips += _partners_sets(timeline, seat)
        slips.sort(key=lambda slip: -slip[0])
        # One of a kind is lesson enough.
        kinds = {each.kind: each for _, each in reversed(slips) if _was_there(record, seat, each)}
        costliest = [each for _, each in slips if kinds.get(each.kind) is each]
        merits = (each for each in _merits(timeline, seat) if _was_there(record, seat, each))
        best = min(merits, key=lambda it: (_MERITS.index(it.kind), -it.count, it.ms), default=None)
        reviews[seat] = Review(costliest[:MAX_SLIPS], best)
    return reviews


def _was_there(record: Record, seat: Seat, lesson: Lesson) -> bool:
    """What a bot did in their seat, or the table to end a tie-break, is not theirs."""
    until = lesson.at + (lesson.ms if lesson.kind in ("unsignalled", "uncalled") else 0)
    if record.last_orders and lesson.at >= record.last_orders.at + LAST_ORDERS_MS:
        return False
    return not any(
        away.seat == seat and away.at <= until and (away.until is None or lesson.at <= away.until)
        for away in record.away
    )


def _own_sets(timeline: Timeline, seat: Seat, gestures: bool) -> Iterator[tuple[float, Lesson]]:
    own = [held for held in timeline.sets if held.seat == seat]
    for index, held in enumerate(own):
        stolen = held.fate == "stolen"
        if held.fate == "broken":
            yield TO_THE_POT, Lesson(kind="broke", at=held.until)
        first = held.signals[0][0] if gestures and held.signals else held.until
        waited_ms = first - held.at
        if waited_ms >= LONG_HOLD_MS and (gestures or held.fate != "called"):
            lost = stolen and first == held.until
            lesson = Lesson(
                kind="unsignalled" if gestures else "uncalled",
                at=held.at,
                ms=waited_ms,
                stolen=lost,
            )
            yield waited_ms / HOLD_MS_A_TOKEN + TO_A_RIVAL * lost, lesson
        if gestures and stolen and held.signals and held.until - held.signals[-1][0] <= ANSWER_MS:
            at, signal = held.signals[-1]
            uses = sum(signal in dict(each.signals).values() for each in own[: index + 1])
            if uses > 1:
                lesson = Lesson(
                    kind="read", at=at, other=held.by, count=uses, signal=signal, stolen=True
                )
                yield TO_A_RIVAL + TO_THE_POT, lesson


def _partners_sets(timeline: Timeline, seat: Seat) -> Iterator[tuple[float, Lesson]]:
    for held in timeline.sets:
        unanswered = _unanswered(held)
        if held.seat != seat and TEAM_OF[held.seat] == TEAM_OF[seat] and unanswered:
            at, stolen = unanswered[0], held.fate == "stolen"
            lesson = Lesson(
                kind="missed", at=at, other=held.seat, count=len(unanswered), stolen=stolen
            )
            yield (held.until - at) / HOLD_MS_A_TOKEN + TO_A_RIVAL * stolen, lesson


def _unanswered(held: HeldSet) -> list[int]:
    return [at for at, _ in held.signals if held.until - at > ANSWER_MS]


def _accusations(timeline: Timeline, seat: Seat, gestures: bool) -> Iterator[tuple[float, Lesson]]:
    for wrong in timeline.wrong:
        if wrong.accuser != seat:
            continue
        calling = TEAM_OF[wrong.target] == TEAM_OF[seat]
        if calling and gestures and not wrong.signalled:
            yield TO_THE_POT, Lesson(kind="unprompted", at=wrong.at, other=wrong.target)
        elif wrong.ruled_out:
            lesson = Lesson(kind="ruled_out", at=wrong.at, other=wrong.target)
            yield TO_THE_POT if calling else TO_A_RIVAL, lesson


def _merits(timeline: Timeline, seat: Seat) -> Iterator[Lesson]:
    if seat in timeline.threes:
        yield Lesson(kind="collected", at=timeline.threes[seat], count=3)
    for held in timeline.sets:
        ms = held.until - held.at
        if held.by == seat:
            kind: Merit = (
                "double" if held.double else "stole" if held.fate == "stolen" else "called"
            )
            yield Lesson(kind=kind, at=held.until, other=held.seat, ms=ms)
        elif held.seat == seat and held.fate == "called":
            yield Lesson(kind="passed", at=held.until, other=held.by, ms=ms)
        elif held.seat == seat and held.at:
            yield Lesson(kind="collected", at=held.at, count=4)
