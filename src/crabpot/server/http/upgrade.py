"""The route `ws/<code>`: from an HTTP request to a socket in a room."""

import asyncio
from contextlib import AsyncExitStack, suppress
from typing import cast

from aiohttp import web

from crabpot.messages.announcements import ClosingReason
from crabpot.server.cluster.peers import Cluster
from crabpot.server.cluster.relay import Relay
from crabpot.server.denial import Denied, store_errors_denied
from crabpot.server.http.proxies import Proxies
from crabpot.server.http.throttle import Throttle
from crabpot.server.limits import Limits
from crabpot.server.logs import Hints
from crabpot.server.metrics import Counters
from crabpot.server.rooms.registry import Registry
from crabpot.server.rooms.runner import Runner
from crabpot.server.ws.sender import Sender
from crabpot.server.ws.socket import LINGER_MS, Socket, new_websocket
from crabpot.store.contract import OwnedElsewhere

_NO_UPGRADE = (
    "This address takes a WebSocket, but the request does not ask for one. A proxy in "
    "front must speak HTTP/1.1 and pass on the Upgrade and Connection headers."
)


class SocketRoute:
    def __init__(
        self,
        registry: Registry,
        throttle: Throttle,
        proxies: Proxies,
        limits: Limits,
        counters: Counters,
        hints: Hints,
        cluster: Cluster | None,
    ) -> None:
        self._registry = registry
        self._throttle = throttle
        self._proxies = proxies
        self._limits = limits
        self._counters = counters
        self._hints = hints
        self._cluster = cluster
        self._sender = Sender()
        self._open: set[Socket] = set()
        self._all_gone = asyncio.Event()

    async def connect(self, request: web.Request) -> web.StreamResponse:
        """A no comes over the open socket, because a browser hides why a handshake failed."""
        websocket = new_websocket()
        if not websocket.can_prepare(request):
            raise self._explain_handshake(request)
        vouched = self._cluster.vouched(request) if self._cluster else None
        address = vouched.address if vouched else self._proxies.client_address(request)
        found: Runner | Relay | Denied | None
        try:
            with store_errors_denied(self._hints):
                found = await (
                    self._find_here(request) if vouched else self._find(request, address)
                )
        except Denied as denial:
            found = denial
        if found is None:
            return web.Response(status=421)  # the relaying node asks the store again
        if isinstance(found, Runner):
            self._throttle.give_ticket(websocket, address, found.code)
        async with AsyncExitStack() as ending:
            if isinstance(found, Relay):
                ending.push_async_callback(found.close)
            socket = await self._accept(request, websocket)
            ending.callback(self._forget, socket)
            if vouched:
                socket.send(vouched.proof)
            try:
                self._admit(socket, found, address, ending)
            except Denied as denial:
                socket.close(cast("ClosingReason", denial.why), str(denial))
            if not await socket.listen():
                self._throttle.note_flood(address)
                await asyncio.sleep(LINGER_MS / 1000)  # unread, while the last words travel
        return websocket

    async def wait_until_gone(self, timeout_ms: int) -> None:
        """Gives the last words time to arrive, then cuts whatever is left."""
        if self._open:
            self._all_gone.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._all_gone.wait(), timeout_ms / 1000)
        for socket in self._open:
            socket.abort()

    def _explain_handshake(self, request: web.Request) -> Denied:
        if (
            request.headers.get("Upgrade", "").lower() != "websocket"
            or "upgrade" not in request.headers.get("Connection", "").lower()
        ):
            self._hints.give("no_upgrade", _NO_UPGRADE, peer=request.remote or "")
            return Denied("no_upgrade", _NO_UPGRADE)
        denial = Denied("bad_request", "Send Sec-WebSocket-Version: 13 and a Sec-WebSocket-Key.")
        denial.headers["Sec-WebSocket-Version"] = "13"
        return denial

    async def _accept(self, request: web.Request, websocket: web.WebSocketResponse) -> Socket:
        if not (transport := request.transport):
            raise ConnectionResetError("The client left during the handshake.")
        await websocket.prepare(request)
        socket = Socket(websocket, transport, self._sender, self._limits, self._counters)
        self._open.add(socket)
        return socket

    def _admit(
        self, socket: Socket, found: Runner | Relay | Denied, address: str, ending: AsyncExitStack
    ) -> None:
        if isinstance(found, Denied):
            raise found
        self._throttle.check_space(address)
        self._throttle.enter(address)
        ending.callback(self._throttle.leave, address)
        found.admit(socket)
        if isinstance(found, Relay) and self._cluster:
            self._cluster.relayed[socket] = found.node

    def _forget(self, socket: Socket) -> None:
        self._open.remove(socket)
        if self._cluster:
            self._cluster.relayed.pop(socket, None)
        if not self._open:
            self._all_gone.set()

    async def _find(self, request: web.Request, address: str) -> Runner | Relay:
        self._proxies.check_origin(request)
        self._throttle.spend(address, "requests")
        typed = request.match_info["code"]
        found = await self._throttle.look_up(request, address, typed, self._locate)
        if isinstance(found, Runner):
            return found
        assert self._cluster
        return await self._cluster.reach(found, address)

    async def _find_here(self, request: web.Request) -> Runner | None:
        """For a socket that another node has let in already. It is never relayed twice."""
        found = await self._locate(request.match_info["code"])
        return found if isinstance(found, Runner) else None

    async def _locate(self, code: str) -> Runner | OwnedElsewhere | None:
        try:
            return await self._registry.find(code)
        except OwnedElsewhere as elsewhere:
            return elsewhere
