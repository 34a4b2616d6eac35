"""A room while it is live: who is on which socket, the clock, and the outcome being gathered."""

from collections import deque
from collections.abc import Container, Mapping, Sequence
from random import Random
from typing import Any

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from crabpot.messages.announcements import (
    Announcement,
    Closed,
    ClosingReason,
    GameEvent,
    Noted,
    Refused,
    TableRefusal,
)
from crabpot.messages.commands import MoveId
from crabpot.messages.picture import FOLLOWED
from crabpot.messages.settings import Level
from crabpot.messages.view import Unread, PauseReason, View
from crabpot.rules.cards import Kind
from crabpot.rules.moves import Refusal
from crabpot.rules.record import shuffled
from crabpot.rules.seats import SEATS_OF, TEAM_OF, Seat, Team
from crabpot.table import sight
from crabpot.table.attendance import Attendance
from crabpot.table.clock import Clock
from crabpot.table.outcome import Channel, Letter, Outcome
from crabpot.table.race import Handicaps
from crabpot.table.state.entries import (
    Described,
    Entry,
    HouseSet,
    LookBegan,
    Person,
    PersonSet,
    Played,
    SignalsSet,
    Whispered,
)
from crabpot.table.state.room import IDS_KEPT, Room

_EVENT_TIMES_KEPT = 32
CHANGES_AT_ONCE = 60
CHANGE_EVERY_MS = 2000


class Asker(Struct, frozen=True, gc=False):
    """Whose command this is, and so where its answer goes."""

    channel: Channel
    id: MoveId | None = None
    seen: int | None = None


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


class Runtime:
    def __init__(self, room: Room, rng: Random, now: int) -> None:
        self.room = room
        self.rng = rng
        self.clock = Clock(now, room.time)
        self.outcome = Outcome()
        self.handicaps = Handicaps()
        self.bots: dict[Seat, Level] = {}
        self.everybody: tuple[Channel, ...] = ()
        self.away = False
        self.person_moved_at = room.time
        self._sockets: dict[Channel, int | None] = {}  # to a person's id; None for a screen
        self._here = Attendance()
        self.sockets: Mapping[Channel, int | None] = self._sockets
        self.present: Mapping[int, Channel] = self._here.people
        self.screens: Mapping[int, Channel] = self._here.screens
        self._changed = True  # in a way that takes a fresh view to tell
        self._rearranged = True  # in more than the game
        self._room_view: View | None = None
        self._reviewed_pause: PauseReason | None = None
        self._owed_a_view: set[Seat] = set()
        self._announced_at: deque[int] = deque(maxlen=_EVENT_TIMES_KEPT)
        self._spent_until: dict[int, int] = {}
        self._jotted: list[Entry] = []
        self._refusals: dict[tuple[bytes, MoveId], Refused] = {}

    # Who is here

    def attach(self, channel: Channel, id: int) -> None:
        """Gives a socket to a person, in the place of the one that they had."""
        if id in self.present:
            self.hang_up(self.present[id], "replaced")
        if (before := self._sockets.get(channel)) is not None:
            del self._here.people[before]
        self._sockets[channel], self._here.people[id] = id, channel
        self._rearrange()

    def attach_screen(self, channel: Channel, id: int) -> None:
        if id in self.screens:
            self.hang_up(self.screens[id], "replaced")
        self._sockets[channel], self._here.screens[id] = None, channel
        self._rearrange()

    def hang_up(self, channel: Channel, why: ClosingReason | None = None) -> None:
        if why:
            self.outcome.letters.append(Letter((channel,), Closed(why)))
        attached = self._here.screens if self._sockets.pop(channel) is None else self._here.people
        del attached[next(id for id, own in attached.items() if own == channel)]
        self.everybody = tuple(other for other in self.everybody if other != channel)
        self.handicaps.forget(channel)
        self._rearrange()

    def hold_ms(self, channel: Channel) -> int:
        """How long a move from `channel` waits for slower lines. The table sees whose."""
        here, people = self._here, self.room.people
        racers = [own for id, own in here.people.items() if people[id].seat]
        hold_ms = self.handicaps.hold_ms(channel, racers)
        if hold_ms or here.slowest:
            named = here.people.get(here.slowest) if here.slowest else None
            if (laggard := self.handicaps.laggard(racers, named)) != named:
                here.slowest = None if laggard is None else self._sockets[laggard]
                self._changed = True
        return hold_ms

    def ration(self, person: Person) -> None:
        """Or one guest could fill the room's history, by changing their mind all evening."""
        spent_until = (
            max(self._spent_until.get(person.id, self.clock.now), self.clock.now) + CHANGE_EVERY_MS
        )
        if spent_until > self.clock.now + CHANGES_AT_ONCE * CHANGE_EVERY_MS:
            raise Refuse("too_fast", "that is a lot of changes; wait a moment")
        self._spent_until = {
            id: until for id, until in self._spent_until.items() if until > self.clock.now
        } | {person.id: spent_until}

    def person_on(self, channel: Channel) -> Person | None:
        if isinstance(channel, str):
            return self.room.seated[channel] if channel in self.bots else None
        id = self.sockets.get(channel)
        return None if id is None else self.room.people[id]

    @property
    def pause(self) -> PauseReason | None:
        bout = self.room.bout
        if not self.clock.running:
            return "host" if self.room.house.paused else "away"
        if not bout or bout.game.winner:
            return None
        if bout.game.call:
            return "call"
        return bout.rest.why if self.clock.time < bout.rest.until else None

    def shuffle(self, cards: Sequence[Kind]) -> list[Kind]:
        return shuffled(cards, self.rng)

    # The history

    def write(self, entry: Entry) -> None:
        """Whoever may know of the change is shown it, before the outcome is handed back."""
        self.room.apply(entry)
        if isinstance(entry, (Played, LookBegan)):
            pass  # their announcements say whether a view is due
        elif isinstance(entry, SignalsSet | Described):
            self.owe_view(*SEATS_OF[entry.team])
        elif isinstance(entry, Whispered):
            self.owe_view(*SEATS_OF[TEAM_OF[entry.seat]])
        else:
            self._rearrange()
        if self._jotted:
            self.outcome.entries += self._jotted
            self._jotted.clear()
        self.outcome.entries.append(entry)

    def jot(self, entry: Entry) -> None:
        """Writes an entry that is stored only with the next one.

        Answers queue behind a commit, so a commit of its own would show that a gesture was
        meant, or that somebody had guessed.
        """
        self.room.apply(entry)
        self._jotted.append(entry)

    def set_person(self, person: Person, **changes: Any) -> None:
        person = replace(self.room.people.get(person.id, person), **changes)
        if person != self.room.people.get(person.id):
            self.write(PersonSet(person))

    def notify(self, person: Person, bulletin: Unread) -> None:
        """It stays in their view until they dismiss it, so being away does not lose it."""
        unread = self.room.people[person.id].unread
        if not person.level and bulletin not in unread:
            self.set_person(person, unread=(*unread, bulletin))

    def set_house(self, **changes: Any) -> None:
        house = replace(self.room.house, **changes)
        if house != self.room.house:
            self.write(HouseSet(house))

    # Letters

    def letters(
        self, news: Announcement, to: Sequence[Channel], asker: Asker | None
    ) -> list[Letter]:
        """As an answer, the asker's copy has the command's id."""
        if asker is None or asker.id is None or asker.channel not in to:
            return [Letter(to, news)]
        others = [channel for channel in to if channel != asker.channel]
        return [Letter(others, news), Letter((asker.channel,), replace(news, id=asker.id))]

    def tell_all(self, news: Announcement, asker: Asker | None = None) -> None:
        self.outcome.letters += self.letters(news, self.everybody, asker)

    def announce(self, news: GameEvent, asker: Asker | None = None) -> None:
        self._announced_at.append(self.clock.now)
        self._changed |= not isinstance(news, FOLLOWED)
        self.tell_all(news, asker)

    def unheard_for_ms(self, seen: int) -> int:
        """How long ago the first event after the one numbered `seen` was announced."""
        unheard = min(self.room.seq - seen, len(self._announced_at))
        return self.clock.now - self._announced_at[-unheard] if unheard > 0 else 0

    def tell(self, team: Team, news: Announcement, asker: Asker | None = None) -> None:
        self.outcome.letters += self.letters(news, self._channels_of(SEATS_OF[team]), asker)

    def answer(self, asker: Asker, news: Announcement) -> None:
        self.outcome.letters += self.letters(news, (asker.channel,), asker)

    def refuse(self, asker: Asker, refusal: Refused) -> None:
        self.answer(asker, refusal)
        if asker.id is not None and (person := self.person_on(asker.channel)):
            self._refusals[person.token_hash, asker.id] = refusal
            if len(self._refusals) > IDS_KEPT:
                del self._refusals[next(iter(self._refusals))]

    def answer_again(self, asker: Asker, person: Person, id: MoveId) -> None:
        """To a repeat. `noted` would pass a refused move off as played."""
        self.answer(asker, self._refusals.get((person.token_hash, id)) or Noted())

    def note(self, asker: Asker | None) -> None:
        """Answers a command that has nothing else to show for itself."""
        if asker and asker.id is not None:
            self.answer(asker, Noted())

    # Views

    def take_change(self) -> bool:
        """Whether anything but the frequent events has happened since this was last asked."""
        pause = self.pause
        changed = self._changed or pause != self._reviewed_pause
        self._changed, self._reviewed_pause = False, pause
        return changed

    def take_rearrangement(self) -> bool:
        """Whether that was more than play: somebody came or went, or a game began or ended."""
        rearranged, self._rearranged = self._rearranged, False
        return rearranged

    def _rearrange(self) -> None:
        self._changed, self._rearranged, self._room_view = True, True, None

    def owe_view(self, *seats: Seat) -> None:
        """For a change that only these seats may know of."""
        self._owed_a_view.update(seats)

    def views(self, channels: Sequence[Channel]) -> list[View]:
        room, time = self.room, self.clock.time
        self._room_view = self._room_view or sight.room_view(room, self._here)
        public = sight.public_view(self._room_view, room, self._here, self.pause, time)
        return [sight.own_view(public, room, self.person_on(channel), time) for channel in channels]

    def show(self, channels: Sequence[Channel]) -> None:
        if channels:
            views = zip(channels, self.views(channels), strict=True)
            self.outcome.letters += [Letter((channel,), view) for channel, view in views]

    def show_those_owed(self) -> None:
        if self._owed_a_view:
            self.show(self._channels_of(self._owed_a_view))
            self._owed_a_view.clear()

    def show_everybody(self, rearranged: bool) -> None:
        """Channels are taken in here, so that the first news on each is a view."""
        if rearranged:
            self.bots = self.room.bots()
            self.outcome.bots_changed = True
            self.everybody = (*self._sockets, *self.bots)
        self._owed_a_view.clear()
        self.show(self.everybody)

    def _channels_of(self, seats: Container[Seat]) -> list[Channel]:
        people = ((channel, self.person_on(channel)) for channel in self.everybody)
        return [channel for channel, who in people if who and who.seat in seats]
