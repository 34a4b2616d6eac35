"""Checks each claim of a review against the replay's frames, by means of its own."""

from itertools import accumulate, pairwise

from crabpot.rules.moves import Accuse, Swap
from crabpot.table.playback import playback
from crabpot.table.review.lessons import review
from crabpot.table.story import ANSWER_MS


def check_review(record, faces=False):
    """Returns the kinds of the claims that it checked."""
    frames, kinds = playback(record).frames, []
    for seat, own in review(record, faces).items():
        assert len(own.slips) <= 3
        for lesson in filter(None, [*own.slips, own.merit]):
            assert _holds(frames, seat, lesson, record.wild), (seat, lesson)
            assert not (faces and lesson.kind in ("unsignalled", "missed", "read", "unprompted"))
            kinds.append(lesson.kind)
    return kinds


def _holds(frames, seat, lesson, wild):
    at, other = lesson.at, lesson.other
    then = [frame for frame in frames if frame.at == at]
    during = [frame for frame in frames if at < frame.at < at + lesson.ms]
    match lesson.kind:
        case "unsignalled" | "uncalled":
            signalled = any(frame.signal and frame.seat == seat for frame in during)
            held = all(seat in frame.crabs or frame.call for frame in [then[-1], *during])
            return held and not (signalled and lesson.kind == "unsignalled")
        case "broke":
            return any(
                after in then and after.seat == seat and seat in {*before.crabs} - {*after.crabs}
                for before, after in pairwise(frames)
            )
        case "missed":
            given = any(it.signal and it.seat == other and other in it.crabs for it in then)
            soon = (it for it in frames if at < it.at <= at + ANSWER_MS and not it.refused)
            return given and other[0] == seat[0] and all(it.move != Accuse(other) for it in soon)
        case "read":
            given = [it.at for it in frames if it.signal and it.seat == seat and seat in it.crabs]
            stolen = _found(frames, other, seat, at, at + ANSWER_MS)
            return at in given and given.index(at) + 1 >= lesson.count > 1 and stolen == [True]
        case "ruled_out" | "unprompted":
            upto = [frame for frame in frames if frame.at <= at and not frame.refused]
            if lesson.kind == "unprompted":
                own = _moves_with_this_hand(upto, other)
                borne_out = other[0] == seat[0] and not any(frame.signal for frame in own)
            else:
                borne_out = _cannot_be_a_set(upto, other, wild)
            return borne_out and False in _found(frames, seat, other, at, at + 5000)
        case "double":
            return any(frame.claim or frame.winner for frame in then) and other[0] == seat[0]
        case "stole" | "called":
            partners = other[0] == seat[0]
            return partners == (lesson.kind == "called") and True in _found(frames, seat, other, at)
        case "passed":
            return other[0] == seat[0] and True in _found(frames, other, seat, at)
        case "collected":
            return any(
                seat in it.crabs
                if lesson.count == 4
                else max(map(it.hands[seat].count, it.hands[seat]), default=0) == 3
                for it in [*then, *(it for it in frames if it.at > at)][: len(then) + 1]
            )


def _moves_with_this_hand(frames, seat):
    last = max([0, *(index for index, frame in enumerate(frames) if _shown(frame, seat))])
    return [frame for frame in frames[last + 1 :] if frame.seat == seat]


def _seen_to_hold(frames, seat, kind):
    """The most of it that they took and did not give back, over any last stretch of swaps."""
    swaps = [it.move for it in _moves_with_this_hand(frames, seat) if isinstance(it.move, Swap)]
    steps = [step for it in swaps for step in (-(it.give == kind), it.take == kind)]
    return max(accumulate(reversed(steps), initial=0))


def _cannot_be_a_set(frames, seat, wild):
    kinds = [kind for kind in range(1, 14) if _seen_to_hold(frames, seat, kind)]
    if len(kinds) != 1:
        return len(kinds) > 1
    others = [other for other, hand in frames[-1].hands.items() if hand and other != seat]
    elsewhere = sum(_seen_to_hold(frames, other, kinds[0]) for other in others)
    return elsewhere + frames[-1].ocean.count(kinds[0]) > 2 + wild


def _findings(frame):
    return [it for news in frame.events if hasattr(news, "verdict") for it in news.verdict.findings]


def _shown(frame, seat):
    return any(each.right and each.target == seat for each in _findings(frame))


def _found(frames, accuser, target, at, until=None):
    """Whether each such accusation was right. A call is judged up to a window after it is made."""
    within = (frame for frame in frames if at <= frame.at <= (until or at + 5000))
    findings = (each for frame in within for each in _findings(frame))
    return [each.right for each in findings if (each.accuser, each.target) == (accuser, target)]
