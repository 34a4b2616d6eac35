"""The deals that the browser tests count on."""

from itertools import chain

import pytest

from crabpot.rules.cards import deck, has_crabs
from crabpot.rules.record import deal
from crabpot.rules.seats import seats_for
from harness.stacked import Stacking


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize("size", [4, 7, 10])
def test_the_deck_is_whole_and_nobody_is_dealt_four_alike(size, wild):
    record = deal(seats_for(size), Stacking(), wild=wild)
    assert sorted(chain(*record.hands.values(), record.ocean, record.draw)) == deck(size // 2, wild)
    assert not any(map(has_crabs, record.hands.values()))


def test_the_first_set_can_be_made_from_the_second_ocean():
    record = deal(seats_for(4), Stacking())
    hand = record.hands["A1"]
    kind = max(hand, key=hand.count)
    assert (hand.count(kind), kind in record.ocean, kind in record.draw[:4]) == (3, False, True)
