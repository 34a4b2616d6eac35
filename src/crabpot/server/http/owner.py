"""The routes for whoever runs the server: its rooms, its public link, a backup, and stopping."""

import asyncio
import tempfile
from collections.abc import Callable
from pathlib import Path

from aiohttp import web

from crabpot.server.addresses import network_urls
from crabpot.server.cluster.peers import Cluster
from crabpot.server.codes import read_code
from crabpot.server.denial import Denied, json_response
from crabpot.server.http.access import Access
from crabpot.server.http.answers import ListedRoom, Overview, RoomCode, Rooms, Sharing, Unvouched
from crabpot.server.options import Options
from crabpot.server.rooms.registry import Registry
from crabpot.server.tunnel.programs import NO_PROGRAM
from crabpot.server.tunnel.tunnel import Tunnel
from crabpot.store.backups import back_up
from crabpot.store.contract import OwnedElsewhere, Store, Unusable
from crabpot.store.opening import store_file


class Owner:
    def __init__(
        self,
        options: Options,
        store: Store,
        registry: Registry,
        access: Access,
        tunnel: Tunnel,
        cluster: Cluster | None,
        stop: Callable[[], None],
    ) -> None:
        self._options = options
        self._store = store
        self._registry = registry
        self._access = access
        self._tunnel = tunnel
        self._cluster = cluster
        self._stop_server = stop
        self._shared_with_key = False

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/owner", self._overview),
            web.get("/api/rooms", self._list),
            web.delete("/api/rooms/{code:.+}", self._close),
            web.post("/api/rooms/{code}/recover/{player}/{as_player}", self._vouch),
            web.post("/api/share", self._share),
            web.delete("/api/share", self._share),
            web.get("/api/backup", self._backup, allow_head=False),
            web.post("/api/stop", self._stop),
        ]

    async def _overview(self, request: web.Request) -> web.Response:
        self._access.check_owner(request)
        options = self._options
        addresses = network_urls(options.host, options.port)
        if options.public_url:
            addresses = [options.public_url]
        rooms = await self._rooms()
        return json_response(Overview(addresses, self._sharing(), rooms, not self._cluster))

    async def _list(self, request: web.Request) -> web.Response:
        self._access.check_owner(request)
        return json_response(Rooms(await self._rooms()))

    async def _rooms(self) -> list[ListedRoom]:
        rooms = []
        for code, idle_s, _, node in await self._store.rooms():
            runner = self._registry.loaded.get(code)
            connections = runner.connections if runner else None if node else 0
            people, requests = runner.room.names if runner else [], self._unvouched(code)
            rooms.append(ListedRoom(code, connections, max(0, int(idle_s)), node, people, requests))
        return rooms

    def _unvouched(self, code: str) -> list[Unvouched]:
        runner = self._registry.loaded.get(code)
        pairs = runner.room.unvouched.items() if runner else ()
        return [Unvouched(asker.id, asker.name, holder.id, holder.name) for asker, holder in pairs]

    async def _vouch(self, request: web.Request) -> web.Response:
        self._access.check_owner(request)
        self._registry.check_ready()
        code, player, as_player = request.match_info.values()
        for each in self._unvouched(code):
            if (str(each.player), str(each.as_player)) == (player, as_player):
                self._registry.loaded[code].vouch(each.player)
                return json_response({}, 202)
        raise Denied("bad_request", "No such request is waiting for the owner.", 409)

    async def _close(self, request: web.Request) -> web.Response:
        passed_on = self._cluster is not None and self._cluster.is_asked_to_close(request)
        if not passed_on:
            self._access.check_owner(request)
        code = read_code(request.match_info["code"])
        try:
            closed = code is not None and await self._registry.delete(code)
        except OwnedElsewhere as elsewhere:
            if passed_on or not self._cluster:
                raise Denied("restarting", "The room has just moved. Try again.") from None
            closed = await self._cluster.ask_to_close(elsewhere)
        if not code or not closed:
            raise Denied("no_room", "No room has this code.")
        return json_response(RoomCode(code))

    async def _share(self, request: web.Request) -> web.Response:
        """A program here has no key to show, so it may open a link, and close only such a one."""
        options, with_key = (
            self._options,
            self._shared_with_key or "Authorization" in request.headers,
        )
        if with_key or options.host_key or options.public_url or options.trusted_proxies:
            self._access.check_owner(request)
        else:
            self._access.check_own_machine_or_owner(request)
        if request.method == "DELETE":
            self._shared_with_key = False
            await self._tunnel.close()
        elif programs := options.tunnel_programs():
            self._shared_with_key = with_key
            self._tunnel.open(programs)
        else:
            raise Denied("bad_request", NO_PROGRAM, 409)
        return json_response(self._sharing())

    def _sharing(self) -> Sharing:
        status = self._tunnel.status
        return Sharing(status.state, status.address, status.cause, self._options.carriers())

    async def _backup(self, request: web.Request) -> web.Response:
        self._access.check_owner(request)
        if self._cluster:
            raise Denied("bad_request", "Back PostgreSQL up with pg_dump.", 409)
        try:
            copy = await asyncio.to_thread(_copy_of, store_file(self._options.store))
        except Unusable as error:
            raise Denied("store_down", str(error)) from None
        return web.Response(body=copy, content_type="application/vnd.sqlite3")

    async def _stop(self, request: web.Request) -> web.Response:
        self._access.check_owner(request)
        self._stop_server()
        return json_response({}, 202)


def _copy_of(store: Path) -> bytes:
    with tempfile.TemporaryDirectory(dir=store.parent, prefix=".crabpot-") as folder:
        back_up(store, copy := Path(folder, "backup.db"))
        return copy.read_bytes()
