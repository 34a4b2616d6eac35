"""How much guests may add to a room's history, which is cut down only between games."""

from crabpot.messages.refusing import Refuse
from crabpot.room.state import RoomState

CHANGES_AT_ONCE = 60
CHANGE_EVERY_MS = 2000
SNAPSHOT_AFTER_CHANGES = 500
# In one game. At the pace above, one guest takes eleven hours to make this many.
MAX_CHANGES = 20_000


def check_history(state: RoomState) -> None:
    if state.sheets and state.changes >= MAX_CHANGES:
        raise Refuse("too_fast", "this game has had all the changes that it may; wait for the next")


class ChangeLimit:
    def __init__(self, state: RoomState) -> None:
        self._state = state
        self._spent_until: dict[int, int] = {}

    def spend(self, id: int, now: int) -> None:
        check_history(self._state)
        spent = {who: until for who, until in self._spent_until.items() if until > now}
        if id not in spent:
            # Or leaving and joining again would start a guest afresh.
            left = [who for who in spent if who < id and who not in self._state.people]
            spent[id] = spent.pop(max(left, key=spent.__getitem__)) if left else now
        self._spent_until = spent
        if spent[id] + CHANGE_EVERY_MS > now + CHANGES_AT_ONCE * CHANGE_EVERY_MS:
            raise Refuse("too_fast", "that is a lot of changes; wait a moment")
        spent[id] += CHANGE_EVERY_MS
