"""The bytes of one append as they are stored: a checksum, then the entries in MessagePack."""

from collections.abc import Sequence
from zlib import crc32

import msgspec

from crabpot.store.contract import Damaged

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[bytes]).decode


def _checksum(name: str, position: int, body: bytes) -> bytes:
    # The name and the position count too, so a lost, repeated or misplaced row shows.
    return crc32(body, crc32(name.encode(), position)).to_bytes(4)


def pack(name: str, position: int, entries: Sequence[bytes]) -> bytes:
    body = _encode(entries)
    return _checksum(name, position, body) + body


def unpack_history(code: str, appends: Sequence[bytes]) -> list[bytes]:
    entries: list[bytes] = []
    for packed in appends:
        if packed[:4] != _checksum(code, len(entries), packed[4:]):
            raise damaged_history(code)
        entries += _decode(packed[4:])
    return entries


def unpack_record(record_id: str, packed: bytes) -> bytes:
    if packed[:4] != _checksum(record_id, 0, packed[4:]):
        raise Damaged("This game's record is damaged. Other records are not affected.")
    return _decode(packed[4:])[0]


def damaged_history(code: str) -> Damaged:
    return Damaged(
        f"The history of room {code} is damaged. It is left as it is; other rooms go on."
    )
