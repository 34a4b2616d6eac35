"""TVs. They are shown no secret, and the host sees and may remove each."""

from crabpot.messages.refusing import Refuse
from crabpot.room.entries import ScreenAdmitted, ScreenGone
from crabpot.room.person import Person
from crabpot.room.presence import Presence
from crabpot.room.state import MAX_SCREENS, RoomState

# The earliest screens are the room's TVs, whoever opened them, and no guest's pushes them out.
SCREENS_KEPT = 5


def is_the_hosts(state: RoomState, id: int) -> bool:
    screen = state.screens[id]
    return screen.first or (screen.sponsor is not None and screen.sponsor == state.true_host)


def add(state: RoomState, presence: Presence, token_hash: bytes, sponsor: Person | None) -> None:
    by_host = sponsor is not None and sponsor.id in (state.controls.host, state.true_host)
    if state.controls.locked and not by_host:
        raise Refuse("locked", "the host has locked this room")
    if len(state.screens) >= MAX_SCREENS:
        later = list(state.screens)[SCREENS_KEPT:]
        spare = [id for id in later if by_host or not is_the_hosts(state, id)]
        absent = [id for id in spare if id not in presence.screens.values()]
        if not (absent or by_host):
            raise Refuse("full", f"a room has at most {MAX_SCREENS} screens")
        state.write(ScreenGone((absent or spare)[-1], None))
    first = state.next_id == state.next_screen == 1
    state.write(ScreenAdmitted(token_hash, sponsor.id if sponsor else None, first))


def remove(state: RoomState, id: int) -> None:
    if id not in state.screens:
        raise Refuse("no_player", f"there is no screen {id} in this room")
    if state.controls.absent_host and is_the_hosts(state, id):
        raise Refuse("not_host", "somebody who only stands in for the host cannot remove their TV")
    state.write(ScreenGone(id, "kicked"))


def remove_those_of(state: RoomState, sponsor: Person) -> None:
    for id in [id for id, screen in state.screens.items() if screen.sponsor == sponsor.id]:
        state.write(ScreenGone(id, "kicked"))
