from itertools import pairwise
from random import Random

import pytest

from crabpot.messages import announcements as say
from crabpot.messages.commands import Leave, Signals
from crabpot.messages.signals import CLAWED_GESTURE_MS, GESTURE_MS, SIGNAL_GAP_MS, ended_by
from crabpot.rules.moves import Accuse, Gesture
from crabpot.table.gestures import HESITATION_MS, MAX_QUEUED
from tests.scripted import dealt

LONG_TURNS = {"turn_seconds": 600}


def gestures(guest, seat=None):
    return [(at, news) for at, news in guest.timed(say.Gestured) if seat in (None, news.seat)]


def test_each_crab_fidgets_about_once_in_five_seconds_from_its_habits():
    evening, a1, *_ = dealt(**LONG_TURNS)
    evening.wait(500_000)
    assert 70 <= len(gestures(a1, "A1")) <= 130
    assert {news.gesture for _, news in gestures(a1, "A1")} == set(a1.view.habits["A1"])
    assert len(a1.view.habits["A1"]) == 5


def test_a_full_table_fidgets_about_once_a_second():
    hands = {f"{team}1": "7 10 12 13" for team in "CDE"}
    hands |= {f"{team}2": "8 11 12 13" for team in "CDE"}
    evening, a1, *_ = dealt(hands, people=10, **LONG_TURNS)
    evening.wait(500_000)
    assert 400 <= len(gestures(a1)) <= 550


@pytest.mark.parametrize("seed", range(3))
def test_no_fidget_is_part_of_a_signal_and_none_splits_one(seed):
    habits = dealt(seed=seed)[1].view.habits["A1"]
    signals = ((habits[0], habits[1]), (habits[2], habits[2]), (habits[3],))
    evening, a1, *_ = dealt(seed=seed, signals=Signals(signals), **LONG_TURNS)
    rng = Random(seed)
    for id in range(150):
        evening.wait(rng.randrange(100, 7000))
        a1.do(Gesture(rng.choice(habits[:3])), id=id)
    evening.wait(3000)
    made = gestures(a1, "A1")
    assert [news.id for _, news in made if isinstance(news.id, int)] == list(range(150))
    for (then, first), (at, second) in pairwise(made):
        first_meant, second_meant = isinstance(first.id, int), isinstance(second.id, int)
        assert at - then >= GESTURE_MS
        if ended_by(first.gesture if at - then <= SIGNAL_GAP_MS else None, second.gesture, signals):
            assert first_meant and second_meant
        if first_meant and not second_meant:
            assert at - then > SIGNAL_GAP_MS


def test_a_meant_gesture_is_the_same_message_as_a_fidget_and_waits_for_no_commit():
    evening, a1, *_ = dealt()
    asked = evening.room.command(a1.channel, Gesture("wink"), 0)
    made = evening.room.wake(asked.wake_at)
    assert (asked.gestures, asked.deliveries, made.deliveries) == ([], [], [])
    assert asked.entries == made.entries == []
    assert [each.message for each in made.gestures] == [say.Gestured("A1", "wink")]
    assert evening.room.view(a1.channel).seq == a1.view.seq


@pytest.mark.parametrize(
    ("hand", "pace"), [("1 1 1 2", GESTURE_MS), ("0 1 1 2", CLAWED_GESTURE_MS)]
)
def test_a_flood_of_gestures_comes_out_one_at_a_time(hand, pace):
    evening, a1, *_ = dealt({"A1": hand}, wild=True)
    answers = [a1.do(Gesture("hop")) for _ in range(50)]
    evening.wait(MAX_QUEUED * pace)
    assert answers == [None] * MAX_QUEUED + ["wait"] * (50 - MAX_QUEUED)
    times = [at for at, _ in gestures(a1, "A1")]
    assert 1 <= times[0] <= HESITATION_MS
    assert times == [times[0] + n * pace for n in range(MAX_QUEUED)]


def test_a_meant_gesture_keeps_no_step_with_the_message_that_asked_for_it():
    waits = set()
    for seed in range(60):
        evening, a1, *_ = dealt(seed=seed)
        a1.do(Gesture("hop"), id="meant")
        evening.wait(HESITATION_MS)
        [wait] = [at for at, news in gestures(a1) if news.id == "meant"]
        waits.add(wait)
    assert len(waits) > 25
    assert max(waits) - min(waits) > 40


def test_crabs_keep_still_in_a_pause():
    evening, a1, _, b1, _ = dealt(verdict_ms=10_000)
    a1.do(Gesture("hop"), id="queued")
    b1.do(Accuse("A1"))
    assert a1.do(Gesture("hop")) == "paused"
    evening.wait(9999)
    assert gestures(a1) == []
    assert a1.all(say.Refused)[0] == say.Refused("paused", id="queued")


def test_a_gesture_that_no_crab_can_make_is_refused():
    assert dealt()[1].do(Gesture("I have crabs")) == "bad_message"


def test_with_real_faces_only_a_team_with_a_bot_has_gestures():
    evening, a1, _, b1, b2 = dealt(faces=True, **LONG_TURNS)
    evening.wait(60_000)
    assert (gestures(a1), b1.view.signals, b1.do(Gesture("hop"))) == ([], [], "real_faces")
    b2.do(Leave())
    evening.wait(60_000)
    assert {news.seat for _, news in gestures(a1)} == {"B1", "B2"}
    assert (len(b1.view.signals), b1.all(say.NewSignals)) == (1, [say.NewSignals()])


def test_a_team_that_was_caught_can_be_dealt_new_signals():
    old = (("wink",), ("hop", "duck"))
    _, a1, a2, b1, _ = dealt({"A1": "1 1 1 1"}, signals=Signals(old), fresh_signals=True)
    b1.do(Accuse("A1"))
    assert a1.view.signals == a2.view.signals
    assert [len(signal) for signal in a1.view.signals] == [1, 2]
    assert not {"wink", "hop", "duck"} & {step for signal in a1.view.signals for step in signal}
    assert (len(a2.all(say.NewSignals)), b1.all(say.NewSignals)) == (1, [])


def test_fidgets_alone_leave_every_gap_and_run_that_a_player_could():
    evening, a1, *_ = dealt(**LONG_TURNS)
    evening.wait(590_000)
    gaps = [
        [second - first for (first, _), (second, _) in pairwise(gestures(a1, seat))]
        for seat in ("A1", "A2", "B1", "B2")
    ]
    assert {gap // 100 for own in gaps for gap in own} >= set(range(8, 17))
    assert any(max(run) <= SIGNAL_GAP_MS for own in gaps for run in pairwise(own))
