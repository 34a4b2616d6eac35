"""Real servers for tests, on free loopback ports, and a scripted player to join them.

async with serving(tmp_path, ping_ms=50) as server:  # in this process; keywords are Limits
    code = await server.create_room(wild=True)
    ana = await Guest.join(server, code, name="Ana")
    await ana.send(do="start")
    view = await ana.hear("view", phase="huddle")

with ServerProcess(tmp_path, static=build) as server:  # `crabpot serve`, for any test
    server.kill(); server.start()  # same port, same store
"""

import asyncio
import json
import os
import sqlite3
import subprocess
import sys
import urllib.request
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

import aiohttp

from crabpot.server.app import running
from crabpot.server.limits import Limits
from crabpot.server.options import BUILT_PAGE, Options

PATIENCE_SECONDS = 30


class Reachable:
    """A server, or a proxy in front of one."""

    def __init__(self, port):
        self.port = port

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def make_room(self, **settings):
        """Blocks, so not for a server that runs in this process."""
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        body = json.dumps(settings).encode()
        with direct.open(self.url + "api/rooms", body, PATIENCE_SECONDS) as answer:
            return json.load(answer)["code"]

    async def create_room(self, **settings):
        answer = await self.ask("POST", "api/rooms", json=settings)
        assert answer.status == 201, await answer.text()
        return (await answer.json())["code"]

    async def ask(self, method, path, **options):
        """One request. The answer's body is in `.body`."""
        async with aiohttp.ClientSession() as http:
            answer = await http.request(method, self.url + path, **options)
            answer.body = await answer.read()
            return answer

    async def metric(self, name):
        """The value on the line of /metrics that starts with `name`, or 0."""
        lines = (await self.ask("GET", "metrics")).body.decode().splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(name + " "))


@asynccontextmanager
async def serving(folder, *, port=0, store=None, static=BUILT_PAGE, options=None, **limits):
    """Leaving drains it. To restart, enter again with the same folder."""
    chosen = Options(
        **{"host": "127.0.0.1"} | (options or {}),
        port=port,
        store=str(store or Path(folder) / "crabpot.db"),
        static=Path(static),
        limits=Limits(**limits),
    )
    async with running(chosen) as inside:
        server = Reachable(chosen.port)
        server.registry, server.store, server.options = inside.registry, inside.store, chosen
        server.tunnel = inside.tunnel
        yield server


@contextmanager
def commits_held(store):
    """Holds a SQLite store's write lock, as another program or a slow disk would."""
    with closing(sqlite3.connect(store, timeout=PATIENCE_SECONDS)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        yield


class ServerProcess(Reachable):
    """`crabpot serve` with further `arguments` and `env`. Other keywords are Limits."""

    program = ("-m", "crabpot")

    def __init__(self, folder, *, port=0, store=None, static=None, arguments=(), env=(), **limits):
        super().__init__(port)
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.store = store or Path(folder) / "crabpot.db"
        self.process = None
        self._log = Path(folder) / f"server-{id(self)}.log"
        self._env = {k: v for k, v in os.environ.items() if not k.startswith("CRABPOT_")}
        self._env |= dict(env) | ({"CRABPOT_STATIC": str(static)} if static else {})
        self._arguments = [*(f"--limit={name}={most}" for name, most in limits.items()), *arguments]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """Returns when it is ready."""
        command = [sys.executable, *self.program, "serve", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--store", str(self.store), *self._arguments]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, env=self._env, text=True
            )
        first = self.process.stdout.readline()
        if not first.startswith("Serving on "):
            self.kill()
            raise AssertionError(f"The server did not start:\n{first}{self.log()}")
        self.port = int(first.strip().rstrip("/").rpartition(":")[2])
        return self

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self._wait()

    def stop(self):
        """By SIGTERM. Returns the exit status."""
        self.process.terminate()
        return self._wait()

    def restart(self):
        self.stop()
        return self.start()

    def wait_for_line(self, words):
        """The next line of its output that has them."""
        for line in self.process.stdout:
            if words in line:
                return line
        raise AssertionError(f"The server ended without saying {words!r}:\n{self.log()}")

    def log(self):
        return self._log.read_text()

    def _wait(self):
        status = self.process.wait(PATIENCE_SECONDS)
        self.process.stdout.close()
        return status


class StackedServer(ServerProcess):
    """Its deals are those of stacked.py."""

    program = ("-P", str(Path(__file__).with_name("stacked.py")))


class Guest:
    """A player that does only what the test says, but for answering pings.

    `heard` has every message so far, pings aside, and `view` the last view.
    """

    def __init__(self, http, socket, pongs):
        self.socket = socket
        self.pongs = pongs
        self.heard, self.pings = [], []
        self.view = self.token = None
        self._unread = asyncio.Queue()
        self._listening = asyncio.create_task(self._listen(http))

    @classmethod
    async def connect(cls, server, code, *, headers=None, pongs=True):
        http = aiohttp.ClientSession()
        try:
            socket = await http.ws_connect(f"{server.url}ws/{code}", headers=headers)
        except BaseException:
            await http.close()
            raise
        return cls(http, socket, pongs)

    @classmethod
    async def join(cls, server, code, *, headers=None, pongs=True, **join):
        """With `name=`, `token=` or `screen=True`. Returns after the first view."""
        guest = await cls.connect(server, code, headers=headers, pongs=pongs)
        await guest.send(do="join", **join)
        await guest.hear("welcome")
        await guest.hear("view")
        return guest

    async def send(self, **message):
        await self.socket.send_json(message)

    async def hear(self, kind=None, /, **keys):
        """The next message of this kind with these keys. Those before it are passed over."""
        wanted = ({"is": kind} if kind else {}) | keys
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while message := await self._unread.get():
                    if all(message.get(key, ...) == value for key, value in wanted.items()):
                        return message
                self._unread.put_nowait(None)
        raise AssertionError(f"{wanted} never came. The last were: {self.heard[-3:]}")

    async def look(self):
        """A fresh view."""
        await self.send(do="look", id=(asked := f"look {len(self.heard)}"))
        return await self.hear("view", id=asked)

    async def ended(self):
        """Waits for the socket to close, and returns its close code."""
        await asyncio.wait_for(asyncio.shield(self._listening), PATIENCE_SECONDS)
        return self.socket.close_code

    async def close(self):
        await self.socket.close()
        await self._listening

    async def _listen(self, http):
        try:
            async for frame in self.socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    await self._note(json.loads(frame.data))
        finally:
            self._unread.put_nowait(None)
            await http.close()

    async def _note(self, message):
        if message["is"] == "ping":
            self.pings.append(message)
            if self.pongs:
                with suppress(ConnectionError):
                    await self.send(do="pong", id=message["id"])
            return
        if message["is"] == "view":
            self.view = message
        elif message["is"] == "welcome":
            self.token = message["token"]
        self.heard.append(message)
        self._unread.put_nowait(message)


async def dealt(server, names=("Ana", "Ben", "Cleo", "Dev"), **settings):
    """A room's code and its guests by seat, just after the deal.

    Side 1 moves first, and the tide is slow enough that no turn ends while a test looks away.
    """
    code = await server.create_room(**{"side": 1, "tide": 60_000} | settings)
    guests = [await Guest.join(server, code, name=name) for name in names]
    await guests[0].send(do="start")
    for guest in guests:
        await guest.hear("view", phase="huddle")
        await guest.send(do="ready")
    for guest in guests:
        await guest.hear("view", phase="swap")
    return code, {guest.view["seat"]: guest for guest in guests}


async def until(condition):
    """For a state that no message announces. `condition` may be a coroutine function."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            met = condition()
            if await met if asyncio.iscoroutine(met) else met:
                return
            await asyncio.sleep(0.01)
