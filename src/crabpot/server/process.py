"""A server as the whole of a process: its loop, its signals and its tuning."""

import asyncio
import ctypes
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from crabpot.server.app import Server, running
from crabpot.server.logs import log
from crabpot.server.loops import new_loop
from crabpot.server.options import Options
from crabpot.server.rooms.registry import Registry

# How long the loop can wait for a thread that is drawing a QR code or restoring a long history.
THREAD_TURN_SECONDS = 0.001
TIDY_SECONDS = 2
WANTED_OPEN_FILES = (1 << 20, 1 << 16, 10_240)  # macOS refuses all but the last


def run(options: Options, on_ready: Callable[[Server], None]) -> None:
    """Serves until SIGTERM, Ctrl-C or the owner's page stops it, then drains."""
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    _allow_many_sockets()
    with asyncio.Runner(loop_factory=new_loop) as runner, suppress(KeyboardInterrupt):
        runner.run(_serve(options, on_ready))


async def _serve(options: Options, on_ready: Callable[[Server], None]) -> None:
    async with running(options) as server:
        stop = server.asked_to_stop
        with suppress(NotImplementedError):  # on Windows Ctrl-C cancels us, which also drains
            for each in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(each, stop.set)
        gc.collect()
        gc.freeze()  # what was imported stays, and need not be looked at again
        gc.disable()  # `_tidy` decides
        on_ready(server)
        log.info("Ready.", extra={"event": "started", "host": options.host, "port": options.port})
        tidying = asyncio.create_task(_tidy(server.registry))
        await stop.wait()
        tidying.cancel()
        log.info("Draining.", extra={"event": "draining"})
    log.info("Stopped. Games go on at the next start.", extra={"event": "stopped"})


async def _tidy(registry: Registry) -> None:
    """Frees the cycles that closed rooms and sockets leave behind.

    A move leaves none, but Python's own schedule would stop play every few seconds to visit each
    waiting socket. So a collection waits until memory has doubled, or half of the rooms have gone.
    """
    freed, blocks = 0, sys.getallocatedblocks()
    while True:
        await asyncio.sleep(TIDY_SECONDS)
        if registry.closed - freed > len(registry.loaded) or sys.getallocatedblocks() > 2 * blocks:
            gc.collect()
            freed, blocks = registry.closed, sys.getallocatedblocks()
            if sys.platform == "linux" and (
                trim := getattr(ctypes.CDLL(None), "malloc_trim", None)
            ):
                trim(0)  # or glibc keeps the pages


def _allow_many_sockets() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in WANTED_OPEN_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if allowed > soft >= 0:
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return
