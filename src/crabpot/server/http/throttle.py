"""The limits on each address, and on how many sockets there are in all."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from ipaddress import ip_network
from typing import Literal, TypeVar

from aiohttp import web

from crabpot.server.allowance import Allowance
from crabpot.server.codes import read_code
from crabpot.server.denial import Denied
from crabpot.server.http.ssh_turns import SshTurns
from crabpot.server.limits import Limits
from crabpot.server.timers import now_ms
from crabpot.store.contract import Expired

Quota = Literal["requests", "rooms", "guesses", "chores", "keys"]
Found = TypeVar("Found")

# The one address of all the guests of a tunnel that does not say who is who.
SSH_GUESTS = "tunnel"

MINUTE_MS = 60_000
# Past this many, the address that was seen longest ago starts afresh.
MAX_ADDRESSES = 50_000
MAX_KNOWN_CODES = 64
# Enough saved up for a whole party to load the page at once.
PACE_BURST_SECONDS = 10
# Even a refusal costs something, so a flooder must not get each one at once.
OVER_PACE_WAIT_MS = 250
# Each new socket may send a burst, so one that was closed for flooding must not be back at once.
FLOOD_WAIT_MS = 1500
FLOOD_REMEMBERED_MS = 10_000


class _Caller:
    """What one address has been up to."""

    __slots__ = ("allowances", "flooded_until", "known_codes", "pace")

    def __init__(self, pace_per_second: int) -> None:
        self.pace = Allowance(pace_per_second * PACE_BURST_SECONDS, 1000 / pace_per_second)
        self.flooded_until = 0
        self.allowances: dict[Quota, Allowance] = {}
        self.known_codes: dict[str, None] = {}


class Throttle:
    def __init__(self, limits: Limits) -> None:
        self.connections = 0
        self._limits = limits
        self._per_minute: dict[Quota, int] = {
            "requests": limits.requests_per_minute,
            "rooms": limits.rooms_per_minute,
            "guesses": limits.guesses_per_minute,
            "chores": limits.chores_per_minute,
            "keys": limits.keys_per_minute,
        }
        self._callers: OrderedDict[str, _Caller] = OrderedDict()
        self._connected: dict[str, int] = {}
        self._ssh_turns = SshTurns()

    async def keep_pace(self, address: str) -> None:
        """Slows and never refuses, since a whole party may share a flooder's address."""
        if self._limits.per_address:
            caller, now = self._caller(address), now_ms()
            if now < caller.flooded_until:
                await asyncio.sleep(FLOOD_WAIT_MS / 1000)
            elif not caller.pace.spend(now):
                await asyncio.sleep(OVER_PACE_WAIT_MS / 1000)

    def note_flood(self, address: str) -> None:
        self._caller(address).flooded_until = now_ms() + FLOOD_REMEMBERED_MS

    def spend(self, address: str, quota: Quota) -> None:
        if not self._limits.per_address or self._allowance(address, quota).spend(now_ms()):
            return
        if address != SSH_GUESTS or quota not in ("requests", "guesses"):
            raise self._too_many(quota)

    def try_key(self, address: str, *, right: bool) -> None:
        """After too many wrong keys, the right one gets the same answer as they do."""
        allowance, now = self._allowance(address, "keys"), now_ms()
        if allowance.is_spent(now):
            raise self._too_many("keys")
        if not right:
            allowance.spend(now)

    async def look_up(
        self,
        request: web.Request,
        address: str,
        typed: str,
        find: Callable[[str], Awaitable[Found | None]],
    ) -> Found:
        """What `find` has under the code that was typed.

        An address that has guessed too often gets the same answer for a right code as for a
        wrong one. Its known rooms stay open, so one guest's guessing locks out no party.
        """
        code = read_code(typed)
        found = None
        try:
            if code:
                self._check_guesses(address, code)
                try:
                    found = await find(code)
                finally:
                    # Again, or guesses that were sent together would all get their answers.
                    self._check_guesses(address, code)
                    if address == SSH_GUESTS:
                        await self._take_turn(request, code)
        except Expired:
            self.spend(address, "guesses")
            raise
        if code and found:
            self.remember(address, code)
            return found
        if code:
            self.spend(address, "guesses")
        raise Denied("no_room", "No room has this code. It may be mistyped.")

    def give_ticket(self, response: web.StreamResponse, address: str, code: str) -> None:
        if address == SSH_GUESTS:
            self._ssh_turns.give_ticket(response, code)

    def remember(self, address: str, code: str) -> None:
        if self._limits.per_address:
            known = self._caller(address).known_codes
            known.pop(code, None)
            known[code] = None
            if len(known) > MAX_KNOWN_CODES:
                del known[next(iter(known))]

    def check_space(self, address: str) -> None:
        limits = self._limits
        if self.connections >= limits.connections:
            raise Denied("busy", f"The server is full (connections={limits.connections}).")
        most = limits.connections_per_address
        counted = limits.per_address and address != SSH_GUESTS
        if counted and self._connected.get(_subnet(address), 0) >= most:
            raise Denied("busy", f"Too many sockets from here (connections_per_address={most}).")

    def enter(self, address: str) -> None:
        self.connections += 1
        subnet = _subnet(address)
        self._connected[subnet] = self._connected.get(subnet, 0) + 1

    def leave(self, address: str) -> None:
        self.connections -= 1
        subnet = _subnet(address)
        self._connected[subnet] -= 1
        if not self._connected[subnet]:
            del self._connected[subnet]

    def sweep(self) -> None:
        """Forgets the addresses that have no socket and owe nothing."""
        now = now_ms()
        for subnet, caller in list(self._callers.items()):
            rested = all(
                allowance.whole_at <= now
                for allowance in (caller.pace, *caller.allowances.values())
            )
            if rested and subnet not in self._connected:
                del self._callers[subnet]

    async def _take_turn(self, request: web.Request, code: str) -> None:
        guessing = self._allowance(SSH_GUESTS, "guesses").is_spent(now_ms())
        if (
            self._limits.per_address
            and (guessing or self._ssh_turns.are_taken())
            and not self._ssh_turns.has_ticket(request, code)
        ):
            await self._ssh_turns.wait(request)

    def _check_guesses(self, address: str, code: str) -> None:
        if (
            self._limits.per_address
            and address != SSH_GUESTS
            and code not in self._caller(address).known_codes
            and self._allowance(address, "guesses").is_spent(now_ms())
        ):
            raise self._too_many("guesses")

    def _too_many(self, quota: Quota) -> Denied:
        limit = f"{quota}_per_minute={self._per_minute[quota]}"
        return Denied("busy", f"Too many {quota} from here ({limit}). Wait a little.", 429)

    def _allowance(self, address: str, quota: Quota) -> Allowance:
        allowances = self._caller(address).allowances
        if quota not in allowances:
            most = self._per_minute[quota]
            allowances[quota] = Allowance(most, MINUTE_MS / most)
        return allowances[quota]

    def _caller(self, address: str) -> _Caller:
        subnet = _subnet(address)
        if subnet not in self._callers:
            self._callers[subnet] = _Caller(self._limits.pace_per_second)
        self._callers.move_to_end(subnet)
        if len(self._callers) > MAX_ADDRESSES:
            self._callers.popitem(last=False)
        return self._callers[subnet]


def _subnet(address: str) -> str:
    """With IPv6 anybody has a whole /64 of addresses to call from."""
    return str(ip_network((address, 64), strict=False)) if ":" in address else address
