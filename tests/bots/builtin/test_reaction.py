from statistics import mean

import pytest

from crabpot.bots.builtin.levels import SKILLS
from crabpot.messages.announcements import CardsDown, Swapped
from crabpot.messages.settings import LEVELS, Settings
from crabpot.rules.moves import Done, Swap
from tests.bots.scripting import SEEDS, Scene, mind, player

WANTED = {"hand": "1 1 2 3", "ocean": "1 8 9 10", "side": 1}
# test_tide.py has what a tide changes in these.
NO_TIDE = Settings(tide=None)


def first_swaps(level, **position):
    scenes = [Scene(mind(level, seed), **WANTED | position) for seed in SEEDS]
    for scene in scenes:
        scene.wait(15_000)
    return [scene.times(Swap)[0] for scene in scenes]


def test_reactions_are_human_and_vary_and_better_bots_are_quicker():
    easy, normal, hard = map(first_swaps, LEVELS[:3])
    assert mean(easy) > mean(normal) > mean(hard)
    assert min(hard) > 600
    assert max(hard) - min(hard) > 300


def test_a_relaxed_table_slows_them_down():
    relaxed = first_swaps("normal", settings=Settings(relaxed=True))
    assert mean(relaxed) > 1.5 * mean(first_swaps("normal"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_with_nothing_to_take_keeps_nobody_waiting(level):
    for seed in SEEDS:
        assert Scene(mind(level, seed), side=1, people=["B1"], settings=NO_TIDE).wait(3400) == [
            Done()
        ]


@pytest.mark.parametrize("level", LEVELS)
def test_a_person_on_the_same_side_has_the_first_chance_at_a_card(level):
    assert (
        min(first_swaps(level, people=["B1"], settings=NO_TIDE))
        >= SKILLS[level].fair_chance_ms
        >= 2000
    )


def test_no_chance_is_kept_for_a_person_on_the_other_side_or_away():
    away = [player("A1"), player("A2"), player("B1", True, minded=True), player("B2")]
    assert first_swaps("easy", people=["B2"]) == first_swaps("easy")
    assert first_swaps("easy", players=away) == first_swaps("easy")


def test_the_chance_ends_when_the_person_puts_their_cards_down():
    scene = Scene(mind("easy"), **WANTED, people=["B1"])
    scene.wait(1500)
    scene.tell(CardsDown(seq=0, seat="B1"))
    scene.wait(1100)
    assert scene.times(Swap)


def test_a_card_laid_after_the_person_was_done_is_theirs_to_see_first():
    scene = Scene(mind(), hand="1 1 1 2", size=6, side=1, people=["B1"], settings=NO_TIDE)
    scene.tell(CardsDown(seq=0, seat="B1"))
    scene.wait(500)
    scene.tell(Swapped(seq=0, seat="C1", give=1, take=8))
    scene.wait(10_000)
    assert scene.times(Swap)[0] >= 500 + SKILLS["normal"].fair_chance_ms


def test_the_chance_fits_into_the_shortest_turn():
    assert (
        max(first_swaps("easy", people=["B1"], settings=Settings(tide=None, turn_seconds=5))) < 5000
    )


def test_swaps_come_far_enough_apart_to_be_followed():
    for seed in SEEDS:
        scene = Scene(mind("hard", seed), **WANTED)
        scene.wait(scene.bot.wake_at - 1)
        scene.tell(Swapped(seq=0, seat="B1", give=7, take=8))
        assert scene.wait(400) == []
