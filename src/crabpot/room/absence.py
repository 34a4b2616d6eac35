"""What a room does about those who are away. A phone that sleeps is the usual case."""

from typing import Literal

from crabpot.room.person import Person
from crabpot.room.presence import Presence
from crabpot.room.state import RoomState

MIND_AFTER_MS = 20_000
# A seat, or a turn for one, is kept this long.
GONE_AFTER_MS = 15 * 60_000
# But for somebody whose game a bot had to finish.
GONE_AFTER_MINDED_MS = 2 * 60_000
# After all of a table's players were away, the first one back waits this long for the others.
REGROUP_MS = 3000
# With no command from any person for this long, the room pauses rather than play on for ever.
DOZE_AFTER_MS = 15 * 60_000
NOTE_USE_EVERY_S = 300


class Absence:
    def __init__(self, state: RoomState, presence: Presence) -> None:
        self._state, self._presence = state, presence
        self.active_at = presence.now  # when a person last did anything
        self._deserted: set[int] = set()
        self._running_since: dict[int, int] = {}
        if state.controls.used_at:
            # Those who were here last week are not about to come back.
            idle_s = max(0, int(presence.wall()) - state.controls.used_at - NOTE_USE_EVERY_S)
            presence.since = dict.fromkeys(state.people, presence.now - 1000 * idle_s)

    def stopped_by(self, table: int) -> Literal["host", "away"] | None:
        if self._state.controls.paused and self._state.sheets[table].table.under_way:
            return "host"
        return "away" if table in self._deserted else None

    def review(self) -> list[int | None]:
        """Does what is due, and returns the times at which more may be."""
        state, now = self._state, self._presence.now
        due = [self._doze(), self._note_use()]
        due += map(self._wait_for_players, state.sheets)
        running = [table for table in state.sheets if not self.stopped_by(table)]
        self._running_since = {table: self._running_since.get(table, now) for table in running}
        for person in list(state.people.values()):
            if person.id in self._presence.people:
                state.set_person(person, minded=False, gone=False)
            elif not person.level:
                due += [self._mind(person), self._give_up_on(person)]
        return due

    def _wait_for_players(self, table: int) -> int | None:
        """Bots do not play a game out with nobody there to see it."""
        state, presence = self._state, self._presence
        players = [each for each in state.at(table).values() if not each.level]
        play = state.sheets[table].table.play
        if not state.sheets[table].table.under_way:
            self._deserted.discard(table)
            return None
        if not players or (play and play.last_orders_at is not None):
            players = [each for each in state.people.values() if not each.level]
        back = [presence.since[each.id] for each in players if each.id in presence.people]
        # Only a room made for bots alone has no code, and no need of an audience.
        if not back and state.code:
            self._deserted.add(table)
            return None
        awaited = any(not (each.minded or each.id in presence.people) for each in players)
        if table in self._deserted and awaited and presence.now < min(back) + REGROUP_MS:
            return min(back) + REGROUP_MS
        self._deserted.discard(table)
        return None

    def _mind(self, person: Person) -> int | None:
        state, running_since = self._state, self._running_since.get(person.table)
        if person.minded or running_since is None or not state.is_playing(person):
            return None
        at = max(self._presence.since[person.id], running_since) + MIND_AFTER_MS
        if self._presence.now < at:
            return at
        state.set_person(person, minded=True)
        if state.sheets[person.table].table.play:
            state.notify(person, "minded")
        return None

    def _give_up_on(self, person: Person) -> int | None:
        person = self._state.people[person.id]
        patience_ms = GONE_AFTER_MINDED_MS if person.minded else GONE_AFTER_MS
        at = self._presence.since[person.id] + patience_ms
        if self._presence.now < at and not person.gone:
            return at
        self._state.set_person(person, gone=True)
        return None

    def _doze(self) -> int | None:
        state, presence = self._state, self._presence
        if not (self._running_since and state.under_way and presence.people):
            self.active_at = presence.now
        elif presence.now >= self.active_at + DOZE_AFTER_MS:
            self.active_at = presence.now
            state.set_controls(paused=state.controls.paused or state.phase != "huddle")
        watched = state.under_way and presence.people and not state.controls.paused
        return self.active_at + DOZE_AFTER_MS if watched else None

    def _note_use(self) -> int | None:
        state, presence = self._state, self._presence
        if not (presence.people and (wall := int(presence.wall()))):
            return None
        if not 0 <= wall - state.controls.used_at < NOTE_USE_EVERY_S:
            state.set_controls(used_at=wall)
        return presence.now + 1000 * (state.controls.used_at + NOTE_USE_EVERY_S - wall)
