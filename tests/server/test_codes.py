import re

import pytest

from crabpot.server.codes import CODE_LENGTH, LETTERS, masked, new_code, read_code

SOME_CODES = [new_code() for _ in range(3000)]


def test_a_code_reads_as_itself():
    assert all(read_code(code) == code for code in SOME_CODES)


def test_codes_spell_nothing_even_without_vowels():
    rude = re.compile("[AEIOUY]|FCK|SHT|KKK|XXX|SS|HH|WTF|FGT|TWT|SLT|BTCH")
    assert not any(map(rude.search, SOME_CODES))


def test_codes_use_every_letter_in_every_place_and_hardly_repeat():
    for place in range(CODE_LENGTH):
        assert {code[place] for code in SOME_CODES} == set(LETTERS)
    assert len(set(SOME_CODES)) > len(SOME_CODES) - 15


@pytest.mark.parametrize(
    "typed",
    [
        "bqlmst",
        " BQL MST\n",
        "bql-mst",
        "801M57",  # digits that look like them
        "POINSD",  # letters that look or sound like them
        "\uff22\uff31\uff2c\uff2d\uff33\uff34",  # full width
        "\u0432ql\u043cs\u0442",  # Cyrillic
        "BQL\u200b\u00a0MST.",  # pasted from a chat
    ],
)
def test_typing_is_forgiven(typed):
    assert read_code(typed) == "BQLMST"


@pytest.mark.parametrize("typed", ["", "BQLMS", "BQLMSTB", "BQLMSA", "assets", "BQLMST" + " " * 99])
def test_what_cannot_be_a_code_is_none(typed):
    assert read_code(typed) is None


def test_the_log_gets_half_a_code():
    assert masked("BQLMST") == "BQL***"
