"""How a room or a table says no."""

from msgspec import UNSET, UnsetType

from crabpot.messages.announcements import ClosingReason, Refused, TableRefusal
from crabpot.rules.moves import Refusal


class Refuse(Exception):
    """Raised before a command has changed anything."""

    def __init__(
        self,
        why: Refusal | TableRefusal,
        detail: str | None = None,
        cause: ClosingReason | UnsetType = UNSET,
    ) -> None:
        super().__init__(why)
        self.answer = Refused(why, detail, cause)
