"""Which rooms are in memory: made, loaded from their histories when wanted, and let go."""

import asyncio
import time
from random import SystemRandom

from crabpot.messages.announcements import ClosingReason
from crabpot.messages.settings import Settings
from crabpot.room.entries import read_entry, write_entry
from crabpot.room.outcome import Outcome
from crabpot.room.room import Room
from crabpot.room_with_bots import RoomWithBots
from crabpot.server.allowance import Allowance
from crabpot.server.codes import masked, new_code
from crabpot.server.denial import STORE_DOWN, Denied
from crabpot.server.limits import Limits
from crabpot.server.logs import log
from crabpot.server.metrics import Counters
from crabpot.server.rooms.runner import Common, Runner
from crabpot.server.rooms.vacancies import Vacancies
from crabpot.server.timers import Timers, now_ms
from crabpot.store.contract import (
    CodeTaken,
    Damaged,
    History,
    Lifetimes,
    Membership,
    Store,
    StoreError,
)

# A room that fails this often in a row counts as damaged, and gets one try a minute.
FAULTS_IN_A_ROW = 3
FAULT_FORGIVEN_MS = 60_000
# A longer history would hold up the other rooms, so it is read on a thread.
SHORT_HISTORY_ENTRIES = 500
DRAIN_MS = 5000
CODES_TRIED = 20
HOUR_S, DAY_S = 3600, 86_400

_RESTARTING = "The server is restarting. Come back in a moment."
_DAMAGED = "This room's history cannot be played on. Make a new room."
_rng = SystemRandom()


class Registry:
    def __init__(self, store: Store, timers: Timers, limits: Limits, counters: Counters) -> None:
        self.loaded: dict[str, Runner] = {}
        self.closed = 0
        self._store = store
        self._lifetimes = Lifetimes(
            unused_room=limits.room_hours * HOUR_S,
            used_room=max(limits.room_days * DAY_S, limits.room_hours * HOUR_S),
            record=limits.record_days * DAY_S,
        )
        self._membership = store if isinstance(store, Membership) else None
        vacancies = Vacancies(timers, limits, lambda code: self.loaded[code].close("restarting"))
        self._common = Common(timers, limits, counters, vacancies, self._forget)
        self._loading: dict[str, asyncio.Task[Runner | Denied | StoreError | None]] = {}
        self._creating = 0
        self._faults: dict[str, Allowance] = {}
        self._draining = False
        store.on_trouble = self._heed

    def check_ready(self) -> None:
        if self._draining:
            raise Denied("restarting", _RESTARTING)
        if self._store.trouble:
            raise Denied("store_down", STORE_DOWN)

    async def create(self, settings: Settings, *, solo: bool = False) -> str:
        """Returns the new room's code."""
        self._check_space()
        for _ in range(CODES_TRIED):
            code = new_code(solo=solo)
            room, outcome = Room.open(code, settings, _rng, now_ms(), time.time)
            entries, outcome.entries = list(map(write_entry, outcome.entries)), []
            self._creating += 1
            try:
                history = await self._store.create(code, entries)
            except CodeTaken:
                continue
            finally:
                self._creating -= 1
            self._common.counters.rooms_made += 1
            log.debug("A room is made.", extra={"event": "room_made", "room": masked(code)})
            if self._membership:
                # Its first player's node will run it: a balancer that goes by room needs no relay.
                await self._membership.hand_back(history)
            else:
                self._open(room, outcome, history)
            return code
        raise Denied("busy", "Nearly every room code is taken. Try again later.")

    async def look_up(self, code: str) -> tuple[str, int] | None:
        """The code, and the Unix time at which its room expires if unused. Raises Expired."""
        if not (room := await self._store.look_up(code)):
            return None
        lifetime = self._lifetimes.used_room if room.used else self._lifetimes.unused_room
        return code, int(time.time() - room.idle_s + lifetime)

    async def find(self, code: str) -> Runner | None:
        """Raises Denied, or the store's errors: OwnedElsewhere if another node runs the room."""
        if code not in self.loaded and self._is_full() and not await self._store.look_up(code):
            return None  # and so counts as a guess, which `busy` would not
        if runner := self.loaded.get(code):
            return runner
        if code not in self._loading:
            self._check_space()
            if code in self._faults and self._faults[code].is_spent(now_ms()):
                raise Denied("damaged", _DAMAGED)
            self._loading[code] = asyncio.create_task(self._try_to_load(code))
        found = await asyncio.shield(self._loading[code])
        if isinstance(found, Exception):
            raise found
        return found

    async def delete(self, code: str) -> bool:
        """For good, at the owner's word. Raises OwnedElsewhere if another node runs the room."""
        self.check_ready()
        if runner := self.loaded.get(code):
            runner.close_for_owner()
        if deleted := await self._store.delete(code):
            log.info("The owner has closed a room.", extra={"event": "room_closed", "room": code})
        return deleted

    async def drain(self) -> None:
        """Announces what was already played, and sends everybody away to come back."""
        self._draining = True
        waits = [asyncio.create_task(runner.drain()) for runner in self.loaded.values()]
        if waits or self._loading:
            await asyncio.wait([*waits, *self._loading.values()], timeout=DRAIN_MS / 1000)
        self._close_all("restarting", _RESTARTING)

    async def sweep(self) -> None:
        now = now_ms()
        self._faults = {code: left for code, left in self._faults.items() if left.whole_at > now}
        expired = await self._store.expire(self._lifetimes)
        if expired:
            self._common.counters.rooms_expired += expired
            log.info("Idle rooms have expired.", extra={"event": "expired", "rooms": expired})

    async def _try_to_load(self, code: str) -> Runner | Denied | StoreError | None:
        """A no is returned: raised after its callers had given up, it would be logged as a bug."""
        try:
            return await self._load(code)
        except (Denied, StoreError) as no:
            return no

    async def _load(self, code: str) -> Runner | None:
        try:
            if (found := await self._store.load(code)) is None:
                return None
            history, entries = found
            lost: list[StoreError] = []
            history.on_lost = lost.append
            try:
                room, outcome = await _restore(entries)
                if lost:
                    raise Denied("restarting", "The room goes on at another node.")
            except BaseException:
                history.release()
                raise
            self._common.counters.rooms_restored += 1
            return self._open(room, outcome, history)
        except Damaged as error:
            log.error("%s", error, extra={"event": "room_damaged", "room": code})
            self._note_fault(code)
            raise Denied("damaged", _DAMAGED) from None
        finally:
            del self._loading[code]

    def _open(self, room: Room, outcome: Outcome, history: History) -> Runner:
        try:
            self.check_ready()  # again, since the store was awaited
        except Denied:
            history.release()
            raise
        runner = self.loaded[history.code] = Runner(RoomWithBots(room, _rng), history, self._common)
        runner.begin(outcome)
        return runner

    def _check_space(self) -> None:
        self.check_ready()
        if self._is_full():
            most = self._common.limits.rooms
            raise Denied("busy", f"The server has all the rooms it may (rooms={most}).")

    def _is_full(self) -> bool:
        return len(self.loaded) + len(self._loading) + self._creating >= self._common.limits.rooms

    def _forget(self, runner: Runner) -> None:
        del self.loaded[runner.code]
        self.closed += 1
        if runner.failed:
            self._note_fault(runner.code)

    def _note_fault(self, code: str) -> None:
        self._faults.setdefault(code, Allowance(FAULTS_IN_A_ROW, FAULT_FORGIVEN_MS)).spend(now_ms())

    def _heed(self, trouble: StoreError | None) -> None:
        """No clock runs for a room that is not loaded, so the wait costs nobody a turn."""
        if trouble:
            self._close_all("store_down", STORE_DOWN)

    def _close_all(self, why: ClosingReason, detail: str) -> None:
        for runner in list(self.loaded.values()):
            runner.close(why, detail)


async def _restore(entries: list[bytes]) -> tuple[Room, Outcome]:
    now = now_ms()

    def restore() -> tuple[Room, Outcome]:
        try:
            # Not by `map`: a loop that is all in C would keep the GIL until its end.
            return Room.restore([read_entry(entry) for entry in entries], _rng, now, time.time)
        except Exception as error:
            raise Damaged(f"A room's history cannot be played on: {error!r}") from error

    return restore() if len(entries) <= SHORT_HISTORY_ENTRIES else await asyncio.to_thread(restore)
