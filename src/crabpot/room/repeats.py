"""A command that is sent again, as after a lost answer, is not obeyed again."""

from crabpot.messages.announcements import Noted, Refused
from crabpot.messages.commands import MoveId
from crabpot.room.state import IDS_KEPT, RoomState


class Repeats:
    def __init__(self, state: RoomState) -> None:
        self._state = state
        self._refusals: dict[bytes, dict[MoveId, Refused]] = {}

    def answer(self, device: bytes, id: MoveId) -> Refused | Noted | None:
        """None if it is no repeat. `noted` alone would pass a refused move off as played."""
        if not self._state.is_repeat(device, id):
            return None
        return self._refusals.get(device, {}).get(id) or Noted()

    def note_refusal(self, device: bytes, id: MoveId, refusal: Refused) -> None:
        if device not in self._refusals:
            known = self._state.command_ids
            self._refusals = {each: own for each, own in self._refusals.items() if each in known}
        refusals = self._refusals.setdefault(device, {})
        refusals[id] = refusal
        if len(refusals) > IDS_KEPT:
            del refusals[next(iter(refusals))]
