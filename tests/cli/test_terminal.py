import re

import pytest
import segno

from crabpot.cli.terminal import QUIET_ZONE, qr_code, tunnel_reporter
from crabpot.server.tunnel.tunnel import Status

LINK = "http://192.168.1.23:2722/"


def dark_squares(text, blocks):
    """As any terminal shows them: a square whose colour is left to the terminal is missed."""
    for line in text.splitlines():
        if blocks:
            letters = re.fullmatch(r"\x1b\[30;107m([ ▄▀█]+)\x1b\[0m", line)[1]
            yield [letter in "▀█" for letter in letters]
            yield [letter in "▄█" for letter in letters]
        else:
            yield [colour == "40" for colour in re.findall(r"\x1b\[(40|107)m  ", line)]


@pytest.mark.parametrize("blocks", [True, False])
def test_the_qr_code_is_black_on_white_whatever_the_terminals_colours(blocks):
    wanted = [list(row) for row in segno.make_qr(LINK).matrix_iter(border=QUIET_ZONE)]
    assert list(dark_squares(qr_code(LINK, blocks=blocks), blocks))[: len(wanted)] == wanted


def test_the_terminal_says_how_the_tunnel_fares(capsys):
    report = tunnel_reporter()
    for status, words in (
        (Status("slow"), "slow to start"),
        (Status("refused", cause="No entry."), "refused, and is being tried again. It said: No"),
        (Status("open", "https://a.example/"), "scan this, or open https://a.example/"),
        (Status("dropped"), "dropped"),
        (Status("open", "https://a.example/"), "with the same link"),
        (Status("open", "https://b.example/", moved=True), "under a new address"),
    ):
        report(status)
        assert words in capsys.readouterr().out
