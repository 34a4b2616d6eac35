import re
import subprocess
import sys
from pathlib import Path

from crabpot import play_game, replay
from examples.twenty_lines import Greedy

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_the_twenty_line_bot_is_that_short_and_scores_by_its_signals():
    assert len((EXAMPLES / "twenty_lines.py").read_text().splitlines()) <= 20
    for seed in range(3):
        result = play_game(dict.fromkeys(("A1", "A2", "B1", "B2"), Greedy), seed=seed)
        assert result.winner and replay(result.record).winner == result.winner
        assert result.sets >= 8


def test_the_learner_ends_far_above_random_play():
    command = [sys.executable, EXAMPLES / "learner.py", "--steps", "15000", "--games", "4"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    random, learner = (
        [int(won) for won in re.findall(r"(\d+)-\d+-\d+", row)] for row in report.splitlines()[-2:]
    )
    # Against random play, and against rivals who pass and so give nothing away.
    assert learner[0] >= random[0] + 3, report
    assert learner[1] >= random[1] + 3, report
