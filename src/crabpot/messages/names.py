"""Names and whispers: any script, nothing invisible, and no two players who look the same."""

import unicodedata
from collections.abc import Iterable

import regex

from crabpot.messages.commands import MAX_NAME_LETTERS, MAX_WHISPER_LETTERS
from crabpot.messages.refusing import Refuse

# The longest emoji has ten.
CHARACTERS_IN_A_LETTER = 16

# Emoji and several scripts need these between two letters.
_JOINERS = "\u200c\u200d"
# Filed as letters, symbols or marks, yet drawn as nothing.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
# Enough for any script, and too few to climb over the line above.
_TOO_MANY_MARKS = regex.compile(rf"([\p{{M}}{_JOINERS}]{{4}})[\p{{M}}{_JOINERS}]+")
_WITHOUT_A_LETTER = regex.compile(rf"^[\p{{M}}{_JOINERS}]+")
# Invisible copies of ASCII. After a black flag, three spellings make a nation's flag.
_TAGS = "".join(map(chr, range(0xE0020, 0xE0080)))
_FLAGS = "|".join(
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(char)) for char in f"{nation}\x7f")
    for nation in ("gbeng", "gbsct", "gbwls")
)
_STRAY_TAGS = regex.compile(f"(?:{_FLAGS})(*SKIP)(*FAIL)|[{_TAGS}]")
# Cyrillic and Greek letters that pass for Latin ones.
_LOOK_ALIKES = str.maketrans(
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0455\u0456\u0458"
    "\u03b1\u03b2\u03b5\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c7",
    "abekmhopctyxsijabeikmnoptx",
)


def own_name(typed: str, others: Iterable[str]) -> str:
    """The name as typed, with a number after it if somebody's looks the same."""
    letters = _letters(typed)
    if not letters:
        raise Refuse("bad_name", "a name needs at least one visible character")
    if len(letters) > MAX_NAME_LETTERS:
        raise Refuse("long_name", f"a name has at most {MAX_NAME_LETTERS} letters")
    taken = {_looks(other) for other in others}
    name, number = "".join(letters), 1
    while _looks(name) in taken:
        number += 1
        suffix = f" {number}"
        name = "".join(letters[: MAX_NAME_LETTERS - len(suffix)]).rstrip(" " + _JOINERS) + suffix
    return name


def look_alike(typed: str, name: str) -> bool:
    return _looks(visible(typed)) == _looks(name)


def visible(typed: str) -> str:
    return "".join(_letters(typed))


def whisper(typed: str) -> str:
    letters = _letters(typed)
    if not 0 < len(letters) <= MAX_WHISPER_LETTERS:
        raise Refuse("bad_whisper", f"a whisper has 1 to {MAX_WHISPER_LETTERS} letters")
    return "".join(letters)


def _letters(typed: str) -> list[str]:
    """The visible graphemes, with single spaces between words."""
    text = "".join(char for char in typed if _belongs_in_a_word(char) or char.isspace())
    text = _TOO_MANY_MARKS.sub(r"\1", unicodedata.normalize("NFC", text))
    words = (_WITHOUT_A_LETTER.sub("", word) for word in _STRAY_TAGS.sub("", text).split())
    graphemes = regex.findall(r"\X", " ".join(filter(None, words)))
    return [grapheme[:CHARACTERS_IN_A_LETTER] for grapheme in graphemes]


def _belongs_in_a_word(char: str) -> bool:
    shows = unicodedata.category(char)[0] != "C" or _is_new_emoji(char)
    return char not in _BLANKS and (shows or char in _JOINERS or char in _TAGS)


def _is_new_emoji(char: str) -> bool:
    """Phones know emoji that this Python's tables still call unassigned."""
    return "\U0001f300" <= char <= "\U0001faff"


def _looks(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold().translate(_LOOK_ALIKES)
    return "".join(
        char
        for char in plain
        if char not in _JOINERS and "VARIATION SELECTOR" not in unicodedata.name(char, "")
    )
