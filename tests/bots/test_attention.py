from random import Random

from crabpot.bots.attention import Attention
from crabpot.bots.levels import SKILLS, bot_for
from crabpot.bots.memory import Memory
from crabpot.rules.moves import Accuse
from tests.bots.scripting import Scene

TRIES = 300


def signals_answered(level, **position):
    def answered(seed):
        scene = Scene(bot_for("A1", level, Random(seed)), **position)
        scene.gesture("A2", "wink")
        return Accuse("A2") in scene.wait(4000)

    return sum(map(answered, range(TRIES))) / TRIES


def test_it_misses_more_gestures_while_it_is_busy_with_cards():
    assert 0 < signals_answered("normal", side=1) < 0.7 * signals_answered("normal", side=2) < 0.7


def test_better_bots_miss_less():
    assert signals_answered("easy") < signals_answered("normal") < signals_answered("hard")


def test_a_person_is_never_missed():
    assert signals_answered("easy", side=1, people=["A2"]) == 1


def opponents_seen(opponents, claws=None):
    attention = Attention(SKILLS["normal"], Random(0))
    return sum(attention.sees_opponent("B1", 5000 * n, opponents, claws) for n in range(TRIES))


def test_a_crowd_divides_its_attention_but_the_claws_stand_out():
    assert opponents_seen(8) < opponents_seen(2) / 2
    assert opponents_seen(8, claws="B1") == opponents_seen(2)


def test_a_gesture_that_was_seen_draws_the_eye_to_the_next():
    attention = Attention(SKILLS["easy"], Random(0))
    seconds = [
        attention.sees_opponent("B1", at + 800, 2, None)
        for at in range(0, 500_000, 5000)
        if attention.sees_opponent("B1", at, 2, None)
    ]
    assert len(seconds) > 10
    assert all(seconds)


def test_memory_holds_only_so_much_and_for_so_long():
    memory = Memory(things=3, span_ms=1000)
    for at, (seat, kind) in enumerate([("B1", 1), ("B1", 2), ("B2", 3), ("B1", 4)]):
        memory.keep(seat, kind, 100 * at)
    assert memory.about("B1", 300) == [2, 4]
    assert memory.about("B1", 1200) == [4]
