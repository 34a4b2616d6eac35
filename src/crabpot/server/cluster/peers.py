"""This node among the others: reaching a room's owner, and knowing a node from a stranger."""

import asyncio
import hmac
import secrets
import socket
from collections.abc import Set
from contextlib import suppress
from ipaddress import ip_address
from typing import Self

import aiohttp
from aiohttp import web
from msgspec import Struct

from crabpot.server.addresses import listens_everywhere
from crabpot.server.cluster.relay import MOVING, Relay
from crabpot.server.denial import Denied
from crabpot.server.logs import Hints
from crabpot.server.options import Options
from crabpot.server.rooms.registry import Registry
from crabpot.server.rooms.runner import Runner
from crabpot.server.ws.socket import Socket
from crabpot.store.contract import Membership, OwnedElsewhere

PASS_HEADER = "Crabpot-Pass"
# While its room changes hands a handshake is held, though not so long that a balancer gives up.
HOLD_MS = 1200
ASK_AGAIN_MS = 250
CLOSE_WITHIN_MS = 8000


class Vouched(Struct, frozen=True):
    """A socket that another node relays."""

    address: str  # the player's
    proof: bytes  # the first message, which shows that this node is no stranger either


class Cluster:
    def __init__(self, member: Membership, registry: Registry, hints: Hints) -> None:
        self.relayed: dict[Socket, int] = {}  # players' sockets, with the node that each leads to
        self._member = member
        self._registry = registry
        self._hints = hints
        member.on_beat = self._cut_off_the_dead

    @classmethod
    async def join(
        cls, member: Membership, options: Options, registry: Registry, hints: Hints
    ) -> Self:
        options.node_address = options.node_address or await _own_address(member, options)
        await member.advertise(options.node_address)
        return cls(member, registry, hints)

    def leave(self) -> None:
        """Relayed players come back through another node."""
        self._cut_off_the_dead(set())

    def vouched(self, request: web.Request) -> Vouched | None:
        """None for a request that does not claim to come from a node."""
        if (shown := request.headers.get(PASS_HEADER)) is None:
            return None
        claim, _, signature = shown.rpartition(" ")
        terms = self._member.node, request.match_info["code"], claim
        if not shown.isascii() or not hmac.compare_digest(signature, self._sign("pass", *terms)):
            raise Denied("bad_request", f"This {PASS_HEADER} is not for this node.", 403)
        return Vouched(claim.partition(" ")[0], self._sign("proof", *terms).encode())

    async def reach(self, elsewhere: OwnedElsewhere, address: str) -> Runner | Relay:
        """A socket to the room's owner or, if the owner is gone, the room itself."""
        with suppress(TimeoutError):
            async with asyncio.timeout(HOLD_MS / 1000):
                while not (relay := await self._call(elsewhere, address)):
                    await asyncio.sleep(ASK_AGAIN_MS / 1000)
                    try:
                        if room := await self._registry.find(elsewhere.code):
                            return room
                        raise Denied("no_room", "The room has expired.")
                    except OwnedElsewhere as still:
                        elsewhere = still
                return relay
        self._hints.give(
            "node_unreachable",
            "A room's node does not answer. If it is down, its rooms move in seconds. If it is "
            "up, start it with a --node-address at which the other nodes can reach it.",
            node=elsewhere.address,
        )
        raise Denied("restarting", MOVING)

    async def ask_to_close(self, owner: OwnedElsewhere) -> bool:
        """Only the node that runs a room can tell its players. False if it has no such room."""
        url = f"http://{owner.address}/api/rooms/{owner.code}"
        headers = {PASS_HEADER: self._sign("close", owner.node, owner.code)}
        with suppress(aiohttp.ClientError, TimeoutError):
            async with (
                asyncio.timeout(CLOSE_WITHIN_MS / 1000),
                aiohttp.request("DELETE", url, headers=headers, allow_redirects=False) as answer,
            ):
                if answer.status in (200, 404):
                    return answer.ok
        raise Denied("restarting", f"Its node, {owner.address}, did not close it. Try again.")

    def is_asked_to_close(self, request: web.Request) -> bool:
        shown = request.headers.get(PASS_HEADER, "")
        wanted = self._sign("close", self._member.node, request.match_info["code"])
        return shown.isascii() and hmac.compare_digest(shown, wanted)

    async def _call(self, owner: OwnedElsewhere, address: str) -> Relay | None:
        """Nothing that a player says goes out before the other end has proved to be the owner."""
        claim = f"{address} {secrets.token_hex(16)}"  # random, so that no proof is good twice
        terms = owner.node, owner.code, claim
        url = f"http://{owner.address}/ws/{owner.code}"
        headers = {PASS_HEADER: f"{claim} {self._sign('pass', *terms)}"}
        session, relay = aiohttp.ClientSession(), None
        try:
            with suppress(aiohttp.ClientError, OSError):
                uplink = await session.ws_connect(url, headers=headers, autoping=False)
                if (await uplink.receive()).data == self._sign("proof", *terms):
                    relay = Relay(session, uplink, owner.node)
            return relay
        finally:
            if not relay:
                await session.close()

    def _cut_off_the_dead(self, living: Set[int]) -> None:
        """A frozen node closes nothing, and its players would wait for it."""
        for player, node in self.relayed.items():
            if node not in living:
                player.close("restarting", MOVING)

    def _sign(self, *terms: object) -> str:
        """A node's id is among the terms and is new at each start, so old passes are void."""
        return hmac.digest(self._member.secret, ascii(terms).encode(), "sha256").hex()


async def _own_address(member: Membership, options: Options) -> str:
    host = options.host
    if listens_everywhere(host):
        seen = ip_address(await member.own_ip() or "127.0.0.1")
        if seen.is_loopback:
            host = "127.0.0.1"
        else:
            host = str(seen) if seen.version == 4 or host == "::" else socket.gethostname()
    return f"[{host}]:{options.port}" if ":" in host else f"{host}:{options.port}"
