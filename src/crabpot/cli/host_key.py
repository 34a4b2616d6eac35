"""The key that `--share` makes. It is kept in a file, so that it need be in no log."""

import os
import secrets
from pathlib import Path

from crabpot.server.options import data_folder

KEY_BYTES = 12


def key_file() -> Path:
    return data_folder() / "host-key"


def kept_key() -> str | None:
    try:
        return key_file().read_text("utf-8-sig").strip() or None
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, UnicodeError) as error:
        raise ValueError(f"{key_file()} cannot be read ({error}). Give --host-key.") from None


def make_key() -> str:
    key, file = secrets.token_hex(KEY_BYTES), key_file()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as kept:
            print(key, file=kept)
    except OSError as error:
        raise ValueError(f"{file} cannot be written: {error.strerror}. Give --host-key.") from None
    return key
