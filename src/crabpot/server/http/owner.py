"""What only whoever runs the server may do: make rooms if there is a key, list and close them."""

import hashlib
import hmac

from aiohttp import web

from crabpot.server.cluster.peers import Cluster
from crabpot.server.codes import read_code
from crabpot.server.denial import Denied, json_response
from crabpot.server.http.proxies import Proxies
from crabpot.server.http.throttle import Throttle
from crabpot.server.options import Options
from crabpot.server.rooms.registry import Registry
from crabpot.store.contract import OwnedElsewhere, Store


class Owner:
    def __init__(
        self,
        options: Options,
        store: Store,
        registry: Registry,
        throttle: Throttle,
        proxies: Proxies,
        cluster: Cluster | None,
    ) -> None:
        self._key = _digest(options.host_key) if options.host_key else None
        self._sharing = options.share is not None
        self._store = store
        self._registry = registry
        self._throttle = throttle
        self._proxies = proxies
        self._cluster = cluster

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/rooms", self._list), web.delete("/api/rooms/{code:.+}", self._close)]

    def check_may_make_rooms(self, request: web.Request) -> None:
        """The owner's own page needs no key while sharing, when guests have a door of their own.

        At other times a careless proxy could make anybody look like that page.
        """
        own_page = "Origin" in request.headers and self._proxies.is_own_machine(request)
        if self._key and not (self._sharing and own_page):
            self._check_key(request)

    async def _list(self, request: web.Request) -> web.Response:
        self._check_key(request)
        rooms = []
        for code, idle_s, _, node in await self._store.rooms():
            runner = self._registry.loaded.get(code)
            connections = runner.connections if runner else None if node else 0
            idle = {"idle_seconds": max(0, int(idle_s))}
            rooms.append({"code": code, "connections": connections, **idle, "node": node})
        return json_response({"rooms": rooms})

    async def _close(self, request: web.Request) -> web.Response:
        passed_on = self._cluster is not None and self._cluster.is_asked_to_close(request)
        if not passed_on:
            self._check_key(request)
        code = read_code(request.match_info["code"])
        try:
            closed = code is not None and await self._registry.delete(code)
        except OwnedElsewhere as elsewhere:
            if passed_on or not self._cluster:
                raise Denied("restarting", "The room has just moved. Try again.") from None
            closed = await self._cluster.ask_to_close(elsewhere)
        if not closed:
            raise Denied("no_room", "No room has this code.")
        return json_response({"code": code})

    def _check_key(self, request: web.Request) -> None:
        self._proxies.check_origin(request)
        if not self._key:
            raise Denied("host_key", "This needs a server that was started with --host-key.", 403)
        scheme, _, shown = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not shown.strip():
            raise Denied("host_key", "This needs the host key, as `Authorization: Bearer KEY`.")
        # Digests, so that the time taken does not even tell the key's length.
        right = hmac.compare_digest(_digest(shown.strip()), self._key)
        self._throttle.try_key(self._proxies.client_address(request), right=right)
        if not right:
            raise Denied("host_key", "That is not this server's host key.")


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
