import pytest

from crabpot.messages import commands as do
from crabpot.messages.review import Lesson
from crabpot.messages.settings import LEVELS, Settings
from crabpot.room.absence import MIND_AFTER_MS
from crabpot.rules.moves import Accuse, Done, Gesture, Swap
from crabpot.rules.reading import read_record
from crabpot.rules.record import Away, SignalNote, TimedMove, write_record
from crabpot.rules.seats import seats_for
from crabpot.simulate.one_game import play_game
from crabpot.table.review.lessons import review
from harness.reviews import check_review
from tests.positions import record_of
from tests.scripted import dealt, huddled

WINK = Gesture("wink")


def reviewed(*moves, faces=False, **position):
    """Team A winks. A move is (seconds, seat, move)."""
    record = record_of(**position)
    record.signals = [SignalNote(0, "A", (("wink",),)), SignalNote(0, "B", (("hop",),))]
    record.moves = [TimedMove(1000 * seconds, seat, move) for seconds, seat, move in moves]
    check_review(record, faces)
    return review(record, faces)


def test_a_set_held_unsignalled_until_it_is_stolen():
    reviews = reviewed((5, "A1", Swap(2, 1)), (130, "B2", Accuse("A1")))
    assert reviews["A1"].slips == [Lesson(kind="unsignalled", at=5000, ms=125_000, stolen=True)]
    assert reviews["A1"].merit == Lesson(kind="collected", at=5000, count=4)
    assert reviews["B2"].merit == Lesson(kind="stole", at=130_000, other="A1", ms=125_000)
    assert (reviews["A2"].slips, reviews["A2"].merit) == ([], None)


def test_a_partners_signal_that_was_missed_twice_and_then_called():
    winks = [(seconds, "A1", WINK) for seconds in (6, 16, 26)]
    reviews = reviewed((5, "A1", Swap(2, 1)), *winks, (28, "A2", Accuse("A1")))
    assert reviews["A2"].slips == [Lesson(kind="missed", at=6000, other="A1", count=2)]
    assert (reviews["A1"].slips, reviews["A1"].merit.kind) == ([], "passed")


def test_a_signal_used_until_it_was_read():
    moves = (1, "A1", WINK), (2, "A2", Accuse("A1")), (9, "A1", WINK), (11, "B1", Accuse("A1"))
    [slip] = reviewed(*moves, A1="1 1 1 1", draw="11 11 11 11")["A1"].slips
    assert slip == Lesson(kind="read", at=9000, other="B1", count=2, signal=("wink",), stolen=True)


@pytest.mark.parametrize(
    ("swaps", "ruled_out"),
    [
        ([Swap(9, 8), Swap(7, 6)], True),
        ([Swap(9, 8)], False),
        ([Swap(9, 8), Swap(8, 6)], False),  # the 8 may have gone back
    ],
)
def test_a_wrong_accusation_is_a_slip_only_if_the_cards_ruled_it_out(swaps, ruled_out):
    slips = reviewed(*((1, "B1", swap) for swap in swaps), (5, "A2", Accuse("B1")))["A2"].slips
    assert slips == [Lesson(kind="ruled_out", at=5000, other="B1")] * ruled_out


def test_so_it_is_if_too_many_of_the_kind_lie_in_the_ocean():
    moves = (1, "B1", Swap(9, 10)), (5, "A2", Accuse("B1"))
    assert reviewed(*moves, ocean="10 10 10 10")["A2"].slips[0].kind == "ruled_out"
    assert reviewed(*moves, ocean="10 10 10 10", wild=True)["A2"].slips == []


def test_at_most_three_slips_are_shown_the_costliest_first():
    reviews = reviewed(
        (1, "A1", Accuse("A2")),
        (4, "A1", Swap(2, 1)),
        (5, "A1", Swap(1, 2)),
        (6, "B1", Swap(9, 8)),
        (6, "B1", Swap(7, 6)),
        (7, "A1", Accuse("B1")),
        (10, "A1", Swap(2, 1)),
        (70, "B1", Accuse("A1")),
    )
    assert [slip.kind for slip in reviews["A1"].slips] == ["unsignalled", "ruled_out", "broke"]


def test_with_real_faces_nothing_is_said_about_gestures():
    moves = (1, "A1", Accuse("A2")), (5, "A1", Swap(2, 1)), (6, "A1", WINK), (40, "B1", Done())
    reviews = reviewed(*moves, faces=True)
    assert reviews["A1"].slips == [Lesson(kind="uncalled", at=5000, ms=35_000)]
    assert reviews["A2"].slips == []


def test_a_player_is_sent_their_own_review_at_the_reveal_and_not_blamed_for_a_bots_play():
    evening, a1, a2, b1, _ = dealt({"A1": "1 1 1 1", "A2": "6 6 6 6"}, tokens=0, pot=1, tide=60_000)
    a2.drop()
    evening.wait(MIND_AFTER_MS + 5000)
    a1.do(Done())
    a2.connect()
    b1.do(Accuse("A1"))
    assert a1.view.review is None
    a1.do(do.Skip())
    [record] = map(read_record, map(write_record, evening.records.values()))
    assert record.away == [Away("A2", 0, 25_000)]
    assert [slip.kind for slip in a1.view.review.slips] == ["unsignalled"]
    assert (a2.view.review.slips, evening.join("Late").view.review) == ([], None)


def test_every_claim_about_a_simulated_game_is_borne_out_by_its_replay():
    kinds = set()
    for seed in range(12):
        players = dict.fromkeys(seats_for(4 + seed % 3), LEVELS[seed % 4])
        kinds.update(check_review(play_game(players, Settings(wild=seed % 2 == 0), seed).record))
    assert kinds >= {"missed", "read", "stole", "called"}


def test_nobody_is_blamed_for_a_game_that_they_slept_through_from_the_huddle_on():
    evening, host, a2, *_ = huddled(tokens=0, pot=1, unmasking=False)
    a2.drop()
    evening.wait(MIND_AFTER_MS)
    host.do(do.Skip())
    host.do(Accuse("B1"))
    [record] = evening.records.values()
    assert record.away == [Away("A2", 0)]


def test_nor_for_what_an_earlier_player_did_in_their_seat():
    evening, a1, a2, *_ = dealt(tokens=0, pot=1, tide=60_000, unmasking=False)
    a2.do(Accuse("A1"))
    evening.wait(5000)
    a2.do(do.Leave())
    late = evening.join("Late")
    late.do(do.TakeOver("A2"))
    a1.do(do.Answer(late.view.you, True))
    a1.do(Accuse("B1"))
    assert late.view.review.slips == []
