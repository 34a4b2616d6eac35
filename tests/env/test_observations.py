from copy import deepcopy
from random import Random

import pytest

from crabpot import Accuse, Gesture, Swap, deal, referee, replay
from crabpot.env import parallel_env
from crabpot.rules.seats import seats_for
from tests.env.stepping import Stepping, random_actions


def with_other_hidden_cards(position, viewer, rng):
    """Half of each other hand is kept, for its holder to swap with. The rest is dealt anew."""
    twin = deepcopy(position)
    others = [seat for seat in twin.hands if seat != viewer]
    hidden = twin.draw + [kind for seat in others for kind in twin.hands[seat][2:]]
    rng.shuffle(hidden)
    for seat in others:
        twin.hands[seat][2:] = hidden.pop(), hidden.pop()
    twin.draw = hidden
    return twin


@pytest.mark.parametrize("players", [4, 7, 10])
@pytest.mark.parametrize("seed", range(4))
def test_observations_do_not_change_when_hidden_cards_do(players, seed):
    rng, seats = Random(seed), seats_for(players)
    viewer, position = rng.choice(seats), deal(seats, rng)
    positions = position, with_other_hidden_cards(position, viewer, rng)
    tables = [parallel_env(players, fidgets=0.1, tokens=10, pot=30) for _ in positions]
    steps = [t.reset(seed, {"position": p}) for t, p in zip(tables, positions, strict=True)]
    hand, compared = tables[0].layout["hand"], 0
    for _ in range(60):
        ours, theirs = (step[0] for step in steps)
        assert any((ours[s]["observation"] != theirs[s]["observation"]).any() for s in seats)
        for key in ("observation", "action_mask"):
            assert (ours[viewer][key] == theirs[viewer][key]).all()
        assert all(a[viewer] == b[viewer] for a, b in zip(steps[0][1:], steps[1][1:], strict=True))
        compared += 1
        # Nobody accuses while a set is near, since that verdict could rightly differ.
        near = any(
            seen[s]["observation"][hand].max() >= 3 for seen in (ours, theirs) for s in seats
        )
        actions = {}
        for seat, moves in tables[0].moves.items():
            both = (ours[seat]["action_mask"] & theirs[seat]["action_mask"]).nonzero()[0]
            actions[seat] = rng.choice([n for n in both if not (near and type(moves[n]) is Accuse)])
        steps = [table.step(actions) for table in tables]
        if any(step[0][viewer]["observation"][tables[0].layout["new_ocean"]] for step in steps):
            break  # hidden cards have come up
    assert compared >= 10


def test_a_redrawn_hand_stays_hidden_and_a_wrong_accusation_shows_nothing():
    tables = [
        Stepping(A1="1 1 1 1", B2=b2, draw=draw).step(B1=Accuse("A1")).step(A2=Accuse("B2"))
        for b2, draw in (("2 3 4 5", [9, 9, 9, 9]), ("2 2 2 5", [10, 11, 3, 4]))
    ]
    first, second = (table.observations for table in tables)
    for agent, same in {"A2": True, "B1": True, "A1": False, "B2": False}.items():
        assert (first[agent]["observation"] == second[agent]["observation"]).all() == same


def test_partners_share_a_key_that_nobody_else_sees_and_each_episode_has_a_new_one():
    table = Stepping(A3="9 9 10 10", options={"key_bits": 64})
    keys = {agent: table.sees(agent, "key") for agent in table.env.agents}
    assert keys["A1"] == keys["A2"] == keys["A3"] != keys["B1"] == keys["B2"]
    assert table.step().sees("A1", "key") == keys["A1"]

    other = Stepping(seed=1, A3="9 9 10 10", options={"key_bits": 64})
    assert other.sees("A1", "key") != keys["A1"]
    for field in set(table.env.layout) - {"key"}:
        assert other.sees("B1", field) == table.sees("B1", field)


def test_a_gesture_is_seen_by_everybody_for_one_step():
    table = Stepping().step(B2=Gesture("wave"))
    for agent, place in {"B2": 0, "B1": 1, "A2": 2, "A1": 3}.items():
        assert table.sees(agent, "gesture").index(1) == 12 * place + 1
    assert not any(table.step().sees("A1", "gesture"))


def test_a_fidget_looks_like_a_chosen_gesture_and_gives_way_to_one():
    fidgeting = Stepping(options={"fidgets": 1.0}).step(A1=Gesture("hop"))
    made = {entry.seat: entry.move for entry in fidgeting.env.record().moves}
    assert len(made) == 4 and made["A1"] == Gesture("hop")
    chosen = Stepping().step(**made)
    assert (
        chosen.observations["B1"]["observation"] == fidgeting.observations["B1"]["observation"]
    ).all()


def test_a_swap_and_the_claws_are_public():
    table = Stepping(ocean="0 6 8 10", wild=True).step(A1=Swap(2, 0))
    assert table.sees("B1", "gave").index(1) == 2 * 14 + 2
    assert table.sees("B1", "took").index(1) == 2 * 14 + 0
    assert table.sees("B1", "claws") == [0, 0, 1, 0]


def test_an_observation_is_not_overwritten_by_later_steps():
    table = Stepping()
    first = table.observations["A1"]
    kept = deepcopy(first)
    table.step(A1=Swap(2, 1))
    assert all((first[key] == kept[key]).all() for key in kept)


def test_the_state_holds_every_hand():
    ours, other = Stepping().env, Stepping(B2="2 2 2 5").env
    assert ours.state_space.contains(ours.state())
    assert (ours.state() != other.state()).any()


@pytest.mark.parametrize("players", [4, 7, 10])
def test_the_mask_is_the_referees_answer_for_every_card_move(players):
    table, rng = parallel_env(players, wild=True), Random(players)
    observations, _ = table.reset(seed=players)
    for _ in range(40):
        # A record settles a call that is still open; the test of calls has their masks.
        if not observations["A1"]["observation"][table.layout["called"]].any():
            game = replay(table.record())
            for agent, moves in table.moves.items():
                legal = [move is None or not referee.refusal(game, agent, move) for move in moves]
                assert observations[agent]["action_mask"].tolist() == legal
        observations, *_ = table.step(random_actions(table, observations, rng))
