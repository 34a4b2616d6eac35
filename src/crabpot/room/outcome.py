"""What a room hands back to whoever runs it."""

from collections.abc import Sequence

from msgspec import Struct

from crabpot.messages.announcements import Announcement
from crabpot.room.entries import Entry
from crabpot.rules.record import Record

# A socket is a number from 1, which the runner picks and never reuses. One of the room's own bots
# is minus the id of the person whose seat it plays.
Channel = int


class Delivery(Struct, gc=False):
    """One message for some channels. After a `Closed`, the runner hangs up on them."""

    to: Sequence[Channel]
    message: Announcement


class Outcome(Struct):
    """Store `records` and `entries`, and only then send `deliveries`, in order."""

    entries: list[Entry] = []
    is_snapshot: bool = False  # `entries` are stored in place of the whole history
    deliveries: list[Delivery] = []
    # These go at once, ahead of any commit: a wait would tell a gesture from a fidget.
    gestures: list[Delivery] = []
    records: list[tuple[str, Record]] = []  # finished games, by the id in their link
    wake_at: int | None = None  # replaces the last one
