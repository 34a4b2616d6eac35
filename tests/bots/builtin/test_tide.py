"""A bot, in A1, beside a person, in B1, at a table with a tide."""

import pytest
from msgspec.structs import replace

from crabpot.messages.announcements import CardsDown, Tide
from crabpot.messages.commands import Reach
from crabpot.messages.settings import LEVELS, Settings
from crabpot.rules.moves import Done, Swap
from crabpot.rules.replay import replay
from harness.with_a_person import Evening, NeverPasses
from tests.bots.scripting import Scene, mind

TIDE = 3500


def turn(level="normal", seed=0, tide=TIDE, **position):
    scene = Scene(mind(level, seed), people=["B1"], settings=Settings(tide=tide), **position)
    scene.turn(1)
    return scene


@pytest.mark.parametrize("level", LEVELS)
def test_it_leaves_a_person_time_for_a_card_and_still_takes_it_before_the_tide(level):
    scene = turn(level, hand="1 1 3 4", ocean="1 9 10 11")
    scene.wait(TIDE + 300)
    assert 2000 <= scene.times(Swap)[0] <= TIDE + 300


def test_it_leaves_longer_for_a_person_who_asked_for_a_slow_tide():
    scene = turn(hand="1 1 3 4", ocean="1 9 10 11")
    scene.show(players=[replace(each, slow_tide=not each.bot) for each in scene.view.players])
    scene.wait(3 * TIDE)
    assert scene.times(Swap)[0] >= 6000


@pytest.mark.parametrize(("ocean", "reaches"), [("1 9 10 11", [999]), ("8 9 10 11", [])])
def test_it_holds_the_tide_only_for_a_card_that_it_wants(ocean, reaches):
    scene = turn(tide=1000, hand="1 1 3 4", ocean=ocean)
    scene.tell(Tide(1000, 1000))
    scene.wait(1000)
    assert scene.times(Reach) == reaches


@pytest.mark.parametrize("hand", ["1 1 1 1", "1 2 3 4"])
@pytest.mark.parametrize("person_passes_at", [300, 3000])
def test_it_passes_just_after_the_person_whatever_it_holds(hand, person_passes_at):
    scene = turn(hand=hand)
    scene.wait(person_passes_at)
    scene.tell(CardsDown(0, "B1"))
    scene.wait(3000)
    [down_at] = scene.times(Done)
    assert 0 < down_at - person_passes_at < 600


def test_a_card_laid_after_the_person_passed_stays_long_enough_to_be_seen():
    scene = turn("hard", hand="1 1 3 4", ocean="1 9 10 11")
    scene.tell(CardsDown(0, "B1"))
    scene.wait(6000)
    assert scene.times(Done)[0] - scene.times(Swap)[-1] >= 2000


@pytest.mark.parametrize("sides", [True, False])
def test_a_person_who_never_passes_finishes_a_game(sides):
    evening = Evening(Settings(tide=TIDE, sides=sides, pot=3), person=NeverPasses)
    evening.play()
    assert replay(evening.record).winner == evening.winner is not None
