"""Messages to and from JSON text."""

from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec

from crabpot.messages.announcements import Announcement
from crabpot.messages.commands import Command, Stamp

MAX_FRAME_BYTES = 4096
# Brackets of any kind in one frame, which also bounds their nesting. A whisper fits.
MAX_BRACKETS = 128


encode = msgspec.json.Encoder().encode
_read_command = msgspec.json.Decoder(Command).decode
_read_stamp = msgspec.json.Decoder(Stamp).decode
_read_announcement = msgspec.json.Decoder(Announcement).decode
_KINDS = {kind.__struct_config__.tag: kind for kind in get_args(Announcement)}


class BadMessage(ValueError):
    """Not a command. `stamp` holds the sender's `id`, if that much could be read."""

    def __init__(self, reason: str, stamp: Stamp) -> None:
        super().__init__(reason)
        self.stamp = stamp


def read_command(frame: bytes) -> tuple[Command, Stamp]:
    stamp = Stamp()
    if len(frame) > MAX_FRAME_BYTES:
        raise BadMessage(f"a message is at most {MAX_FRAME_BYTES} bytes", stamp)
    if len(frame) > MAX_BRACKETS and frame.count(b"[") + frame.count(b"{") > MAX_BRACKETS:
        raise BadMessage(f"a message has at most {MAX_BRACKETS} lists and objects", stamp)
    try:
        stamp = _read_stamp(frame)
        return _read_command(frame), stamp
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadMessage(str(error)[:200], stamp) from None


def write_command(command: Command, stamp: Stamp | None = None) -> bytes:
    keys = msgspec.structs.asdict(stamp) if stamp else {}
    stamped = {key: value for key, value in keys.items() if value is not None}
    return encode(stamped | msgspec.to_builtins(command))


def read_announcement(frame: bytes | str) -> Announcement | None:
    """None for an announcement of a later release. In a known one, a new word is kept as it is."""
    news: Announcement | None
    try:
        news = _read_announcement(frame)
    except msgspec.ValidationError as error:
        try:
            keys = msgspec.json.decode(frame)
            news = _unchecked(keys, _KINDS[keys["is"]]) if keys["is"] in _KINDS else None
        except (TypeError, LookupError):
            raise error from None
    return news


def _unchecked(value: Any, kind: Any) -> Any:
    """`value` as a `kind`, with any word or number that does not fit left as it was sent."""
    with suppress(msgspec.ValidationError):
        return msgspec.convert(value, kind)
    origin, parts = get_origin(kind), get_args(kind)
    if not isinstance(value, list | dict):
        return value
    if origin in (Union, UnionType, Annotated):
        return _unchecked(value, parts[0])
    if isinstance(value, list):
        return origin(_unchecked(item, parts[0]) for item in value)
    if origin is dict:
        return {key: _unchecked(item, parts[1]) for key, item in value.items()}
    sent = [field for field in msgspec.structs.fields(kind) if field.encode_name in value]
    return kind(**{field.name: _unchecked(value[field.encode_name], field.type) for field in sent})
