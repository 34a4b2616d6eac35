import pytest

from crabpot.messages import announcements as say
from crabpot.room.race import MAX_HANDICAP_MS
from crabpot.rules.moves import Accuse, Done, Swap
from crabpot.table.timing import FUMBLE_MS
from tests.scripted import dealt

CLAWS = {"A1": "0 1 1 2"}


def test_two_swaps_in_one_millisecond_both_succeed():
    _, a1, _, b1, _ = dealt()
    seen = a1.view.seq
    assert [a1.do(Swap(2, 1), seen=seen), b1.do(Swap(9, 8), seen=seen)] == [None, None]
    assert a1.view.ocean == [2, 6, 9, 10]


def test_each_of_two_refused_moves_is_answered():
    _, a1, *_ = dealt()
    a1.do(Swap(2, 3), id=1)
    a1.do(Swap(3, 1), id=2)
    assert [(no.id, no.why) for no in a1.all(say.Refused)] == [(1, "gone"), (2, "not_in_hand")]
    assert a1.view.hand == [1, 1, 1, 2]


def test_only_the_sender_hears_a_moves_id():
    _, a1, a2, *_ = dealt()
    a1.do(Swap(2, 1), id="x")
    assert a1.all(say.Swapped) == [say.Swapped(2, "A1", 2, 1, id="x")]
    assert a2.all(say.Swapped) == [say.Swapped(2, "A1", 2, 1)]


def test_a_repeat_is_harmless_even_after_a_restart():
    evening, *guests = dealt()
    a1 = guests[0]
    a1.do(Swap(1, 1), id="x")
    a1.do(Swap(1, 1), id="x")
    evening.restart()
    for guest in guests:
        guest.connect()
    a1.do(Swap(1, 1), id="x")
    assert (len(a1.all(say.Swapped)), a1.all(say.Noted)) == (1, [say.Noted(id="x")] * 2)


def test_a_repeat_of_a_refused_move_is_refused_again_though_it_has_become_legal():
    _, a1, _, b1, _ = dealt()
    a1.do(Swap(2, 9), id=1)
    b1.do(Swap(9, 8))
    assert a1.do(Swap(2, 9), id=1) == "gone"


def test_the_claws_fumble_and_can_lose_the_card():
    evening, a1, _, b1, _ = dealt(CLAWS, wild=True)
    a1.do(Swap(2, 1))
    assert b1.all(say.Fumbling) == [say.Fumbling("A1", 1, FUMBLE_MS)]
    assert a1.do(Swap(2, 6)) == "wait"
    b1.do(Swap(9, 1))
    evening.wait(FUMBLE_MS)
    assert (a1.all(say.Refused)[-1].why, a1.view.hand) == ("gone", [0, 1, 1, 2])


def test_cards_go_down_after_the_fumble_and_the_claws_leave_with_the_card():
    evening, a1, *_ = dealt(CLAWS, wild=True)
    a1.do(Swap(0, 1))
    a1.do(Done())
    evening.wait(FUMBLE_MS)
    assert (a1.view.hand, a1.view.done, a1.view.claws) == ([1, 1, 1, 2], ["A1"], None)


def on_lines(round_trips, position=None, **settings):
    evening, *guests = dealt(position, **settings)
    for guest, round_trip in zip(guests, round_trips, strict=True):
        evening.room.measure(guest.channel, round_trip)
    return evening, *guests


@pytest.mark.parametrize(
    ("round_trips", "fair", "held_ms"),
    [
        ((20, 20, 150, 20), True, 130),
        ((20, 20, 150, 20), False, 0),
        ((150, 20, 150, 20), True, 0),
        ((80, 85, 90, 80), True, 0),
        ((20, 20, 5000, 20), True, MAX_HANDICAP_MS),
        ((120, 20, 5000, 20), True, 50),
    ],
)
def test_a_quick_line_is_held_back_to_the_slowest(round_trips, fair, held_ms):
    evening, a1, *_ = on_lines(round_trips, fair=fair)
    a1.do(Swap(2, 1))
    evening.wait(1000)
    assert [at for at, _ in a1.timed(say.Swapped)] == [held_ms]


@pytest.mark.parametrize(("slow_reaction_ms", "winner"), [(299, "A2"), (301, "B2")])
def test_the_quicker_reaction_wins_steal_against_call(slow_reaction_ms, winner):
    evening, a1, a2, _, b2 = on_lines((20, 150, 20, 20), {"A1": "1 1 1 1"})
    evening.wait(20 + 300)
    b2.do(Accuse("A1"))
    evening.wait(150 + slow_reaction_ms - evening.now)
    a2.do(Accuse("A1"))
    evening.wait(3000)
    assert [news.verdict.findings[0].accuser for news in a1.all(say.Judged)] == [winner]


@pytest.mark.parametrize("round_trip", [20, 150])
@pytest.mark.parametrize(("reaction_ms", "phase"), [(1350, "claim"), (1351, "swap")])
def test_every_line_has_the_same_time_to_call_back(round_trip, reaction_ms, phase):
    double = {"A1": "1 1 1 1", "A2": "6 6 6 6"}
    evening, a1, a2, *_ = on_lines((round_trip, 150, 20, 20), double)
    a2.do(Accuse("A1"))
    evening.wait(round_trip + reaction_ms)
    a1.do(Accuse("A2"))
    evening.wait(200)
    assert a1.view.phase == phase


def test_one_hiccup_or_a_slow_watcher_holds_nobody_back():
    evening, a1, a2, *_ = on_lines((20, 20, 20, 20))
    evening.room.measure(a2.channel, 900)
    evening.room.measure(evening.join("Watcher").channel, 900)
    a1.do(Swap(2, 1))
    assert a1.view.hand == [1, 1, 1, 1]


def test_a_players_moves_keep_their_order_when_the_slow_line_goes():
    evening, a1, _, b1, _ = on_lines((20, 20, 150, 20))
    a1.do(Swap(2, 1))
    b1.drop()
    a1.do(Done())
    evening.wait(200)
    assert (a1.view.hand, a1.view.done) == ([1, 1, 1, 1], ["A1"])
