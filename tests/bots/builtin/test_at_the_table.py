"""The built-in bots at a real table, beside a scripted person who is slower than they are."""

from itertools import pairwise

import pytest

from crabpot.messages.commands import Signals, Skip
from crabpot.messages.settings import LEVELS, Settings
from crabpot.rules.moves import Accuse, Gesture, Swap
from harness.with_a_person import Evening, SlowPerson

HOUSE_RULES = [
    (4, Settings(bots="easy", relaxed=True)),
    (4, Settings(faces=True, fresh_signals=True)),
    (5, Settings(bots="hard", wild=True, countdown=True)),
    (7, Settings(tide=None, verdict_ms=0, window=500, last_look=False)),
    (10, Settings(tide=None, tokens=0, pot=2, turn_seconds=5)),
    (6, Settings(sides=False, wild=True, pot=3, bots="hard")),
    (6, Settings(bots="expert", wild=True, tide=3500, pot=4)),
    (5, Settings(sides=False, tide=3500, countdown=True, pot=3, bots="easy")),
]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("size", "settings"), HOUSE_RULES)
def test_the_game_ends_and_a_bot_is_refused_only_for_losing_a_race(size, settings, seed):
    evening = Evening(settings, size, seed)
    evening.play()
    assert evening.winner
    assert set(evening.refusals) <= {"gone", "paused"}


@pytest.mark.parametrize("countdown", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_a_persons_own_signal_is_kept_answered_and_used(level, countdown):
    class Expert(SlowPerson):
        def huddle(self):
            yield Signals((("hop", "duck"),))

    moves = []
    for seed in range(3):  # in one game, a seat may never get a set
        evening = Evening(Settings(bots=level, countdown=countdown), seed=seed, person=Expert)
        evening.play()
        evening.send(Skip())
        assert evening.person.view.reveal.teams["A"].signals == [("hop", "duck")]
        moves += [entry.move for entry in evening.record.moves if entry.seat == "A2"]
    assert Accuse("A1") in moves
    assert ("hop", "duck") in pairwise(move.gesture for move in moves if isinstance(move, Gesture))


def test_a_slow_person_wins_a_fair_share_against_normal_bots():
    evenings = [Evening(Settings(), seed=seed) for seed in range(20)]
    for evening in evenings:
        evening.play()
    assert 5 <= sum(evening.winner == "A" for evening in evenings) <= 15


def test_a_bot_that_minds_a_seat_plays_on_from_the_middle_of_a_game():
    evening = Evening(Settings(pot=30), guest="B1")
    evening.play(ms=60_000)
    left_at = evening.record.moves[-1].at
    evening.guest_leaves()
    evening.play()
    later = [m for m in evening.record.moves if m.at > left_at]
    assert any(m.seat == "B1" and isinstance(m.move, Swap) for m in later)
    assert any(m.seat == "B1" and m.move == Accuse("B2") for m in later)
    assert any(m.seat == "B2" and m.move == Accuse("B1") for m in later)
