"""All of a room that outlasts a restart, and how each entry of its history changes it."""

from copy import deepcopy
from typing import Any, assert_never

from msgspec.structs import replace

from crabpot.messages.announcements import ClosingReason
from crabpot.messages.commands import BOT_NAMES, MoveId
from crabpot.messages.settings import Settings
from crabpot.messages.view import Phase, Unread
from crabpot.room import entries
from crabpot.room.evening import members
from crabpot.room.person import Person
from crabpot.room.scoresheet import HeldGuess, PlacedBet, Scoresheet
from crabpot.rules.seats import TEAM_OF, Seat, Team
from crabpot.table.entries import Finished, Huddled, LookBegan, Played, TableEntry, Unmasked
from crabpot.table.state import Sitters, TableState

# Of each device's last commands. Nobody has this many unanswered.
IDS_KEPT = 64
MAX_SCREENS = 20
VOIDED_KEPT = 100


class RoomState:
    def __init__(self, opened: entries.Opened) -> None:
        self.code, self.controls = opened.code, opened.controls
        self.people = {person.id: person for person in opened.people}
        self.benched = {bot.id: bot for bot in opened.benched}  # fillers, kept for their scores
        self.screens = dict(opened.screens)
        self.voided = dict(opened.voided)  # the hashes of tokens, and why
        self.command_ids, self.evening = deepcopy((opened.command_ids, opened.evening))
        self.next_id, self.next_screen = opened.next_id, opened.next_screen
        self.games, self.seq = opened.games, opened.seq
        self.seated: dict[int, dict[Seat, Person]] = {}  # by table
        self.unsaved: list[entries.Entry] = []
        self.changes = 0  # entries since the opening, but for moves
        self._clear()
        self._find_seats()

    def _clear(self) -> None:
        self.sheets: dict[int, Scoresheet] = {}  # by table; empty in the lobby
        self.scored = False
        self._played: set[int] = set()
        self._sat_out: list[int] = []
        self._leavers = 0
        self._departed: dict[int, Person] = {}  # those whose guesses still count

    # Questions

    @property
    def settings(self) -> Settings:
        return self.controls.settings

    @property
    def phase(self) -> Phase:
        """That of the first table still playing."""
        phases = [sheet.table.phase for sheet in self.sheets.values()]
        return next((each for each in phases if each != "over"), "over" if phases else "lobby")

    @property
    def under_way(self) -> bool:
        return any(sheet.table.under_way for sheet in self.sheets.values())

    @property
    def is_practice(self) -> bool:
        return any(sheet.table.is_practice for sheet in self.sheets.values())

    @property
    def true_host(self) -> int | None:
        return self.controls.absent_host or self.controls.host

    @property
    def host_is_dealt_in(self) -> bool:
        host = self.people.get(self.controls.host or 0)
        return bool(host and self.is_playing(host) and self.sheets[host.table].table.play)

    @property
    def scorers(self) -> dict[int, Person]:
        return self._departed | self.people

    def at(self, table: int) -> dict[Seat, Person]:
        return self.seated.get(table, {})

    def team(self, table: int, team: Team) -> list[Person]:
        return [person for seat, person in self.at(table).items() if TEAM_OF[seat] == team]

    def inside(self) -> list[Person]:
        """Those who take up the room's places."""
        return [it for it in self.people.values() if not (it.level or it.at_door or it.unlisted)]

    def players(self) -> list[Person]:
        return [person for person in self.people.values() if person.seat]

    def is_playing(self, person: Person) -> bool:
        sheet = self.sheets.get(person.table)
        return bool(person.seat and sheet and sheet.table.under_way)

    def finished(self) -> list[Scoresheet]:
        return [it for it in self.sheets.values() if it.table.play and it.table.play.record_id]

    def rota_after_game(self) -> list[int]:
        return sorted(self.evening.rota, key=self._played.__contains__)

    def is_repeat(self, device: bytes, id: MoveId) -> bool:
        """Whether this device sent this id lately. From now on it has."""
        ids = self.command_ids.setdefault(device, [])
        if id in ids:
            return True
        ids.append(id)
        if len(ids) > IDS_KEPT:
            del ids[0]
        return False

    # Changes

    def write(self, entry: entries.RoomEntry) -> None:
        self._apply(entry)
        self.unsaved.append(entry)

    def write_at(self, table: int, entry: TableEntry, applied: bool = False) -> None:
        """`applied` if the table made the entry itself."""
        if not applied:
            self._restore_at(table, entry)
        self._follow(entry)
        self.unsaved.append(entry if table == 1 else entries.AtTable(table, entry))

    def set_person(self, person: Person, **changes: Any) -> None:
        person = replace(self.people.get(person.id, person), **changes)
        if person != self.people.get(person.id):
            self.write(entries.PersonSet(person))

    def set_controls(self, **changes: Any) -> None:
        controls = replace(self.controls, **changes)
        if controls != self.controls:
            self.write(entries.ControlsSet(controls))

    def notify(self, person: Person, news: Unread) -> None:
        """It stays in their view until they dismiss it, so being away does not lose it."""
        unread = self.people[person.id].unread
        if not person.level and news not in unread:
            self.set_person(person, unread=(*unread, news))

    def write_snapshot(self) -> None:
        """In the lobby, where one entry can say all."""
        self.changes = 0
        self.unsaved = [
            entries.Opened(
                self.code,
                self.controls,
                tuple(self.people.values()),
                tuple(self.benched.values()),
                dict(self.screens),
                dict(self.voided),
                deepcopy(self.command_ids),
                deepcopy(self.evening),
                self.next_id,
                self.next_screen,
                self.games,
                self.seq,
            )
        ]

    def restore(self, entry: entries.Entry) -> None:
        if isinstance(entry, entries.Opened):
            raise ValueError("the room is opened twice")
        if isinstance(entry, entries.RoomEntry):
            self._apply(entry)
            return
        table, own = (
            (entry.table, entry.entry) if isinstance(entry, entries.AtTable) else (1, entry)
        )
        self._restore_at(table, own)
        self._follow(own)

    def _restore_at(self, table: int, entry: TableEntry) -> None:
        if isinstance(entry, Huddled):
            if table in self.sheets:  # the earliest histories have no Cleared before a rematch
                self._apply(entries.Cleared())
            if not (self.sheets or entry.practice):
                self.evening.begin_game(self.settings.games)
            self.games += not self.sheets
            self.sheets[table] = Scoresheet(TableState(entry, self.settings, self.seq))
            self._find_seats()
            return
        self.sheets[table].table.restore(entry)
        if isinstance(entry, Played | LookBegan) and entry.seat and entry.id is not None:
            for device in self.at(table)[entry.seat].devices:
                self.is_repeat(device, entry.id)

    def _follow(self, entry: TableEntry) -> None:
        self.changes += not isinstance(entry, Played)
        if isinstance(entry, Finished | Unmasked):
            plays = [sheet.table.play for sheet in self.sheets.values()]
            if all(play and play.is_revealed for play in plays):
                self._score()

    def _score(self) -> None:
        """A game that the host ends does not count, and costs its players no place."""
        sheets = self.sheets.values()
        if (finished := self.finished()) and not self.scored:
            self.scored = True
            ids = {*self._sat_out, *(each.id for it in sheets for each in it.players.values())}
            idle = [each.id for each in self.people.values() if each.id in ids and not each.level]
            self.evening.add(finished, idle, self.scorers)

    def _apply(self, entry: entries.RoomEntry) -> None:
        self.changes += 1
        match entry:
            case entries.ControlsSet():
                self.controls = entry.controls
            case entries.PersonSet():
                self._set_person(entry.person, entry.why)
            case entries.PersonGone():
                self._remove(entry)
            case entries.Merged():
                self._merge(entry.id, entry.into)
            case entries.ScreenAdmitted():
                self.screens[self.next_screen] = entry
                self.next_screen += 1
                # The earliest histories have no ScreenGone.
                if len(self.screens) > MAX_SCREENS:
                    del self.screens[min(self.screens)]
                self._find_seats()
            case entries.ScreenGone():
                self._void(self.screens.pop(entry.id).token_hash, entry.why)
            case entries.TeamNamed():
                self.evening.team_names[members(self.at(entry.table), entry.team)] = entry.name
            case entries.SatOut():
                self._sat_out = list(entry.ids)
            case entries.MatchResized():
                if match := self.evening.match:
                    match.games, match.longest = entry.games, max(match.longest, entry.games)
            case entries.MatchGivenUp():
                self.evening.match = None
            case entries.Guessed():
                sheet, person = self._wager_at(entry.table, entry.at), self.people[entry.player]
                watching = not person.seat or person.table != entry.table
                guess = HeldGuess(entry.signal, entry.at, watching)
                sheet.guesses.setdefault(person.id, {})[entry.team] = guess
            case entries.BetPlaced():
                bets = self._wager_at(entry.table, entry.at).bets.setdefault(entry.player, [])
                bets.append(PlacedBet(entry.seat, entry.at, entry.right))
            case entries.Cleared():
                self._score()
                if self.scored:
                    self.evening.rota = self.rota_after_game()
                self.evening.keep_teams_of({*self.people, *self.benched})
                self.seq = max(sheet.table.seq for sheet in self.sheets.values())
                self._clear()
            case _:
                assert_never(entry)

    def _set_person(self, person: Person, why: ClosingReason) -> None:
        if known := self.people.get(person.id):
            for device in set(known.devices) - set(person.devices):
                self._void(device, why)
        else:
            self.evening.rota.append(person.id)
            self.benched.pop(person.id, None)
            if self._leavers and not person.level:
                # Or a player could leave, join again, and be ahead of the others for a seat.
                self._leavers -= 1
                self._played.add(person.id)
        self.people[person.id] = person
        self.next_id = max(self.next_id, person.id + 1)
        self._find_seats()

    def _remove(self, entry: entries.PersonGone) -> None:
        id, why, gone = entry.id, entry.why, self.people.pop(entry.id)
        self.evening.rota.remove(id)
        for device in gone.devices:
            self._void(device, why)
        if gone.kind == "filler" and len(self.benched) < len(BOT_NAMES):
            self.benched[id] = gone
        elif entry.keeps_scores:
            self._departed[id] = gone
        else:
            self._leavers += id in self._played and not gone.level
            self._forget(id, struck=why == "kicked")
        self._find_seats()

    def _forget(self, id: int, struck: bool) -> None:
        self.evening.forget(id)
        for sheet in self.sheets.values():
            if struck:
                sheet.strike(id)
            sheet.forget_wagers(id)
        if struck and self.evening.match:
            self.evening.match.strike(id)

    def _merge(self, id: int, into_id: int) -> None:
        other, into = self.people.pop(id), self.people[into_id]
        into = replace(into, devices=into.devices + other.devices, wins=into.wins + other.wins)
        self.people[into_id] = into
        self.evening.rota.remove(id)
        self.evening.merge(id, into)
        sheets = self.sheets.values()
        plays = any(each.id == into_id for sheet in sheets for each in sheet.players.values())
        for sheet in sheets:
            if plays:
                sheet.strike(id)
            sheet.merge(id, into)
        self._sat_out = [into_id if each == id else each for each in self._sat_out]
        for number, screen in self.screens.items():
            if screen.sponsor == id:
                self.screens[number] = replace(screen, sponsor=into_id)
        self._find_seats()

    def _wager_at(self, table: int, at: int) -> Scoresheet:
        sheet = self.sheets[table]
        sheet.table.time = max(sheet.table.time, at)
        return sheet

    def _void(self, token_hash: bytes, why: ClosingReason | None) -> None:
        self.command_ids.pop(token_hash, None)
        if why:
            self.voided[token_hash] = why
            if len(self.voided) > VOIDED_KEPT:
                del self.voided[next(iter(self.voided))]

    def _find_seats(self) -> None:
        self.seated = {}
        for person in self.people.values():
            if person.seat:
                self.seated.setdefault(person.table, {})[person.seat] = person
        alone = not self.screens and sum(not each.level for each in self.people.values()) == 1
        with_a_seat = {each.id for each in self.players()}
        for table, sheet in self.sheets.items():
            seated = self.at(table)
            minded = frozenset(seat for seat, person in seated.items() if person.minded)
            humans = {s: p for s, p in seated.items() if p.kind == "human" and s not in minded}
            slow = frozenset(seat for seat, person in humans.items() if person.slow_tide)
            sheet.note_players(seated, with_a_seat)
            sheet.table.seat(Sitters(frozenset(humans), minded, slow, alone))
            self._played.update(person.id for person in seated.values())
