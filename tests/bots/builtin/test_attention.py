from random import Random

from crabpot.bots.builtin.attention import Attention
from crabpot.bots.builtin.levels import SKILLS, bot_for
from crabpot.bots.builtin.memory import Memory
from crabpot.rules.moves import Accuse
from tests.bots.scripting import SEEDS, Scene, view_of

TRIES = 300


def signals_answered(level, **position):
    def answered(seed):
        scene = Scene(bot_for(level, Random(seed)), **position)
        scene.gesture("A2", "wink")
        return Accuse("A2") in scene.wait(4000)

    return sum(map(answered, range(TRIES))) / TRIES


def test_it_misses_more_gestures_while_it_is_busy_with_cards():
    assert 0 < signals_answered("normal", side=1) < 0.7 * signals_answered("normal", side=2) < 0.7


def test_better_bots_miss_less():
    assert signals_answered("easy") < signals_answered("normal") < signals_answered("hard")


def test_a_person_is_never_missed():
    assert signals_answered("easy", side=1, people=["A2"]) == 1


def test_a_partner_is_harder_to_watch_in_a_crowd():
    assert signals_answered("normal", size=10) < 0.8 * signals_answered("normal", size=4)


def watching(level="normal", seed=0, **position):
    attention = Attention(SKILLS[level], Random(seed))
    attention.mark(view_of(**position), "A")
    return attention


def test_it_marks_one_team_by_lot_until_another_pulls_ahead():
    assert {watching(seed=seed, size=6).marked for seed in SEEDS} == {"B", "C"}
    ahead = {"A": 9, "B": 4, "C": 7}
    assert {watching(seed=seed, size=6, tokens=ahead).marked for seed in SEEDS} == {"C"}


def test_of_two_leaders_it_marks_the_next_round_the_table():
    def marked(team, tokens):
        attention = Attention(SKILLS["normal"], Random(0))
        attention.marked = "D"
        attention.mark(view_of(size=8, tokens=tokens), team)
        return attention.marked

    assert [marked(team, {"A": 7, "B": 7, "C": 7, "D": 1}) for team in "ABC"] == ["B", "C", "A"]


def test_it_sees_less_of_the_other_teams_but_the_claws_stand_out():
    def seen(seat, claws=None):
        attention = watching(size=6, tokens={"A": 4, "B": 7, "C": 4})
        return sum(attention.sees_opponent(seat, 5000 * n, claws) for n in range(TRIES))

    assert seen("C1") < 0.6 * seen("B1")
    assert seen("C1", claws="C1") == seen("B1")


def test_a_gesture_that_was_seen_draws_the_eye_to_the_next():
    attention = watching("easy")
    seconds = [
        attention.sees_opponent("B1", at + 800, None)
        for at in range(0, 500_000, 5000)
        if attention.sees_opponent("B1", at, None)
    ]
    assert len(seconds) > 10
    assert all(seconds)


def test_memory_holds_only_so_much_and_for_so_long():
    memory = Memory(things=3, span_ms=1000)
    for at, (seat, kind) in enumerate([("B1", 1), ("B1", 2), ("B2", 3), ("B1", 4)]):
        memory.keep(seat, kind, 100 * at)
    assert memory.about("B1", 300) == [2, 4]
    assert memory.about("B1", 1200) == [4]
