import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from typer.testing import CliRunner

from crabpot.cli import app
from crabpot.simulate import report
from crabpot.simulate.tournament import GAMES_A_BATCH

BOTS = "tests.simulate.entrants"


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


def simulate(*arguments):
    return CliRunner().invoke(app, ["simulate", "--pot", "2", *map(str, arguments)])


def words(text):
    """Without the frame that an error is drawn in."""
    return " ".join(text.replace("│", " ").split())


def test_json_is_one_object_and_the_records_replay_to_its_winners(tmp_path):
    folder = tmp_path / "new" / "records"
    run = simulate("--games", 3, "--players", 5, "--wild", "--records", folder, "--json")
    result = json.loads(run.stdout)
    assert (result["games"], result["finished"], result["wild"]) == (3, 3, True)
    assert result["minutes"] > 0 < result["seconds"]
    replayed = CliRunner().invoke(app, ["replay", "--json", *map(str, folder.iterdir())])
    winners = Counter(json.loads(line)["winner"] for line in replayed.stdout.splitlines())
    assert winners == Counter(result["wins"]), f"--seed {result['seed']}"


def test_the_table_has_a_row_for_each_team_named():
    lines = simulate("--games", 2, "--teams", "hard, Easy,normal", "--seed", 5).stdout.splitlines()
    assert lines[0].split() == ["team", "bot", "wins", "rate", "95%", "interval"]
    assert [line.split()[:2] for line in lines[2:5]] == [
        ["A", "hard"],
        ["B", "Easy"],
        ["C", "normal"],
    ]
    assert "2 of 2 games finished" in lines[6] and "6 players and seed 5" in lines[6]


def test_a_module_in_the_current_folder_is_found_by_every_worker_and_may_print(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import crabpot\nprint('loading')\n"
        "class Mine(crabpot.Bot):\n    def think(self): print('thinking'); return 1 / 0\n"
    )
    command = [sys.executable, "-P", "-m", "crabpot", "simulate", "--games", "9", "--pot", "1"]
    command += ["--teams", "easy,mine:Mine", "--jobs", "2", "--seed", "1", "--json"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(run.stdout)["wins"] == {"A": 9, "B": 0}
    assert "The bot mine:Mine (team B) raised an error in 9 of the games" in run.stderr
    assert 'mine.py", line 4' in run.stderr and "ZeroDivisionError" in run.stderr


def test_a_worker_that_dies_ends_the_run_with_a_way_to_look_into_it():
    games = GAMES_A_BATCH + 1  # any fewer would be played in this process
    run = simulate("--games", games, "--teams", f"{BOTS}:Crasher", "--jobs", 2, "--seed", 4)
    assert run.exit_code == 1
    assert "A worker process died. To see why, run with --jobs 1 --seed 4" in run.output


def test_progress_goes_to_standard_error(monkeypatch):
    monkeypatch.setattr(report, "PROGRESS_LINE_SECONDS", 0)
    assert simulate("--games", 2, "--json").stderr == "1 of 2 games\n2 of 2 games\n"
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    in_a_terminal = simulate("--games", 2, "--json")
    assert "Playing" in in_a_terminal.stderr and json.loads(in_a_terminal.stdout)["games"] == 2


def test_a_plot_shows_each_bot(tmp_path):
    simulate("--games", 1, "--teams", "hard,easy", "--plot", tmp_path / "wins.svg")
    picture = (tmp_path / "wins.svg").read_text()
    assert "A  hard" in picture and "B  easy" in picture


def test_a_plot_without_its_extra_is_refused_before_any_game(monkeypatch):
    monkeypatch.delitem(sys.modules, "crabpot.simulate.plot", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    run = simulate("--games", 10**9, "--plot", "wins.png")
    assert run.exit_code == 2 and "its `plot` extra" in words(run.output)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--games 0", "--games"),
        ("--players 11", "--players"),
        ("--players 6 --teams easy,hard", "6 players make 3 teams, and this names 2"),
        ("--teams easy,easy,easy,easy,easy,easy", "at most 5 teams"),
        ("--teams genius", "'genius' is not easy, normal, hard, expert or module:Class"),
        ("--teams easy,", "'' is not easy"),
        ("--teams nowhere:Bot", "there is no module nowhere"),
        ("--teams nowhere.py:Bot", "there is no file nowhere.py"),
        ("--teams needy:Bot", "importing needy raised ModuleNotFoundError: No module named 'kelp'"),
        ("--teams json.py:Bot", "another module is called json already"),
        ("--teams json:JSONDecoder", "is not a subclass of crabpot.Bot"),
        ("--teams examples.twenty_lines:greedy", "has no class greedy; it has Greedy"),
        ("--plot wins.doc", "ends in .png, .svg, .pdf"),
        ("--records needy.py/games", "cannot make the folder"),
    ],
)
def test_a_bad_option_is_explained(arguments, message, tmp_path, monkeypatch):
    (tmp_path / "needy.py").write_text("import kelp")
    (tmp_path / "json.py").touch()
    monkeypatch.chdir(tmp_path)
    run = simulate(*arguments.split())
    assert run.exit_code == 2
    assert message in words(run.output)


def test_earlier_records_are_never_overwritten(tmp_path):
    (earlier := tmp_path / "game-2.json").write_text("last night's")
    run = simulate("--games", 2, "--records", tmp_path)
    assert run.exit_code == 2 and "has records already" in words(run.output)
    assert (list(tmp_path.iterdir()), earlier.read_text()) == ([earlier], "last night's")


def test_nor_is_one_that_another_run_writes_meanwhile(tmp_path, monkeypatch):
    def write_first(games, _count):
        (tmp_path / "game-1.json").write_text("the other run's")
        return games

    monkeypatch.setattr(report, "with_progress", write_first)
    run = simulate("--games", 1, "--records", tmp_path)
    assert run.exit_code == 1 and f"Cannot write {tmp_path}{os.sep}game-1.json" in run.output
    assert (tmp_path / "game-1.json").read_text() == "the other run's"


def test_a_frenzy_is_simulated_with_a_users_bot_and_written_as_format_2(tmp_path):
    teams = f"{Path(__file__).parents[2]}/examples/twenty_lines.py:Greedy,easy"
    run = simulate("--games", 2, "--frenzy", "--teams", teams, "--records", tmp_path, "--json")
    result = json.loads(run.stdout)
    assert (result["finished"], result["frenzy"], result["errors"]) == (2, True, [])
    assert [json.loads(file.read_text())["format"] for file in tmp_path.iterdir()] == [2, 2]
