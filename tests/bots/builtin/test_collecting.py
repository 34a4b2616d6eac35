from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from crabpot.bots.builtin.levels import bot_for
from crabpot.messages.announcements import Fumbling, Swapped
from crabpot.messages.settings import LEVELS
from crabpot.rules.cards import has_crabs
from crabpot.rules.moves import Done, Swap
from tests.bots.scripting import SEEDS, Scene, mind

A_FEINT = 6  # three cards down, and up again


def turn(hand, ocean, level="normal", **position):
    scene = Scene(mind(level), hand=hand, ocean=ocean, side=1, **position)
    scene.wait(15_000)
    assert len(scene.times(Done)) == 1
    return scene.view.hand


@pytest.mark.parametrize("level", LEVELS)
def test_it_completes_its_best_kind_and_puts_its_cards_down(level):
    assert turn("1 1 2 3", "1 1 2 9", level) == [1, 1, 1, 1]


@pytest.mark.parametrize("level", LEVELS)
def test_it_leaves_an_ocean_with_nothing_for_it(level):
    assert turn("1 1 2 3", "7 8 9 10", level) == [1, 1, 2, 3]


def test_a_hard_bot_changes_to_a_kind_that_the_ocean_has_more_of():
    assert turn("1 1 2 3", "2 2 8 9", "hard").count(2) == 3
    assert turn("1 1 2 3", "2 2 8 9", "easy") == [1, 1, 2, 3]
    assert turn("1 1 2 3", "2 2 2 9", "easy") == [2, 2, 2, 2]


def test_an_easy_bot_sometimes_overlooks_a_card():
    scenes = [
        Scene(bot_for("easy", Random(seed)), hand="1 1 1 2", ocean="1 8 9 10", side=1)
        for seed in range(50)
    ]
    assert 0 < sum(scene.wait(4000) == [Done()] for scene in scenes) < 25


def test_a_hard_bot_keeps_a_second_pair():
    assert turn("1 1 2 3", "3 8 9 10", "hard") == [1, 1, 3, 3]


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_the_wild_card_and_keeps_it(level):
    assert turn("1 1 2 3", "0 1 8 9", level) == [0, 1, 1, 1]
    assert turn("0 1 1 1", "1 7 8 9", level) == [0, 1, 1, 1]


def test_it_waits_out_its_own_fumble():
    bot = Scene(mind(), hand="0 1 2 3", ocean="1 7 8 9", side=1, claws="A1").bot
    now = bot.wake_at
    assert [swap.take for swap in bot.act(now)] == [1]
    bot.hear(Fumbling(seat="A1", take=1, ms=2000), now)
    assert bot.wake_at > now + 2000


def test_it_moves_only_on_its_turn_or_when_asked():
    scene = Scene(mind(), hand="1 1 2 3", ocean="1 7 8 9")
    assert scene.wait(10_000) == []
    scene.turn(2, "ask")
    assert scene.wait(10_000)[0].take == 1


def test_it_picks_its_cards_up_again_for_one_that_is_laid_down():
    scene = Scene(mind(), hand="1 1 1 3", side=1)
    assert scene.wait(5000) == [Done()]
    scene.tell(Swapped(seq=0, seat="B1", give=1, take=8))
    assert scene.wait(5000)[0] == Swap(3, 1)


def oceans_until_it_gives_up(scene):
    for oceans in range(1, 30):
        scene.new_ocean("7 8 9 10")
        scene.wait(10_000)
        if 1 not in scene.view.hand:
            return oceans
    raise AssertionError("it never gave up")


@pytest.mark.parametrize("level", LEVELS)
def test_it_gives_up_a_kind_that_will_not_come_and_rivals_do_not_do_so_in_step(level):
    waits = {oceans_until_it_gives_up(Scene(mind(level, s), hand="1 1 1 2")) for s in SEEDS}
    assert min(waits) >= 4
    assert len(waits) >= 4


def test_it_gives_up_at_once_when_it_saw_the_other_three_taken():
    scene = Scene(mind(), hand="1 1 1 2")
    scene.takes("B2", 1, 1, 1)
    assert oceans_until_it_gives_up(scene) == 1


def test_a_kind_that_was_given_up_is_collected_again_later():
    scene = Scene(mind(), hand="1 1 1 2")
    oceans_until_it_gives_up(scene)
    for _ in range(3):
        scene.new_ocean("3 4 5 6")
        scene.wait(10_000)
    scene.new_ocean("1 1 1 1")
    scene.wait(15_000)
    assert scene.view.hand == [1, 1, 1, 1]


def test_it_never_breaks_up_a_set():
    scene = Scene(mind("hard"), hand="1 1 1 1")
    for _ in range(20):
        scene.new_ocean("0 2 2 2")
        scene.wait(3000)
    assert scene.times(Swap) == []


@pytest.mark.parametrize(("collector", "given"), [("B2", 3), ("A2", 2)])
def test_a_hard_bot_feeds_its_partner_and_not_an_opponent(collector, given):
    for seed in SEEDS:
        scene = Scene(mind("hard", seed), hand="1 1 2 3")
        scene.takes(collector, 2, 2)
        scene.new_ocean("1 8 9 10")
        assert scene.wait(5000)[0] == Swap(given, 1)


@pytest.mark.parametrize(("level", "hand"), [("hard", [1, 1, 1, 5]), ("normal", [1, 1, 1, 2])])
def test_a_hard_bot_holds_on_to_the_card_that_an_opponent_needs(level, hand):
    scene = Scene(mind(level), hand="1 1 1 2")
    scene.takes("B2", 5, 5)
    scene.new_ocean("5 8 9 10")
    scene.wait(5000)
    assert scene.view.hand == hand


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hand", ["3 3 3 4", "0 3 3 4"])
def test_it_takes_a_set_that_lies_in_sight(level, hand):
    assert has_crabs(turn(hand, "4 4 4 10", level))


# Few kinds, so that most deals tempt a bot with more than one of them.
DEALS = st.permutations([0, *[1, 2, 3] * 6, *[4, 5] * 2])


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=400, derandomize=True, database=None, deadline=None, phases=[Phase.generate])
@given(deck=DEALS, seed=st.integers(0, 99), oceans=st.sampled_from([0, 20]))
def test_a_turn_always_ends(level, deck, seed, oceans):
    """Whatever the bot holds, has seen others take, or has given up."""
    hand, ocean = (" ".join(map(str, deck[start : start + 4])) for start in (0, 4))
    scene = Scene(mind(level, seed), hand=hand)
    for seat, kind in zip(("A2", "B1", "B2"), deck[8:], strict=False):
        scene.takes(seat, *[kind] * (2 if kind else 0))
    for _ in range(oceans):
        scene.new_ocean("7 8 9 10")
    scene.new_ocean(ocean)
    *swaps, last = (move for move in scene.wait(40_000) if isinstance(move, Swap | Done))
    assert last == Done() and len(swaps) <= 6 + A_FEINT * (level == "expert")


@pytest.mark.parametrize("seed", range(20))
def test_a_feint_is_not_given_up_for_the_pair_that_it_left_in_the_ocean(seed):
    scene = Scene(mind("hard", seed), hand="2 3 4 6", ocean="2 3 7 7")
    scene.turn(1)
    *swaps, last = scene.wait(30_000)
    assert (last, scene.view.hand.count(7)) == (Done(), 2)
    assert len(swaps) <= 4
