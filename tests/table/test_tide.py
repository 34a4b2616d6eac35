import pytest

from crabpot.messages import announcements as say
from crabpot.messages.commands import Pause, Profile, Reach
from crabpot.messages.view import Timer
from crabpot.room.absence import DOZE_AFTER_MS
from crabpot.rules.moves import Accuse, Done, Swap
from crabpot.table import timing
from tests.scripted import dealt

TIDE = 4000


def turns(guest):
    return [at for at, _ in guest.timed(say.Turned)]


def test_turns_end_by_themselves_as_ordinary_done_moves_with_no_look_and_no_alarm():
    evening, a1, *_ = dealt(tide=TIDE)
    assert a1.view.tide == Timer(TIDE, TIDE)
    evening.wait(2 * TIDE)
    assert (turns(a1), len(a1.all(say.NewOcean))) == ([TIDE, 2 * TIDE], 1)
    assert [entry.move for entry in evening.play.record.moves] == [Done()] * 4
    assert [each.tide for each in a1.all(say.Turned)] == [Timer(TIDE, TIDE)] * 2
    assert not a1.all(say.Tide | say.LastLook | say.Hurry)


def test_a_swap_starts_it_again_for_everybody_to_see():
    evening, a1, a2, *_ = dealt(tide=TIDE)
    evening.wait(3000)
    a1.do(Swap(2, 1))
    [swapped] = a2.all(say.Swapped | say.Tide)
    evening.wait(TIDE)
    assert (swapped.tide, turns(a2)) == (Timer(TIDE, TIDE), [7000])


def test_so_does_the_end_of_a_verdict_a_pause_or_a_restart():
    evening, a1, *others = dealt(tide=TIDE)
    evening.wait(3000)
    a1.do(Accuse("B1"))
    assert a1.view.tide is None
    evening.wait(2500 + 3000)
    assert a1.view.tide == Timer(TIDE, TIDE)
    a1.do(Pause(True))
    a1.do(Pause(False))
    assert a1.view.tide == Timer(TIDE, TIDE)
    evening.wait(3000)
    a1.do(Done())
    evening.restart()
    for guest in (a1, *others):
        guest.connect()
    assert (a1.view.tide, turns(a1)) == (Timer(TIDE, TIDE), [])


def test_cards_down_only_hurries_it():
    evening, a1, _, b1, _ = dealt(tide=TIDE)
    a1.do(Done())
    evening.wait(500)
    b1.do(Done())
    assert turns(a1) == [500]


@pytest.mark.parametrize("lifted_at", [0, 1000, TIDE - 1])
def test_it_waits_for_a_lifted_card_and_shows_only_whose_hand_it_is(lifted_at):
    evening, a1, a2, *_ = dealt(tide=TIDE)
    evening.wait(lifted_at)
    a1.do(Reach())
    evening.wait(8000)
    assert a2.all(say.Tide) == [say.Tide(timing.LIFT_MS, TIDE, held_by="A1")]
    assert (a1.do(Swap(2, 1)), turns(a2)) == (None, [])


def test_a_rivals_swap_or_pass_does_not_take_the_lifted_card():
    evening, a1, _, b1, _ = dealt(tide=TIDE)
    a1.do(Reach())
    b1.do(Swap(9, 8))
    b1.do(Done())
    evening.wait(timing.LIFT_MS)
    assert turns(a1) == [timing.LIFT_MS]


@pytest.mark.parametrize("command", [Reach(lifted=False), Done()])
def test_it_comes_in_soon_after_the_card_is_put_back(command):
    evening, a1, *_ = dealt(tide=TIDE)
    a1.do(Reach())
    evening.wait(5000)
    a1.do(command)
    evening.wait(TIDE)
    assert turns(a1) == [5000 + timing.PUT_BACK_MS]


def test_no_lifting_holds_it_for_long_and_none_from_the_other_side():
    evening, a1, *_ = dealt(tide=TIDE)
    for _ in range(60):
        a1.do(Reach())
        evening.wait(500)
    first = TIDE + timing.LONGEST_WAIT_FOR_LIFTS_MS
    assert turns(a1)[:2] == [first, first + TIDE]


def test_no_swapping_holds_it_for_ever():
    evening, a1, *_ = dealt(tide=TIDE)
    for _ in range(70):
        a1.do(Swap(1, 1))
        evening.wait(1000)
    assert turns(a1)[0] == 60_000


def test_it_does_not_end_a_turn_under_a_fumbled_card():
    evening, a1, *_ = dealt({"A1": "0 1 1 2"}, wild=True, tide=TIDE)
    evening.wait(TIDE - 100)
    a1.do(Swap(2, 1))
    evening.wait(1000)
    assert (a1.view.hand, turns(a1)) == ([0, 1, 1, 1], [])


def test_any_player_may_slow_it_for_their_own_turns():
    evening, a1, a2, *_ = dealt(tide=TIDE)
    assert a2.do(Profile(slow_tide=True)) is None
    evening.wait(20_000)
    assert turns(a1) == [TIDE, 4 * TIDE, 5 * TIDE]
    assert a1.view.players[1].slow_tide


def test_on_a_video_call_the_tide_leaves_time_to_look_up():
    evening, a1, *_ = dealt(tide=TIDE, faces=True, video_call=True)
    evening.wait(4 * TIDE)
    assert turns(a1) == [2 * TIDE, 4 * TIDE]


def test_players_who_never_pass_keep_their_seats_but_a_deserted_table_stops():
    evening, a1, *_ = dealt(tide=TIDE)
    evening.wait(DOZE_AFTER_MS - TIDE)
    assert (evening.bot_seats, a1.view.pause) == ({}, None)
    evening.wait(2 * TIDE)
    assert (a1.view.pause, evening.wake_at) == ("host", None)


def test_in_a_frenzy_all_swap_at_once_and_each_tide_brings_a_new_ocean():
    evening, a1, a2, *_ = dealt(tide=TIDE, sides=False)
    assert a1.view.movers == ["A1", "A2", "B1", "B2"]
    assert a1.do(Swap(2, 1)) is a2.do(Swap(3, 6)) is None
    seen = a1.view.seq
    evening.wait(TIDE)
    assert (len(a1.all(say.NewOcean)), a1.view.phase, a1.view.side) == (1, "swap", 1)
    assert a1.do(Done(), seen=seen) == "stale"
    assert a1.do(Done(), seen=a1.view.seq) is None
