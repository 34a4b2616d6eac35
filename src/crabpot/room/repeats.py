"""A command that is sent again, as after a lost answer, is not obeyed again."""

from crabpot.messages.announcements import Noted, Refused
from crabpot.messages.commands import MoveId
from crabpot.room.state import IDS_KEPT, RoomState


class Repeats:
    def __init__(self, state: RoomState) -> None:
        self._state = state
        self._refusals: dict[tuple[bytes, MoveId], Refused] = {}

    def answer(self, device: bytes, id: MoveId) -> Refused | Noted | None:
        """None if it is no repeat. `noted` alone would pass a refused move off as played."""
        if not self._state.is_repeat(device, id):
            return None
        return self._refusals.get((device, id)) or Noted()

    def note_refusal(self, device: bytes, id: MoveId, refusal: Refused) -> None:
        self._refusals[device, id] = refusal
        if len(self._refusals) > IDS_KEPT:
            del self._refusals[next(iter(self._refusals))]
