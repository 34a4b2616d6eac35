"""What a table hands back to whoever runs it."""

from collections.abc import Sequence

from msgspec import Struct

from crabpot.messages.announcements import Announcement
from crabpot.rules.record import Record
from crabpot.rules.seats import Seat
from crabpot.table.state.entries import Entry

# A socket is a number that the runner picks and never reuses. One of the table's bots is its seat.
Channel = int | Seat


class Letter(Struct, gc=False):
    """One message for some lines. After a `Closed`, the runner hangs up on them."""

    to: Sequence[Channel]
    message: Announcement


class Outcome(Struct):
    """Store `entries` and `records`, and only then send `letters`, in order."""

    entries: list[Entry] = []
    letters: list[Letter] = []
    # These go at once, ahead of any commit: a wait would tell a gesture from a fidget.
    gestures: list[Letter] = []
    records: list[tuple[str, Record]] = []  # finished games, by the id in their link
    wake_at: int | None = None  # replaces the last one
    bots_changed: bool = False  # `Table.bots` is worth another look
    is_snapshot: bool = False  # `entries` are stored in place of the whole history
