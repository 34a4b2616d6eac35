from collections import Counter
from statistics import median

import pytest
from msgspec.structs import replace

from crabpot import Settings, read_record, replay
from crabpot.rules.replay import Replay
from crabpot.rules.seats import TEAMS
from crabpot.simulate.standings import tally, wilson_interval
from crabpot.simulate.tournament import Entrant, Tournament, play_all
from tests.simulate import entrants


def tournament(*bots, games, players=None, **keys):
    return Tournament(
        entrants={team: Entrant(str(bot), bot) for team, bot in zip(TEAMS, bots, strict=False)},
        players=players or 2 * len(bots),
        games=games,
        **{"seed": 1, "settings": Settings(pot=3)} | keys,
    )


def standings(tournament):
    return tally(tournament, play_all(tournament, jobs=1))


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    mixed = tournament(entrants.Whimsical, "hard", games=10)
    alone = list(play_all(mixed, jobs=1))
    assert list(play_all(mixed, jobs=2)) == alone
    assert len({game.length_ms for game in alone}) == 10
    assert list(play_all(replace(mixed, seed=2, games=2), jobs=1)) != alone[:2]


def test_entrants_take_each_place_in_turn_and_keep_their_letters_in_the_records(tmp_path):
    three = tournament("hard", "easy", "normal", players=7, games=6, records=tmp_path)
    played = list(play_all(replace(three, settings=Settings(pot=12)), jobs=1))
    records = [read_record(file.read_bytes()) for file in sorted(tmp_path.iterdir())]
    third_seats = [seat for record in records for seat in record.hands if seat[1] == "3"]
    assert third_seats == 2 * ["A3", "B3", "C3"]
    for game, record in zip(played, records, strict=True):
        again = Replay(record)
        assert not any(step.refused for step in again)
        assert again.game.winner == game.winner
    assert any(game.winner != game.place for game in played)


def test_equals_stay_in_their_places_so_that_an_edge_would_show():
    result = standings(tournament("easy", "easy", games=6))
    assert result.wins == result.wins_by_place


def test_the_standings_sum_up_the_games():
    pair = tournament("normal", "easy", games=6)
    played = list(play_all(pair, jobs=1))
    result = tally(pair, played)
    assert (result.games, result.finished) == (6, 6)
    assert Counter(result.wins) == Counter(game.winner for game in played)
    assert result.minutes == pytest.approx(median(g.length_ms for g in played) / 60_000, abs=0.02)
    assert result.teams["A"].interval == wilson_interval(result.wins["A"], 6)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_intervals_are_wilsons(wins, games, interval):
    assert wilson_interval(wins, games) == interval


def test_a_bot_that_raises_is_named_and_every_game_still_ends(tmp_path):
    result = standings(tournament("normal", entrants.Clumsy, games=8, records=tmp_path))
    (failure,) = result.errors
    assert (failure.team, failure.error) == ("B", "KeyError: 'claw'")
    assert "entrants.py" in failure.traceback and "guard.py" not in failure.traceback
    assert 0 < failure.games <= 8 == result.finished
    assert all(replay(read_record(file.read_bytes())).winner for file in tmp_path.iterdir())


@pytest.mark.parametrize(
    ("bot", "error"),
    [
        (entrants.Fussy, "TypeError: Fussy.__init__() takes"),
        (entrants.Quitter, "SystemExit: enough"),
        (entrants.Babbler, "'done' is not a command"),
    ],
)
def test_failing_never_pays(bot, error):
    result = standings(tournament(bot, "normal", games=2))
    assert result.wins == {"A": 0, "B": 2}
    assert error in result.errors[0].error


def test_a_bot_that_scribbles_on_its_view_spoils_nobody_elses():
    result = standings(tournament(entrants.Vandal, "hard", games=2))
    assert (result.finished, result.errors) == (2, [])


def test_a_game_that_nobody_tries_to_win_is_cut_off():
    result = standings(tournament(entrants.Passer, entrants.Passer, games=1))
    assert (result.finished, result.minutes, result.wins) == (0, None, {"A": 0, "B": 0})
