"""The secrets by which a device or a screen comes back. Only their hashes are kept."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from random import Random

from crabpot.room.person import Person
from crabpot.room.state import RoomState

TOKEN_BYTES = 24


def new_token(code: str, key: str | None, rng: Random) -> str:
    """A join's `key` always gives the same one in the same room."""
    secret = rng.randbytes(TOKEN_BYTES) if key is None else hashed(f"{code} {key}")[:TOKEN_BYTES]
    return urlsafe_b64encode(secret).decode()


def hashed(token: str) -> bytes:
    """A token is random and long, so a plain hash will do, and comparing hashes gives none away."""
    return sha256(token.encode()).digest()


def bearer(state: RoomState, token: str) -> Person | None:
    device = hashed(token)
    return next((each for each in state.people.values() if device in each.devices), None)


def is_known(state: RoomState, token: str) -> bool:
    device = hashed(token)
    screens = (screen.token_hash for screen in state.screens.values())
    return bool(bearer(state, token)) or device in screens
