"""The route `ws/<code>`: from an HTTP request to a line in a room."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import cast

from aiohttp import web

from crabpot.messages.announcements import ClosingReason
from crabpot.server.denial import Denied, store_errors_denied
from crabpot.server.door import Door
from crabpot.server.handshake import acceptance, check_upgrade, take_over
from crabpot.server.limits import Limits
from crabpot.server.line import Line
from crabpot.server.logs import Hints
from crabpot.server.metrics import Tally
from crabpot.server.proxies import Proxies
from crabpot.server.rooms import Rooms


class Sockets:
    def __init__(
        self, rooms: Rooms, door: Door, proxies: Proxies, limits: Limits, tally: Tally, hints: Hints
    ) -> None:
        self._rooms = rooms
        self._door = door
        self._proxies = proxies
        self._limits = limits
        self._tally = tally
        self._hints = hints
        self._open: set[asyncio.Transport] = set()
        self._all_gone = asyncio.Event()

    async def connect(self, request: web.Request) -> web.StreamResponse:
        """A no comes over the open socket, because a browser hides why a handshake failed."""
        self._check_upgrade(request)
        address = self._proxies.client_address(request)
        line = None
        try:
            self._proxies.check_origin(request)
            self._door.spend(address, "requests")
            with store_errors_denied(self._hints):
                room = await self._door.look_up(
                    address, request.match_info["code"], self._rooms.find
                )
            self._door.check_space(address)
            line = self._pick_up(request, address)
            room.admit(line)
        except Denied as denial:
            line = line or self._pick_up(request, None)
            line.close(cast("ClosingReason", denial.why), str(denial))
        return web.Response()

    async def wait_until_gone(self, timeout_ms: int) -> None:
        """Gives the last words time to arrive, then cuts whatever is left."""
        if self._open:
            self._all_gone.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._all_gone.wait(), timeout_ms / 1000)
        for transport in list(self._open):
            transport.abort()

    def _check_upgrade(self, request: web.Request) -> None:
        try:
            check_upgrade(request)
        except Denied as denial:
            if denial.why == "no_upgrade":
                self._hints.give("no_upgrade", str(denial), peer=request.remote or "")
            raise

    def _pick_up(self, request: web.Request, address: str | None) -> Line:
        """With no `address` it is only to say no, and takes nobody's place."""
        transport = take_over(request)
        line = Line(transport, self._limits, self._tally, partial(self._gone, transport, address))
        transport.set_protocol(line)
        transport.write(acceptance(request))
        self._open.add(transport)
        if address:
            self._door.enter(address)
        return line

    def _gone(self, transport: asyncio.Transport, address: str | None) -> None:
        if address:
            self._door.leave(address)
        self._open.discard(transport)
        if not self._open:
            self._all_gone.set()
