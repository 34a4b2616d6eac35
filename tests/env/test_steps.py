from collections import Counter
from random import Random

import pytest

from crabpot import Accuse, Claim, Done, Gesture, Swap, read_record, replay, write_record
from crabpot.env import env, parallel_env
from crabpot.table.playback import playback
from tests.env.stepping import Stepping, random_actions

CRABS = {"A1": "1 1 1 1", "A2": "6 6 6 6"}


def test_two_hands_on_one_card_win_it_equally_often_whoever_is_named_first():
    losers = Counter()
    for seed in range(300):
        forwards = Stepping(seed).step(A1=Swap(2, 1), B1=Swap(9, 1))
        losers.update(forwards.refused.items())
        if seed < 20:
            assert Stepping(seed).step(B1=Swap(9, 1), A1=Swap(2, 1)).refused == forwards.refused
    assert set(losers) == {("A1", "gone"), ("B1", "gone")}
    assert losers.total() == 300
    assert 120 <= losers["A1", "gone"] <= 180


def test_a_call_and_a_steal_race_and_the_loser_is_not_fined():
    outcomes = set()
    for seed in range(20):
        table = Stepping(seed, A1="1 1 1 1").step(A2=Accuse("A1"), B2=Accuse("A1"))
        (loser,) = table.refused
        outcomes.add((loser, *table.step().sees("A1", "tokens")[::2]))
    assert outcomes == {("B2", 5, 4), ("A2", 3, 5)}


def test_two_who_spot_one_signal_take_one_token_between_them():
    table = Stepping(A1="1 1 1 1").step(B1=Accuse("A1"), B2=Accuse("A1"))
    assert list(table.refused.values()) == ["paused"]
    assert table.rewards == {"A1": -0.1, "A2": -0.1, "B1": 0.1, "B2": 0.1}


def test_a_call_leaves_one_step_for_the_call_back_and_nothing_else():
    table = Stepping(A1="1 1 1 1").step(A2=Accuse("A1"))
    assert table.may("A1") == [None, Accuse("A2")]
    assert table.may("A2") == table.may("B1") == [None]
    assert table.sees("B1", "called") == [0, 0, 1, 0]
    assert table.step().rewards == {"A1": 0.1, "A2": 0.1, "B1": 0, "B2": 0}
    assert table.sees("B1", "shown")[2 * 14 : 3 * 14] == [0, 1] + 12 * [0]
    assert Done() in table.may("B1")


@pytest.mark.parametrize("together", [True, False])
def test_double_crabs_lead_to_a_claim(together):
    table = Stepping(**CRABS, tokens={"B": 1})
    if together:
        table.step(A1=Accuse("A2"), A2=Accuse("A1"))
    else:
        table.step(A1=Accuse("A2")).step(A2=Accuse("A1"))
    assert table.may("A2") == [None, Claim(("pot",) * 3), Claim(("pot", "pot", "B"))]
    assert table.may("B1") == [None]
    table.step(A2=Claim(("pot", "pot", "B")))
    assert table.rewards == pytest.approx({"A1": 0.3, "A2": 0.3, "B1": -0.1, "B2": -0.1})


def test_winning_ends_the_episode_and_the_losers_share_the_loss():
    third = {"C1": "9 9 10 10", "C2": "11 11 11 2"}
    table = Stepping(A1="1 1 1 1", **third, pot=1, options={"token_reward": 0})
    table.step(A2=Accuse("A1")).step()
    assert table.rewards == {"A1": 1, "A2": 1, "B1": -0.5, "B2": -0.5, "C1": -0.5, "C2": -0.5}
    assert all(table.terminations.values()) and not any(table.truncations.values())
    assert table.infos["C1"] == {"winner": "A"}
    assert table.env.agents == []


def test_a_team_that_is_out_of_the_tie_break_can_only_wait():
    third = {"C1": "9 9 10 10", "C2": "11 11 11 2"}
    table = Stepping(A1="1 1 1 1", **third, pot=1, tokens={"B": 5})
    table.step(A2=Accuse("A1")).step()
    assert table.may("C1") == [None]
    assert Accuse("B1") in table.may("A1") and Accuse("C1") not in table.may("A1")


def test_a_game_that_goes_nowhere_is_truncated_and_its_last_call_is_settled():
    table = Stepping(A1="1 1 1 1", options={"max_cycles": 2}).step()
    assert not any(table.truncations.values())
    table.step(A2=Accuse("A1"))
    assert all(table.truncations.values()) and not any(table.terminations.values())
    assert (table.rewards["A1"], table.infos["A1"]) == (0.1, {"winner": None})
    with pytest.raises(RuntimeError, match="reset"):
        table.step()


def test_a_masked_move_is_not_played_even_if_the_step_would_make_it_legal():
    for seed in range(10):
        table = Stepping(seed).step(A1=Swap(2, 1), B1=Swap(9, 2))
        assert table.refused == {"B1": "gone"}


def test_an_agent_cannot_see_what_earlier_agents_chose_in_the_same_step():
    table = env()
    table.reset(seed=0)
    before = table.observe("A2")["observation"].copy()
    table.step(table.moves["A1"].index(Gesture("wink")))
    assert (table.last()[0]["observation"] == before).all()


@pytest.mark.parametrize("players", [4, 7, 10])
def test_an_episode_is_a_record_that_replays_to_the_same_table(players):
    table, rng = parallel_env(players, wild=True, fidgets=0.1, max_cycles=400), Random(players)
    observations, _ = table.reset(seed=players)
    while table.agents:
        # Mostly `done`, which replaces the Ocean until the discards are reshuffled.
        actions = random_actions(table, observations, rng)
        observations, *_ = table.step(
            {a: n if rng.random() < 0.05 else 1 for a, n in actions.items()}
        )
    record = read_record(write_record(table.record()))
    assert record.shuffles
    for seat, hand in replay(record).hands.items():
        seen = observations[seat]["observation"][table.layout["hand"]]
        assert [kind for kind, count in enumerate(seen) for _ in range(count)] == hand
    assert not any(frame.refused for frame in playback(record).frames)


def test_the_table_is_drawn_in_text(capsys):
    table = Stepping(options={"render_mode": "ansi"})
    table.step(A1=Swap(2, 1), A2=Gesture("wink"), B1=Done(), B2=Done())
    assert table.env.render().splitlines() == [
        "step 1: side 1 swaps",
        "pot 8  A 4  B 4",
        "Ocean  2  6  8 10",
        "A1     1  1  1  1  gave 2 for 1",
        "A2     3  4  5  6  wink",
        "B1     7  7  8  9  done",
        "B2     2  3  4  5  refused: not_your_turn",
    ]
    Stepping(options={"render_mode": "human"}).step(B1=Accuse("A2"))
    assert "pot 8  A 5  B 3  (B pays A)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 11}, "players must be a whole number from 4 to 10, not 11"),
        ({"pot": 0}, "pot"),
        ({"key_bits": 1.5}, "key_bits must be a whole number"),
        ({"fidgets": 2}, "fidgets must be a number from 0 to 1"),
        ({"max_cycles": 0}, "max_cycles must be a whole number of at least 1"),
        ({"render_mode": "rgb_array"}, "render_mode must be 'ansi', 'human' or None"),
        ({"bots": {"C": "easy"}}, "'C' is not one of this table's teams"),
        ({"bots": {"B": "genius"}}, "'genius' is not easy, normal, hard"),
        ({"bots": {"A": "easy", "B": "easy"}}, "must be left for the agents"),
        ({"bots": "easy"}, "bots must map teams to bots"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        parallel_env(**options)


@pytest.mark.parametrize("actions", [{"A1": -1}, {"A1": 999}, {"A1": 1.0}, {"A1": None}, {"Z9": 0}])
def test_a_bad_action_is_named_and_plays_nothing(actions):
    table = Stepping().env
    with pytest.raises(ValueError, match=next(iter(actions))):
        table.step({"B1": 1} | actions)
    assert table.record().moves == []


def test_a_position_for_another_table_is_refused():
    with pytest.raises(ValueError, match="position must be a Record with the seats"):
        parallel_env(6).reset(options={"position": Stepping().env.record()})
