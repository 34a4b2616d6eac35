"""Every limit and timing that whoever runs a server may set."""

from collections.abc import Iterable
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

_Count = Annotated[int, Meta(ge=1, le=10**9)]
_Span = Annotated[float, Meta(gt=0, le=10**9)]


class Limits(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Ten phones and a TV behind one address never meet the defaults."""

    rooms: _Count = 5000  # in memory at once
    connections: _Count = 20_000
    connections_per_room: _Count = 100
    messages_per_second: _Count = 30  # from one socket, which may save up two seconds' worth
    backlog_bytes: _Count = 256 * 1024  # written to one socket and not yet read

    per_address: bool = True  # whether the limits of this group apply
    connections_per_address: _Count = 200
    pace_per_second: _Count = 50  # requests of any kind; faster ones are slowed, not refused
    requests_per_minute: _Count = 1200  # to the API, and sockets opened
    rooms_per_minute: _Count = 120
    guesses_per_minute: _Count = 30  # codes that no room has
    chores_per_minute: _Count = 60  # QR codes, records and playbacks

    keys_per_minute: _Count = 10  # wrong host keys from one address, whatever `per_address` says

    ping_ms: _Count = 3000
    pong_ms: _Count = 5000
    join_ms: _Count = 30_000
    link_delay_ms: _Count = 12_000  # before a new Cloudflare link is shown
    playback_ms: _Count = 10_000
    unload_ms: _Count = 60_000  # with nobody there, before a room leaves memory
    empty_rooms: _Count = 100  # in memory; past this, the oldest leave sooner
    sweep_ms: _Count = 300_000  # between looks for what has expired
    room_hours: _Span = 24  # before a room that nobody has joined is deleted
    room_days: _Span = 30  # from its last use, before any other room is deleted
    record_days: _Span = 30

    @classmethod
    def read(cls, pairs: Iterable[str]) -> Self:
        """From `NAME=VALUE` pairs. Raises ValueError, naming the one that is wrong."""
        chosen: dict[str, str] = {}
        for pair in " ".join(pairs).replace(",", " ").split():
            name, _, value = pair.lower().partition("=")
            name = name.replace("-", "_")
            if name not in cls.__struct_fields__:
                known = ", ".join(cls.__struct_fields__)
                raise ValueError(f"There is no limit named {name!r}. The limits are: {known}.")
            chosen[name] = {"on": "true", "off": "false"}.get(value, value)
            try:
                msgspec.convert({name: chosen[name]}, cls, strict=False)
            except msgspec.ValidationError:
                wanted = "on or off" if name == "per_address" else "a number in its range"
                raise ValueError(f"Write {name}=VALUE with {wanted}, not {value!r}.") from None
        return msgspec.convert(chosen, cls, strict=False)
