"""Keeps a tunnel's program running, and knows the state of the public link."""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from subprocess import PIPE, STDOUT
from typing import Literal

import aiohttp
from msgspec import Struct
from msgspec.structs import replace

from crabpot.server.tunnel import supervisor
from crabpot.server.tunnel.programs import Program, Report

SLOW_S = 20.0
CONNECT_S = 25.0  # then the next program is tried
# cloudflared keeps its link while it reconnects, but can retry for ever on a forgotten tunnel.
RECONNECT_S = 90.0
RETRY_S = (1.0, 2.0, 5.0, 15.0, 30.0, 60.0)
STEADY_S = 30.0  # a run this long starts the waits afresh
READY_CHECK_S = 5.0
MAX_CAUSE_LETTERS = 300

_COLOURS = re.compile(r"\x1b\[[\d;?]*[a-zA-Z]")
_CHATTER = re.compile(r"debug\d: |Transferred: |Bytes per second|\S+ INF |.*Configuration file")

State = Literal["off", "starting", "slow", "refused", "open", "dropped"]


class Status(Struct, frozen=True):
    state: State
    address: str | None = None  # only while it is open
    moved: bool = False  # whether an earlier address has stopped working
    cause: str = ""  # why it is refused or dropped


class Tunnel:
    def __init__(self, port: int, link_delay_ms: int) -> None:
        self.port = port  # on loopback; all that comes in there is a guest's
        self.program: Program | None = None  # the one that is running, or ran last
        self.status = Status("off")
        self.on_change: Callable[[Status], None] = lambda _: None
        self._link_delay_s = link_delay_ms / 1000
        self._running: asyncio.Task[None] | None = None
        self._last_address: str | None = None
        self._moved = False
        self._opened = False  # in this run of the program
        self._cause = ""

    def open(self, programs: Sequence[Program]) -> None:
        """Through the first of `programs` that works."""
        if not self._running:
            self._last_address, self._moved = None, False
            self._become(Status("starting"))
            self._running = asyncio.create_task(self._keep_open(list(programs)))

    async def close(self) -> None:
        if running := self._running:
            if not running.cancelling():
                running.cancel()
            await asyncio.wait([running])
            if self._running is running:
                self._running = None
                self._become(Status("off"))

    async def _keep_open(self, programs: list[Program]) -> None:
        loop, failures = asyncio.get_running_loop(), 0
        slow = loop.call_later(SLOW_S, self._note_slow)
        try:
            while True:
                began, causes = loop.time(), []
                for program in programs:
                    opened = await self._try(program)
                    causes.append(self._cause)
                    if opened:  # it goes first from now on, since it may give the same link again
                        programs.sort(key=lambda other: other is not self.program)
                        break
                cause = " / ".join(filter(None, dict.fromkeys(causes)))
                self._become(Status("dropped" if self._last_address else "refused", cause=cause))
                if loop.time() - began >= STEADY_S:
                    failures = 0
                await asyncio.sleep(RETRY_S[min(failures, len(RETRY_S) - 1)])
                failures += 1
        finally:
            slow.cancel()

    async def _try(self, program: Program) -> bool:
        """Runs it to its end. Returns whether it gave a link."""
        self.program, self._cause, self._opened = program, "", False
        try:
            if preparation := program.preparation():
                async with _supervised(preparation) as output:
                    await output.read()
            async with _supervised(program.command(self.port)) as output:
                await self._follow(program, output)
        except TimeoutError:
            self._cause = f"{program.carrier} gave no link in time. {self._cause}".strip()
        except OSError as error:
            self._cause = str(error)
        return self._opened

    async def _follow(self, program: Program, output: asyncio.StreamReader) -> None:
        reports: asyncio.Queue[Report | None] = asyncio.Queue()
        tasks = [asyncio.create_task(self._read(program, output, reports))]
        loop, address, connected = asyncio.get_running_loop(), None, False
        try:
            async with asyncio.timeout(CONNECT_S) as patience:
                while report := await reports.get():
                    if report.ready_url:
                        tasks.append(asyncio.create_task(_check_ready(report.ready_url, reports)))
                    address = report.address or address
                    connected = connected if report.connected is None else report.connected
                    if connected and address:
                        patience.reschedule(None)
                        if program.name_is_new and address != self._last_address:
                            await asyncio.wait(tasks[:1], timeout=self._link_delay_s)
                            if tasks[0].done():
                                return
                        self._note_open(address)
                    elif self.status.state == "open":
                        patience.reschedule(loop.time() + RECONNECT_S)
                        self._become(Status("dropped", cause=report.cause))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _read(
        self, program: Program, output: asyncio.StreamReader, reports: asyncio.Queue[Report | None]
    ) -> None:
        """Keeps as the cause what we can explain, or else the program's last words."""
        explained = False
        async for line in _lines(output):
            report = program.read(line)
            if report.connected or report.cause:
                self._cause, explained = report.cause, bool(report.cause)
            elif not explained and any(map(str.isalpha, line)) and not _CHATTER.match(line):
                self._cause = line[:MAX_CAUSE_LETTERS]
            reports.put_nowait(replace(report, cause=self._cause))
        reports.put_nowait(None)

    def _note_open(self, address: str) -> None:
        self._moved |= self._last_address not in (None, address)
        self._last_address, self._opened = address, True
        self._become(Status("open", address, self._moved))

    def _note_slow(self) -> None:
        if self.status.state == "starting":
            self._become(Status("slow"))

    def _become(self, status: Status) -> None:
        before, self.status = self.status, status
        if (status.state, status.address) != (before.state, before.address):
            self.on_change(status)


@asynccontextmanager
async def _supervised(command: list[str]) -> AsyncIterator[asyncio.StreamReader]:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", supervisor.__name__, *command),
        stdin=PIPE,
        stdout=PIPE,
        stderr=STDOUT,
        env={name: value for name, value in os.environ.items() if "CRABPOT_" not in name},
    )
    assert process.stdin
    assert process.stdout
    try:
        yield process.stdout
    finally:
        process.stdin.close()
        await process.communicate()


async def _check_ready(url: str, reports: asyncio.Queue[Report | None]) -> None:
    """A frozen program prints nothing, so it has to be asked."""
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(READY_CHECK_S)) as http:
        while True:
            await asyncio.sleep(READY_CHECK_S)
            try:
                async with http.get(url, allow_redirects=False) as answer:
                    reports.put_nowait(Report(connected=answer.status == 200))
            except (aiohttp.ClientError, TimeoutError):
                reports.put_nowait(Report(connected=False, cause="The program does not answer."))


async def _lines(output: asyncio.StreamReader) -> AsyncIterator[str]:
    """As plain text: they come from a stranger's machine, and some are shown to the owner."""
    while not output.at_eof():
        with suppress(ValueError):  # a line too long to mean anything
            line = _COLOURS.sub("", (await output.readline()).decode(errors="replace"))
            yield "".join(filter(str.isprintable, line)).strip()
