"""Room codes: six consonants that survive being shouted across a room."""

import re
import secrets
import unicodedata

# No vowels, so no words. Of B/P, M/N, T/D and W/V, which sound alike, only the first.
LETTERS = "BCFGHJKLMQRSTWXZ"
CODE_LENGTH = 6
MAX_TYPED_LETTERS = 32

# What people type for each letter: by ear, by eye, or on a Cyrillic or Greek keyboard.
_MISTAKEN = {
    "B": "P8\u0412\u0392",
    "C": "\u0421",
    "G": "69",
    "H": "\u041d\u0397",
    "K": "\u041a\u039a",
    "L": "I1|",
    "M": "N\u041c\u039c",
    "Q": "O0",
    "S": "5",
    "T": "D7\u0422\u03a4",
    "W": "VU",
    "X": "\u0425\u03a7",
    "Z": "2\u0396",
}
_MEANT = str.maketrans({typed: meant for meant, all_ in _MISTAKEN.items() for typed in all_})

# What still reads as rude without its vowels, in the page's languages; and any doubled letter.
_UNWANTED = re.compile(
    r"(.)\1|F[CKQ]|FG|FX|SHT|SCH|C[KQ]|KQ|CM|CLT|SLT|TWT|TST|BTC|TCH|BST|BJ|HJ|JZ|JW|KS|KZ|SX|WH"
    r"|WTF|STF|GTF|MF|MLF|RCT|RSC|RST|RTR|HLR|HTL|LSR|MRS|FTZ|WCH|WX|XT|GSM|GLF|FLC|MRC|CBR|QL"
)


def new_code(*, solo: bool = False) -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
        if not _UNWANTED.search(code):
            return code[:-1] + code[-2] if solo else code


def is_solo(code: str) -> bool:
    """Whether a guest made the room, to play with bots. No other code ends in a doubled letter."""
    return code[-1] == code[-2]


def read_code(typed: str) -> str | None:
    """The code that somebody meant, or None if it cannot be one."""
    if len(typed) > MAX_TYPED_LETTERS:
        return None
    letters = unicodedata.normalize("NFKC", typed).upper().translate(_MEANT)
    code = "".join(filter(str.isalnum, letters))
    return code if len(code) == CODE_LENGTH and set(code) <= set(LETTERS) else None


def masked(code: str) -> str:
    """Enough of a code to follow a room through the log, and too little to join it."""
    return code[: CODE_LENGTH // 2].ljust(CODE_LENGTH, "*")
