import pytest

from crabpot.messages.commands import MAX_NAME_LETTERS, Profile
from tests.scripted import Evening


def names(*typed):
    evening = Evening()
    return [evening.join(name).me.name for name in typed]


def test_names_that_look_the_same_are_told_apart():
    typed = ["Sam", "sam ", "S\u00adam", "S\u0430m", "Sa\u200dm"]
    assert names(*typed) == ["Sam", "sam 2", "Sam 3", "S\u0430m 4", "Sa\u200dm 5"]


def test_even_at_the_length_limit():
    longest = "W" * MAX_NAME_LETTERS
    assert names(longest, longest) == [longest, "W" * (MAX_NAME_LETTERS - 2) + " 2"]


@pytest.mark.parametrize(
    "name",
    ["%s {0} $1", "[A] <b>", "مريم", "नमस्ते", "小蟹", "👩\u200d🚀", "Scunthorpe", "O'Neil; --"],
)
def test_a_name_is_kept_as_typed(name):
    assert names(name) == [name]


def test_a_name_cannot_reach_outside_its_box():
    assert names("\u202eAna\n\tB\x1b", "q" + "\u0301" * 99) == ["Ana B", "q" + "\u0301" * 4]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (None, "bad_name"),
        (" ", "bad_name"),
        ("\u200b\u3164\u2800\u200d\ufe0f", "bad_name"),
        ("x" * 300, "long_name"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused(name, why):
    assert Evening().join(name).refused == why


def test_a_new_name_may_be_ones_own_but_not_anothers():
    first, second = Evening().gather(2)
    first.do(Profile(name="GUEST 1", avatar=3))
    second.do(Profile(name="Guest 1"))
    assert (first.me.name, first.me.avatar, second.me.name) == ("GUEST 1", 3, "Guest 1 2")


SCOTLAND = "\U0001f3f4" + "".join(chr(0xE0000 + ord(char)) for char in "gbsct\x7f")
FAMILY = "\u200d".join("\U0001f468\U0001f469\U0001f467\U0001f466")


@pytest.mark.parametrize(
    "letter", [SCOTLAND, FAMILY, "\U0001f1eb\U0001f1f7", "\U0001f44d\U0001f3fd"]
)
def test_an_emoji_of_many_parts_stays_whole_and_is_one_letter(letter):
    longest = letter * MAX_NAME_LETTERS
    assert names(longest, longest) == [longest, letter * (MAX_NAME_LETTERS - 2) + " 2"]
    assert Evening().join(longest + letter).refused == "long_name"


def test_tags_that_spell_no_flag_hide_nothing_in_a_name():
    assert names("Ana", "Ana" + SCOTLAND[1:]) == ["Ana", "Ana 2"]
