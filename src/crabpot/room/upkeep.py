"""What a room does by itself after any change among its people, and as they stay away."""

from random import Random

from crabpot.room import host, lobby, requests, seating
from crabpot.room.absence import Absence
from crabpot.room.change_limit import SNAPSHOT_AFTER_CHANGES
from crabpot.room.outcome import Delivery
from crabpot.room.presence import Presence
from crabpot.room.state import RoomState
from crabpot.rules.seats import TEAM_OF, Seat, Team, teams_of


class Upkeep:
    def __init__(self, state: RoomState, presence: Presence, rng: Random) -> None:
        self.absence = Absence(state, presence)
        self.due_at: int | None = None  # when to run again, if nothing happens first
        self._state, self._presence, self._rng = state, presence, rng
        self._readers: dict[int, tuple[int, dict[Seat, tuple[bytes, ...]]]] = {}

    def run(self) -> list[Delivery]:
        """Returns the last words for sockets whose tokens are void."""
        state, presence = self._state, self._presence
        closed = presence.refresh()
        due = self.absence.review()
        requests.drop_void(state, self._rng)
        closed += presence.refresh()
        if not state.sheets:
            lobby.arrange(state)
        due += [host.review(state, presence), requests.review(state, presence)]
        seating.tell_crabs_apart(state, self._rng)
        if not state.sheets and state.changes > SNAPSHOT_AFTER_CHANGES:
            state.write_snapshot()
        self.due_at = min((at for at in due if at is not None), default=None)
        return closed

    def exposed(self, table: int) -> list[Team]:
        """The teams that have gained or lost a device since this was last asked.

        Whoever came may be an opponent's second tab, and whoever went knows the signals.
        """
        readers = {seat: person.devices for seat, person in self._state.at(table).items()}
        game, before = self._readers.get(table, (None, {}))
        self._readers[table] = self._state.games, readers
        if game != self._state.games:
            return []
        changed = {TEAM_OF[seat] for seat in readers if readers[seat] != before.get(seat)}
        return [team for team in teams_of(readers) if team in changed]
