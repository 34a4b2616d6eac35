"""A whole server, from opening its store to draining its rooms."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from aiohttp import web
from msgspec import Struct

from crabpot.server.cluster.peers import Cluster
from crabpot.server.http.access import Access
from crabpot.server.http.api import Api
from crabpot.server.http.owner import Owner
from crabpot.server.http.proxies import Proxies
from crabpot.server.http.site import health_routes, make_site
from crabpot.server.http.throttle import Throttle
from crabpot.server.http.upgrade import SocketRoute
from crabpot.server.listening import listen
from crabpot.server.logs import Hints, log
from crabpot.server.metrics import Counters, Metrics
from crabpot.server.options import Options
from crabpot.server.rooms.registry import Registry
from crabpot.server.timers import Timers, keep_ticking
from crabpot.server.tunnel.tunnel import Tunnel
from crabpot.server.ws.socket import LINGER_MS
from crabpot.store.contract import Membership, Store, StoreError
from crabpot.store.opening import open_store

# Longer than proxies keep an idle connection, so that they are the ones to close it.
KEEP_ALIVE_SECONDS = 75
LAST_REQUESTS_SECONDS = 2
WAITING_CONNECTIONS = 2048  # after a restart everybody comes back at once


class Server(Struct):
    options: Options  # with the port that it really has
    store: Store
    registry: Registry
    tunnel: Tunnel
    asked_to_stop: asyncio.Event


@asynccontextmanager
async def running(options: Options) -> AsyncIterator[Server]:
    """Raises CannotListen or StoreError, with words for whoever started it."""
    async with AsyncExitStack() as ending:
        # The port first: a second crabpot should hear of that, not of the locked store.
        listener = ending.enter_context(listen(options.host, options.port))
        options.port = listener.getsockname()[1]
        # Ports of their own tell the tunnel's guests and this machine's browser from all others.
        for_tunnel, for_key = (ending.enter_context(listen("127.0.0.1", 0)) for _ in range(2))
        tunnel = Tunnel(for_tunnel.getsockname()[1], options.limits.link_delay_ms)
        store = await open_store(options.store)
        ending.push_async_callback(store.close)
        limits, timers, counters, hints = options.limits, Timers(), Counters(), Hints()
        ending.callback(timers.stop)

        registry = Registry(store, timers, limits, counters)
        throttle = Throttle(limits)
        proxies = Proxies(options.trusted_proxies, options.public_url, hints, tunnel)
        cluster = None
        if isinstance(store, Membership):
            cluster = await Cluster.join(store, options, registry, hints)
        route = SocketRoute(registry, throttle, proxies, limits, counters, hints, cluster)
        gauges = {
            "rooms": ("Rooms in memory.", lambda: len(registry.loaded)),
            "connections": ("Open WebSockets.", lambda: throttle.connections),
            "store_up": ("1 while the store takes writes.", lambda: int(not store.trouble)),
        }
        if cluster:
            gauges["relayed"] = "Sockets passed on to another node.", partial(len, cluster.relayed)
        access, stop = Access(options, throttle, proxies, for_key.getsockname()[1]), asyncio.Event()
        api = Api(options, store, registry, throttle, proxies, access, tunnel)
        routes = [
            web.get("/ws/{code:.+}", route.connect, allow_head=False),
            *api.routes(),
            *access.routes(),
            *Owner(options, store, registry, access, tunnel, cluster, stop.set).routes(),
            *health_routes(registry.check_ready, Metrics(counters, gauges), access),
        ]
        http = web.AppRunner(
            make_site(
                routes,
                options.static,
                throttle,
                proxies,
                counters,
                hints,
                api.note_page_load,
                access.key_port,
            ),
            access_log=None,
            auto_decompress=False,
            keepalive_timeout=KEEP_ALIVE_SECONDS,
            shutdown_timeout=LAST_REQUESTS_SECONDS,
        )
        await http.setup()
        ending.push_async_callback(tunnel.close)  # last, so that its guests hear the goodbye
        ending.push_async_callback(http.cleanup)
        ending.push_async_callback(route.wait_until_gone, LINGER_MS)
        if cluster:
            ending.callback(cluster.leave)
        ending.push_async_callback(registry.drain)
        for each in (listener, for_tunnel, for_key):
            site = web.SockSite(http, each, backlog=WAITING_CONNECTIONS)
            await site.start()
            ending.push_async_callback(site.stop)
        if options.share:
            tunnel.open(options.share)
        sweeping = _sweep(registry, throttle, limits.sweep_ms)
        for job in (sweeping, keep_ticking(counters.loop_lags.note)):
            ending.callback(asyncio.create_task(job).cancel)
        yield Server(options, store, registry, tunnel, stop)


async def _sweep(registry: Registry, throttle: Throttle, every_ms: int) -> None:
    while True:
        throttle.sweep()
        try:
            await registry.sweep()
        except StoreError as error:
            log.warning("Nothing can expire just now. %s", error, extra={"event": "store_down"})
        await asyncio.sleep(every_ms / 1000)
