"""Who is connected just now, on which sockets, and since when. None of it is stored."""

from collections.abc import Callable

from crabpot.messages.announcements import Closed
from crabpot.room.outcome import Channel, Delivery
from crabpot.room.person import Person
from crabpot.room.state import RoomState


class Presence:
    def __init__(self, state: RoomState, now: int, wall: Callable[[], float]) -> None:
        self.now = now
        self.wall = wall  # Unix seconds, or 0 where there is no calendar
        self.devices: dict[Channel, bytes] = {}  # the hash of the token that each joined with
        self.people: dict[int, list[Channel]] = {}
        self.screens: dict[Channel, int] = {}
        self.since: dict[int, int] = {}  # when each person last came or went
        self.acted_at: dict[int, int] = {}  # when each last gave a command
        self.asked_at: dict[tuple[int, int], int] = {}  # by who asks, and for whom
        self.unanswered: set[int] = set()  # those whose request is overdue
        self._person_ids: dict[Channel, int] = {}
        self._state = state

    def person_on(self, channel: Channel) -> Person | None:
        return self._state.people.get(self._person_ids.get(channel, -channel))

    def connect(self, channel: Channel, device: bytes) -> list[Delivery]:
        """A token wins at once, even from a socket that looks alive."""
        replaced = [other for other, own in self.devices.items() if own == device]
        for other in replaced:
            del self.devices[other]
        self.devices[channel] = device
        return [Delivery(replaced, Closed("replaced"))] if replaced else []

    def disconnect(self, channel: Channel) -> bool:
        return self.devices.pop(channel, None) is not None

    def refresh(self) -> list[Delivery]:
        """Works out who is behind each socket, and closes those whose tokens are void."""
        state, before, closed = self._state, self.people, []
        owners = {device: each.id for each in state.people.values() for device in each.devices}
        screens = {screen.token_hash: id for id, screen in state.screens.items()}
        self.people, self.screens, self._person_ids = {}, {}, {}
        for channel, device in list(self.devices.items()):
            if device in owners:
                self._person_ids[channel] = owners[device]
                self.people.setdefault(owners[device], []).append(channel)
            elif device in screens:
                self.screens[channel] = screens[device]
            else:
                del self.devices[channel]
                why = state.voided.get(device, "kicked")
                last_words = Closed(why, signed_out=True) if why == "replaced" else Closed(why)
                closed.append(Delivery((channel,), last_words))
        changed = before.keys() ^ self.people.keys()
        self.since = {
            id: self.now if id in changed else self.since.get(id, self.now) for id in state.people
        }
        self.acted_at = {id: at for id, at in self.acted_at.items() if id in self.people}
        return closed
