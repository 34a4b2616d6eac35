import pytest

from crabpot.messages import announcements as say
from crabpot.messages.commands import Pause
from crabpot.messages.view import Payment
from crabpot.room.absence import DOZE_AFTER_MS
from crabpot.rules.moves import Accuse, Claim, Done, Resume, Swap
from crabpot.rules.replay import Replay
from crabpot.table import timing
from tests.scripted import dealt

CRABS = {"A1": "1 1 1 1"}
DOUBLE = {"A1": "1 1 1 1", "A2": "6 6 6 6"}


def test_the_last_done_counts_after_a_last_look():
    evening, a1, _, b1, _ = dealt(tide=None)
    a1.do(Swap(2, 1))
    a1.do(Done())
    b1.do(Done())
    evening.wait(timing.LAST_LOOK_MS - 1)
    assert (a1.view.side, a1.view.done) == (1, ["A1", "B1"])
    evening.wait(1)
    assert (a1.view.side, a1.view.done) == (2, [])


def test_the_last_look_is_long_if_the_ocean_changed_after_a_person_was_done():
    _, a1, _, b1, _ = dealt(tide=None)
    a1.do(Done())
    b1.do(Swap(9, 8))
    b1.do(Done())
    assert a1.all(say.LastLook) == [say.LastLook(timing.LONG_LAST_LOOK_MS)]


@pytest.mark.parametrize(
    ("who", "move", "done"),
    [
        (0, Swap(2, 1), ["B1"]),
        (0, Resume(), ["B1"]),
        (1, Swap(9, 8), ["A1"]),
        (1, Resume(), ["A1"]),
    ],
)
def test_a_second_thought_in_the_last_look_keeps_the_turn_open(who, move, done):
    evening, a1, _, b1, _ = dealt(tide=None)
    a1.do(Done())
    b1.do(Done())
    (a1, b1)[who].do(move)
    evening.wait(5000)
    assert (a1.view.phase, a1.view.side, a1.view.done) == ("swap", 1, done)


def test_the_asked_stay_done_when_one_of_them_swaps_in_the_last_look():
    evening, a1, a2, b1, b2 = dealt(tide=None)
    a1.do(Done())
    b1.do(Done())
    evening.wait(timing.LAST_LOOK_MS)
    a2.do(Done())
    b2.do(Done())
    a2.do(Swap(3, 1))
    assert (a1.view.phase, a1.view.side, a1.view.done) == ("swap", 2, ["B2"])


def test_a_hand_that_is_replaced_in_the_last_look_gets_its_turn():
    evening, a1, _, b1, b2 = dealt(CRABS, tide=None)
    b1.do(Done())
    a1.do(Done())
    b2.do(Accuse("A1"))
    evening.wait(6000)
    assert (a1.view.phase, a1.view.side, a1.view.done) == ("swap", 1, ["B1"])


def test_a_countdown_comes_before_each_turn_but_not_before_asking():
    evening, a1, a2, b1, _ = dealt(countdown=True)
    assert a1.do(Done()) == "paused"
    evening.wait(timing.COUNTDOWN_MS)
    a1.do(Done())
    b1.do(Done())
    assert (a1.view.phase, a1.view.pause) == ("ask", None)
    a2.do(Swap(3, 6))
    assert (a1.view.side, a1.view.pause) == (2, None)


def test_an_idle_turn_ends_by_itself_after_a_warning():
    evening, a1, *_ = dealt(tide=None, turn_seconds=10)
    a1.do(Swap(2, 1))
    evening.wait(10_000)
    assert [at for at, _ in a1.timed(say.Hurry)] == [10_000 - timing.HURRY_MS]
    assert a1.view.side == 2


def test_swapping_for_ever_does_not_keep_the_turn():
    evening, a1, *_ = dealt(tide=None, turn_seconds=10)
    while a1.view.side == 1 and evening.now < 60_000:
        a1.do(Swap(1, 1))
        evening.wait(1000)
    assert evening.now == 30_000


def test_a_relaxed_table_allows_twice_the_time():
    evening, a1, *_ = dealt(tide=None, turn_seconds=10, relaxed=True)
    evening.wait(20_000)
    assert [at for at, _ in a1.timed(say.Turned)] == [20_000]


def test_an_ocean_that_will_not_go_away_is_replaced():
    evening, a1, a2, b1, b2 = dealt({"A2": "3 4 5 6"})
    for _ in range(timing.STALE_OCEAN_TURNS):
        assert not a1.all(say.NewOcean)
        first, second, kind = (a1, b1, 1) if a1.view.side == 1 else (a2, b2, 6)
        first.do(Swap(kind, kind))
        first.do(Done())
        second.do(Done())
    assert len(a1.all(say.NewOcean)) == 1
    assert Replay(evening.play.record).to_the_end().ocean == a1.view.ocean != [1, 6, 8, 10]


@pytest.mark.parametrize(("after_ms", "phase"), [(1500, "claim"), (1501, "swap")])
def test_the_call_back_has_the_whole_window(after_ms, phase):
    evening, a1, a2, *_ = dealt(DOUBLE)
    a2.do(Accuse("A1"))
    evening.wait(after_ms)
    a1.do(Accuse("A2"))
    assert a1.view.phase == phase


def test_a_claim_left_open_takes_from_the_richest_opponents_then_the_pot():
    evening, a1, a2, *_ = dealt(DOUBLE, tokens=2)
    a2.do(Accuse("A1"))
    a1.do(Accuse("A2"))
    evening.wait(timing.CLAIM_MS)
    assert a1.view.verdict.payments == [Payment("B", "A"), Payment("B", "A"), Payment("pot", "A")]


def test_a_claim_need_not_wait_for_a_verdict_to_pass():
    _, a1, a2, *_ = dealt(DOUBLE)
    a2.do(Accuse("A1"))
    a1.do(Accuse("A2"))
    assert a2.do(Claim(("pot", "pot", "B"))) is None
    assert a1.view.tokens == {"A": 7, "B": 3}


def test_moves_in_a_verdicts_pause_are_refused_and_not_queued():
    evening, a1, _, b1, b2 = dealt(CRABS)
    b1.do(Accuse("A1"))
    assert b2.do(Accuse("A1")) == b1.do(Swap(9, 8)) == "paused"
    evening.wait(2500)
    assert (a1.view.pause, a1.view.verdict, a1.view.tokens) == (None, None, {"A": 3, "B": 5})
    assert not a1.all(say.Swapped)


def test_an_accusation_at_a_hand_that_has_been_replaced_costs_nothing():
    evening, _, _, b1, b2 = dealt(CRABS)
    seen = b2.view.seq
    b1.do(Accuse("A1"))
    evening.wait(2600)
    assert b2.do(Accuse("A1"), seen=seen) == "stale"
    assert b2.view.tokens == {"A": 3, "B": 5}
    assert b2.do(Accuse("A1"), seen=b2.view.seq) is None


def test_a_move_that_was_stuck_on_its_way_is_not_played():
    evening, a1, _, b1, _ = dealt(tide=None)
    seen = b1.view.seq
    a1.do(Swap(2, 1))
    assert b1.do(Swap(9, 8), seen=seen) is None
    evening.wait(timing.LATE_MS + 1)
    assert b1.do(Swap(7, 10), seen=seen) == "late"


def test_a_team_with_no_tokens_waits_longer_after_each_wrong_call():
    evening, a1, a2, *_ = dealt(tokens=0)
    waits = []
    for caller, other in [(a1, a2), (a2, a1), (a1, a2)]:
        assert caller.do(Accuse(other.view.seat)) is None
        evening.wait(1501 + 2500)
        assert other.do(Accuse(caller.view.seat)) == "wait"
        waits.append(other.view.call_wait_ms)
        evening.wait(waits[-1])
    assert waits == [3000, 6000, 12_000]


def test_one_guest_cannot_give_the_pot_away_quickly():
    evening, a1, *_ = dealt(tokens=0)
    for _ in range(600):
        a1.do(Accuse("B1"))
        evening.wait(100)
    assert [at for at, _ in a1.timed(say.Judged)] == [0, 5500, 14_000, 28_500, 55_000]


def test_a_wait_does_not_stop_the_call_back():
    evening, a1, a2, *_ = dealt(DOUBLE)
    a1.do(Accuse("B1"))
    evening.wait(2500)
    a2.do(Accuse("A1"))
    assert a1.do(Accuse("A2")) is None
    assert a1.view.phase == "claim"


def test_the_hosts_pause_stops_even_an_open_call():
    evening, a1, a2, *_ = dealt(DOUBLE)
    a2.do(Accuse("A1"))
    evening.wait(1000)
    a1.do(Pause(True))
    evening.wait(600_000)
    assert a1.do(Accuse("A2")) == "paused"
    a1.do(Pause(False))
    evening.wait(400)
    a1.do(Accuse("A2"))
    assert a1.view.phase == Replay(evening.play.record).to_the_end().phase == "claim"


def test_a_table_where_nobody_moves_pauses_itself():
    evening, a1, *_ = dealt(faces=True)
    evening.wait(DOZE_AFTER_MS + 20_000)
    assert (a1.view.pause, evening.wake_at) == ("host", None)
