"""A bot at a live table: a client carries what it hears and says, on the real clock."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from crabpot.bots.base import BaseBot
from crabpot.bots.bot import make_users_bot
from crabpot.client.connection import Client
from crabpot.client.errors import Disconnected
from crabpot.messages.announcements import Announcement
from crabpot.messages.commands import Look
from crabpot.messages.view import View
from crabpot.rules.seats import Seat


async def play_live(client: Client, make_bot: Callable[[Random], BaseBot]) -> View:
    """Plays the client's seat in this game or the next, and returns the view at its end.

    `make_bot` is usually a subclass of `Bot`. If the bot fails, this raises `BotError`.
    """
    # The bot has a thread of its own, so that pings are answered however long it thinks.
    thread = ThreadPoolExecutor(1, "bot")
    run = partial(asyncio.get_running_loop().run_in_executor, thread)
    bot: BaseBot | None = None
    playing: tuple[int, Seat] | None = None
    first_game = client.view.game + (client.view.phase == "over")
    try:
        await client.send(Look())  # the caller may have read the first view already
        while True:
            news = await _news_before(client, bot.wake_at if bot else None)
            if isinstance(news, View):
                if playing and news.phase == "over":
                    return news
                if news.seat is None or news.phase in ("lobby", "over") or news.game < first_game:
                    bot = playing = None
                elif playing != (news.game, news.seat):
                    playing = news.game, news.seat
                    bot = await run(make_users_bot, make_bot, news.seat, Random())
            if bot and news:
                await run(bot.hear, news, _now())
            elif bot:
                for command in await run(bot.act, _now()):
                    await client.send(command, seen=bot.view.seq)
    finally:
        thread.shutdown(wait=False)


def _now() -> int:
    return time.monotonic_ns() // 1_000_000


async def _news_before(client: Client, wake_at: int | None) -> Announcement | None:
    """What is unread comes first, so that a bot never acts on an old picture."""
    while True:
        try:
            async with asyncio.timeout(None if wake_at is None else (wake_at - _now()) / 1000):
                return await anext(client)
        except TimeoutError:
            if client.connected:
                return None
            wake_at = None  # a view comes with the next connection
        except StopAsyncIteration:
            raise Disconnected("left") from None
