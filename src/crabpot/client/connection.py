"""A place in a room, kept through dropped connections and restarted servers."""

import asyncio
import random
import secrets
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import count
from time import monotonic
from typing import Self

import aiohttp

from crabpot.client.address import socket_url
from crabpot.client.errors import Disconnected, SocketLost
from crabpot.client.websocket import RoomSocket
from crabpot.messages.announcements import RECONNECT_REASONS, Announcement, Closed, Refused, Welcome
from crabpot.messages.commands import Command, Join, Stamp
from crabpot.messages.picture import follow
from crabpot.messages.view import View

JOIN_SECONDS = 10.0
FIRST_RETRY_SECONDS = 0.1
LONGEST_RETRY_SECONDS = 3.0
# A reader who is this far behind gets one view in place of all that it has not read.
MAX_UNREAD = 1000


def _retry_waits() -> Iterator[float]:
    """Spread out, so that a restarted server does not meet all its clients at once."""
    wait = FIRST_RETRY_SECONDS
    while True:
        yield random.uniform(wait / 2, wait)
        wait = min(2 * wait, LONGEST_RETRY_SECONDS)


class Client:
    """One player in the room at `url`, which is the link that its host shares.

    `async with` joins: by `name`, or with the `token` of an earlier client. `async for` gives
    the announcements, a view first and again after each reconnection. A dropped socket is dialled
    again for `patience` seconds. A command is written once or never, and is never kept for a
    later socket, so no move is played twice or late.
    """

    view: View
    """The table as the player sees it now, which may be ahead of what `async for` has given."""

    def __init__(
        self,
        url: str,
        name: str | None = None,
        *,
        token: str | None = None,
        bot: bool = False,
        patience: float = 120.0,
    ) -> None:
        if name is None and token is None:
            raise ValueError("a client needs a name, or the token of an earlier one")
        self.token = token
        self._url = socket_url(url)
        self._first_join = Join(name=name, bot=bot)
        self._patience = patience
        self._socket: RoomSocket | None = None
        self._listening: asyncio.Task[None] | None = None
        self._unread: deque[Announcement] = deque()
        self._stirred = asyncio.Event()
        self._asked: dict[object, asyncio.Future[Announcement | None]] = {}
        # Unlike any id of an earlier client with this token, which the table may remember.
        self._ids = map(f"{secrets.token_urlsafe(6)}{{}}".format, count())

    @property
    def connected(self) -> bool:
        return self._socket is not None

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession()
        try:
            socket = await self._join()
        except BaseException:
            await self._session.close()
            raise
        self._listening = asyncio.create_task(self._stay(socket))
        self._listening.add_done_callback(self._wake_readers)
        return self

    async def __aexit__(self, *_error: object) -> None:
        """Hangs up. The seat stays the token's; send `Leave()` first to give it up."""
        listening = self._task()
        listening.cancel()
        await asyncio.gather(listening, return_exceptions=True)
        if self._socket:
            await self._hang_up(self._socket)
        await self._session.close()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Announcement:
        """Ends after `Leave()`; raises `Disconnected` when the room is lost in any other way."""
        listening = self._task()
        while not self._unread:
            if listening.done():
                if not listening.cancelled():
                    listening.result()
                raise StopAsyncIteration
            self._stirred.clear()
            await self._stirred.wait()
        return self._unread.popleft()

    async def until(self, wanted: Callable[[View], object]) -> View:
        """Waits for `view` to be as `wanted`. It takes nothing away from `async for`."""
        listening = self._task()
        while not (self.connected and wanted(self.view)):
            if listening.done():
                raise (not listening.cancelled() and listening.exception()) or Disconnected("left")
            self._stirred.clear()
            await self._stirred.wait()
        return self.view

    async def send(self, command: Command, *, seen: int | None = None) -> bool:
        """Sends without waiting for an answer. False if the socket is down: it is dropped.

        `seen` is the `seq` of the view that the command was chosen on, if that is not `view`.
        """
        return await self._write(command, self._stamp(None, seen))

    async def ask(self, command: Command, *, seen: int | None = None) -> Announcement | None:
        """Sends, and returns the answer: the command's event, a refusal or `Noted`.

        None if the socket is down or drops first. The next view shows whether it was played.
        """
        stamp = self._stamp(next(self._ids), seen)
        answer = self._asked[stamp.id] = asyncio.get_running_loop().create_future()
        try:
            return await answer if await self._write(command, stamp) else None
        finally:
            del self._asked[stamp.id]

    def _task(self) -> asyncio.Task[None]:
        if self._listening is None:
            raise RuntimeError("join first, with `async with Client(...) as client`")
        return self._listening

    def _stamp(self, move_id: str | None, seen: int | None) -> Stamp:
        self._task()
        return Stamp(id=move_id, seen=self.view.seq if seen is None else seen)

    def _wake_readers(self, _listening: object) -> None:
        self._stirred.set()

    async def _write(self, command: Command, stamp: Stamp) -> bool:
        if self._socket:
            with suppress(SocketLost):
                await self._socket.write(command, stamp)
                return True
        return False

    async def _join(self) -> RoomSocket:
        """A new socket, on which the welcome and the first view have come."""
        socket = None
        try:
            async with asyncio.timeout(JOIN_SECONDS):
                socket = await RoomSocket.open(self._session, self._url)
                # A server that hangs up at once has still said why.
                with suppress(SocketLost):
                    await socket.write(Join(token=self.token) if self.token else self._first_join)
                while not isinstance(news := await socket.read(), View):
                    if isinstance(news, Welcome):
                        self.token = news.token or self.token
                    elif isinstance(news, Refused | Closed):
                        raise Disconnected(news.why, news.detail)
        except BaseException as error:
            if socket:
                await socket.close()
            if isinstance(error, SocketLost | TimeoutError):
                reason = str(error) or f"no answer in {JOIN_SECONDS:g} s"
                raise Disconnected("unreachable", f"{self._url}: {reason}") from None
            raise
        self._socket = socket
        self._take(news)
        return socket

    async def _stay(self, socket: RoomSocket) -> None:
        waits = _retry_waits()
        while True:
            joined_at = monotonic()
            try:
                closed = await self._listen(socket)
            finally:
                await self._hang_up(socket)
            if closed and closed.why == "left":
                return
            if closed and closed.why not in RECONNECT_REASONS:
                raise Disconnected(closed.why, closed.detail)
            # A socket that is lost as soon as it has joined counts as one more failed try.
            if monotonic() - joined_at > LONGEST_RETRY_SECONDS:
                waits = _retry_waits()
            socket = await self._rejoin(waits)

    async def _listen(self, socket: RoomSocket) -> Closed | None:
        with suppress(SocketLost):
            while not isinstance(news := await socket.read(), Closed):
                self._take(news)
            self._answer(news)
            return news
        return None

    async def _hang_up(self, socket: RoomSocket) -> None:
        self._socket = None
        for answer in self._asked.values():
            if not answer.done():
                answer.set_result(None)
        await socket.close()

    async def _rejoin(self, waits: Iterator[float]) -> RoomSocket:
        give_up_at = monotonic() + self._patience
        while True:
            await asyncio.sleep(next(waits))
            try:
                return await self._join()
            except Disconnected as error:
                passing = error.why in RECONNECT_REASONS or error.why == "unreachable"
                if not passing or monotonic() >= give_up_at:
                    raise

    def _take(self, news: Announcement) -> None:
        try:
            # `follow` changes the view in place, so the reader's copy must be another.
            self.view = deepcopy(news) if isinstance(news, View) else follow(self.view, news)
        except (ValueError, TypeError):
            raise Disconnected("unreadable", f"{news} does not fit the view") from None
        self._answer(news)
        if len(self._unread) >= MAX_UNREAD:
            self._unread.clear()
            news = deepcopy(self.view)
        self._unread.append(news)
        self._stirred.set()

    def _answer(self, news: Announcement) -> None:
        if (answer := self._asked.get(news.id)) and not answer.done():
            answer.set_result(news)
