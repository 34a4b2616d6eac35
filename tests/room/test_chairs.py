from crabpot.messages.view import Trio
from crabpot.room.chairs import chairs
from crabpot.rules.seats import seats_for


def of(seats):
    return chairs(frozenset(seats.split()))


def test_two_teams_and_a_spare_row_are_always_drawn():
    assert of("A1").rows == [["A1", "A2"], ["B1", "B2"], ["C1", "C2"]]
    assert of("A1").missing == ["A2", "B1", "B2"]


def test_no_row_or_chair_is_offered_past_ten_players():
    nine = chairs(frozenset(seats_for(9)))
    assert [len(row) for row in nine.rows] == [3, 2, 2, 2]
    assert nine.free is None
    assert chairs(frozenset(seats_for(10))).thirds["watcher"] == []


def test_only_one_team_may_be_three():
    assert of("A1 A2 B1 B2").thirds["watcher"] == ["A3", "B3"]
    five = of("A1 A2 A3 B1 B2")
    assert (five.thirds["watcher"], five.thirds["A3"]) == ([], ["B3"])


def test_the_odd_one_out_is_offered_a_third_chair():
    assert of("A1 A2 B1 B2 C1").trio == Trio("C1", "A3")
    assert of("A1 A2 B1").trio is None
