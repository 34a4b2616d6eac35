"""Matches, turns and partners, over whole evenings of short games."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from crabpot.messages import commands as do
from crabpot.messages.settings import Settings
from crabpot.messages.wire import encode
from crabpot.room.match import WINNERS_POINTS
from crabpot.rules.cards import has_crabs
from crabpot.rules.moves import Accuse, Done, Gesture, Swap
from crabpot.rules.replay import replay
from tests.scripted import Evening, dealt

# One wrong accusation ends a game.
SHORT = {"tables": 1, "tokens": 0, "pot": 1, "huddle_seconds": 5}


def here(evening):
    return [guest for guest in evening.guests.values() if guest.view and guest.view.you]


def host_of(evening):
    return next(guest for guest in here(evening) if guest.view.host == guest.view.you)


def play(evening, rng):
    """One game. Returns the ids in each team."""
    assert host_of(evening).do(do.Start()) is None
    evening.wait(5000)
    view = host_of(evening).view
    teams = {
        team: {p.id for p in view.players if p.seat and p.seat[0] == team} for team in view.playing
    }
    accuser = rng.choice([guest for guest in here(evening) if guest.view.seat])
    hands = evening.play.game.hands
    rivals = [s for s in hands if s[0] != accuser.view.seat[0] and not has_crabs(hands[s])]
    accuser.do(Accuse(rng.choice(rivals)))
    assert accuser.view.winner
    host_of(evening).do(do.Skip())
    return teams


def points(guest):
    return {row.player: row.points for row in guest.view.match.standings}


def test_a_match_of_three_survives_a_restart_and_a_visit_to_the_lobby_and_crowns_a_champion():
    evening, rng = Evening(games=3, new_partners=True, **SHORT), Random(0)
    guests = evening.gather(4)
    play(evening, rng)
    before = guests[0].view.match
    evening.restart()
    for guest in guests:
        guest.connect()
    guests[0].do(do.End())
    assert guests[1].view.match == before
    assert (before.played, before.champions, sorted(points(guests[1]).values())) == (
        1,
        [],
        [0, 0, 4, 4],
    )
    play(evening, rng)
    play(evening, rng)
    match, most = guests[0].view.match, max(points(guests[0]).values())
    assert match.champions == [id for id, own in points(guests[0]).items() if own == most]
    play(evening, rng)
    assert guests[0].view.match.played == 1


def test_single_games_have_no_match_and_choosing_one_gives_a_match_up():
    evening = Evening(games=3, **SHORT)
    host, *_ = evening.gather(4)
    play(evening, Random(0))
    host.do(do.Configure(Settings(**SHORT)))
    play(evening, Random(0))
    assert host.view.match is None


@pytest.mark.parametrize("from_the_lobby", [False, True])
def test_the_host_gives_a_match_up_between_games_and_the_next_starts_from_nothing(from_the_lobby):
    evening = Evening(games=3, **SHORT)
    host, guest, *_ = evening.gather(4)
    play(evening, Random(0))
    if from_the_lobby:
        host.do(do.End())
    assert (guest.do(do.NewMatch()), host.do(do.NewMatch())) == ("not_host", None)
    assert (guest.view.phase, guest.view.match) == ("lobby", None)
    evening.restart()
    host.connect()
    host.do(do.Start())
    assert (host.view.match.games, host.view.match.played, points(host)) == (3, 0, {})
    assert host.do(do.NewMatch()) == "wrong_phase"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("people", "games"), [(2, 3), (4, 3), (6, 5), (8, 5), (10, 5)])
def test_no_pair_repeats_while_it_need_not(people, games, seed):
    evening, rng = Evening(seed, games=games, new_partners=True, **SHORT), Random(seed)
    evening.gather(people)
    pairs = [frozenset(ids) for _ in range(games) for ids in play(evening, rng).values()]
    assert len(set(pairs)) == len(pairs)
    assert len(host_of(evening).view.match.standings) == max(4, people)


def test_partners_stay_unless_asked_and_so_does_their_name():
    evening = Evening(games=3, **SHORT)
    a1, _, b1, _ = evening.gather(4)
    a1.do(do.Start())
    a1.do(do.NameTeam(" Sea  Dogs "))
    b1.do(do.NameTeam("sea dogs"))
    a1.do(do.End())
    assert play(evening, Random(0)) == play(evening, Random(1))
    assert b1.view.team_names == {"A": "Sea Dogs", "B": "sea dogs 2"}


def test_of_fourteen_all_have_played_by_the_second_game_as_the_view_foretold():
    evening, rng = Evening(**SHORT), Random(0)
    guests = evening.gather(14)
    assert Counter(guests[0].view.turns.values()) == {1: 10, 2: 4}
    played = []
    for _ in range(3):
        foretold = {id for id, turn in guests[0].view.turns.items() if turn == 1}
        played.append(set().union(*play(evening, rng).values()))
        assert played[-1] == foretold
    assert len(played[0] | played[1]) == 14
    play(evening, rng)
    assert (guests[0].view.seat, guests[0].view.host) == (None, guests[0].view.you)


@pytest.mark.parametrize("command", [do.AddBot(), do.Sit("A3")])
def test_a_bot_or_a_trio_gives_way_to_somebody_who_waits(command):
    evening = Evening(**SHORT)
    guests = evening.gather(9)
    guests[0 if isinstance(command, do.AddBot) else 8].do(command)
    late = evening.join("Late")
    play(evening, Random(0))
    play(evening, Random(0))
    assert late.view.seat
    assert all(guest.view.seat for guest in guests)


@pytest.mark.parametrize("people", [4, 5, 9, 11, 14, 20, 23, 31, 40])
def test_with_people_coming_and_going_turns_are_even_and_the_points_add_up(people):
    rng = Random(people)
    evening = Evening(people, games=5, new_partners=people % 2 == 0, **SHORT)
    stayers = evening.gather(people)
    visitors = [stayers.pop() for _ in range(people // 4)]
    waits, earned = Counter(), Counter()
    for number in range(5):
        teams = play(evening, rng)
        game = replay(list(evening.records.values())[-1])
        for team, ids in teams.items():
            earned.update(
                dict.fromkeys(ids, game.tokens[team] + WINNERS_POINTS * (team == game.winner))
            )
        waits.update(guest.view.you for guest in stayers if not guest.view.seat)
        own = [waits[guest.view.you] for guest in stayers]
        assert all(abs(one - other) <= 1 for one, other in combinations(own, 2)), own
        assert points(stayers[0]) == dict(earned)
        for guest in rng.sample(visitors, min(len(visitors), 2)):
            visitors.remove(guest)
            guest.drop() if rng.random() < 0.5 else guest.do(do.Leave())
        if number == 2:
            guests = here(evening)
            evening.restart()
            for guest in guests:
                guest.connect()
        late = (evening.join("Late") for _ in range(rng.randint(0, 3)))
        visitors += [guest for guest in late if not guest.refused]


def test_the_awards_are_what_the_games_bore_out():
    position = {"A1": "1 1 1 2", "B1": "7 7 7 7"}
    evening, a1, a2, b1, _ = dealt(
        position, signals=do.Signals((("wink",),)), games=3, tokens=0, pot=2
    )
    a2.do(Accuse("B1"))
    evening.wait(2500)
    a1.do(Swap(2, 1))
    a1.do(Gesture("wink"))
    evening.wait(2000)
    a2.do(Accuse("A1"))
    evening.wait(2000)
    assert b1.do(Done()) == "over"
    a1.do(do.Skip())
    a1.do(do.Configure(Settings(games=3, **SHORT)))
    for _ in range(2):
        play(evening, Random(1))
    awards = {each.kind: (each.players, each.count, each.signal) for each in a1.view.match.awards}
    assert awards.pop("daredevil")[1] == 2
    assert awards == {
        "thief": ([a2.view.you], 1, None),
        "lookout": ([a2.view.you], 1, None),
        "uncaught": ([a1.view.you, a2.view.you], 1, ("wink",)),
    }


def test_somebody_who_comes_between_two_games_plays_the_second():
    evening = Evening(**SHORT)
    evening.gather(10)
    play(evening, Random(0))
    late = evening.join("Late")
    assert late.view.turns[late.view.you] == 1
    play(evening, Random(0))
    assert late.view.seat


@pytest.mark.parametrize("by_way_of", [[], [1]])
def test_a_match_of_three_becomes_one_of_five_with_its_points(by_way_of):
    evening, rng = Evening(games=3, **SHORT), Random(0)
    host, *_ = evening.gather(4)
    play(evening, rng)
    before = points(host)
    for games in (*by_way_of, 5):
        host.do(do.Configure(Settings(games=games, **SHORT)))
    assert (host.view.match.games, points(host)) == (5, before)
    for _ in range(4):
        assert not host.view.match.champions
        play(evening, rng)
    assert (host.view.match.played, bool(host.view.match.champions)) == (5, True)


def test_sitting_out_costs_no_place():
    places = Counter()
    for seed in range(40):
        evening, rng = Evening(seed, games=3, new_partners=True, **SHORT), Random(seed)
        host, *_ = evening.gather(14)
        for _ in range(3):
            play(evening, rng)
        for row in host.view.match.standings:
            assert (row.games + row.sat_out, row.score) == (3, round(3 * row.points / row.games, 1))
            places[row.games] += row.score / (2 if row.games == 3 else 12)
    assert places[3] == pytest.approx(places[2], rel=0.2)


def test_leaving_and_joining_again_does_not_jump_the_queue():
    evening = Evening(**SHORT)
    *_, last_player = evening.gather(10)
    waiting = [evening.join("Waiting") for _ in range(4)]
    play(evening, Random(0))
    last_player.do(do.Leave())
    again = evening.join("Guest 10")
    play(evening, Random(0))
    assert (again.view.seat, all(guest.view.seat for guest in waiting)) == (None, True)


@pytest.mark.parametrize("mid_game", [False, True])
def test_somebody_who_is_kicked_scores_no_more_and_is_named_nowhere(mid_game):
    evening = Evening(games=3, **SHORT)
    host, _, rude, _ = evening.gather(4)
    rude.do(do.Profile(name="Rude"))
    play(evening, Random(0))
    if mid_game:
        host.do(do.Start())
        host.do(do.Skip())
    host.do(do.Kick(rude.view.you))
    if mid_game:
        host.do(Accuse("B2"))
        host.do(do.Skip())
    evening.restart()
    host.connect()
    assert len(host.view.match.standings) >= 3
    assert b"Rude" not in encode(host.view)


@pytest.mark.parametrize("somebody_left", [False, True])
def test_a_latecomer_is_not_credited_with_the_game_that_they_missed(somebody_left):
    evening, host, _, _, b2 = dealt(games=3, **SHORT)
    if somebody_left:
        b2.do(do.Leave())
    late = evening.join("Late")
    host.do(Accuse("B1"))
    play(evening, Random(0))
    [row] = [row for row in host.view.match.standings if row.player == late.view.you]
    assert (row.games, row.sat_out) == (1, 0)


def test_a_team_keeps_its_name_to_the_end_of_a_game_that_one_of_it_left():
    evening = Evening()
    host, partner, *_ = evening.gather(4)
    host.do(do.Start())
    host.do(do.NameTeam("Pincers"))
    host.do(do.Skip())
    partner.do(do.Leave())
    assert host.view.team_names == {"A": "Pincers"}
    host.do(do.End())
    assert evening.room.state.evening.team_names == {}
