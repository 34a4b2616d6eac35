"""`crabpot bot`: a bot at a live table."""

import sys
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from crabpot.bots.base import BaseBot
    from crabpot.client.connection import Client

LEAVE_SECONDS = 2.0


def bot(
    url: Annotated[str, typer.Argument(metavar="URL", help="The room's link.")],
    player: Annotated[
        str, typer.Option("--with", metavar="BOT", help="module:Class, or a level such as hard.")
    ],
    name: Annotated[
        str | None, typer.Option(help="Its name at the table.", show_default="the class's")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, help="Leave after this many.", show_default="stay")
    ] = None,
    start: Annotated[
        bool, typer.Option("--start", help="When the bot is the host, start each game at once.")
    ] = False,
) -> None:
    """Seat a bot in a room, beside people and marked as a bot. Ctrl-C leaves."""
    import asyncio
    from functools import partial

    from crabpot.bots.bot import BotError
    from crabpot.bots.builtin.levels import bot_for
    from crabpot.cli.user_bots import NoSuchBot, find_bot
    from crabpot.client.connection import Client
    from crabpot.client.errors import Disconnected
    from crabpot.messages.commands import MAX_NAME_LETTERS
    from crabpot.simulate.guard import Failure

    try:
        found = find_bot(player)
    except NoSuchBot as error:
        raise typer.BadParameter(str(error), param_hint="--with") from None
    if name is None:
        name = found.title() if isinstance(found, str) else found.__name__[:MAX_NAME_LETTERS]
    try:
        client = Client(url, name, bot=True)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="URL") from None
    make_bot = partial(bot_for, found) if isinstance(found, str) else found
    try:
        asyncio.run(_sit(client, make_bot, games, start))
    except KeyboardInterrupt:
        typer.echo("Left the room.")
    except Disconnected as error:
        sys.exit(f"Cannot play at {url}: {error}")
    except BotError as error:
        sys.exit(f"{Failure.of(error).trace}\nLeft the room: {error}")


async def _sit(
    client: "Client", make_bot: "Callable[[Random], BaseBot]", games: int | None, start: bool
) -> None:
    import asyncio
    from contextlib import suppress
    from itertools import count, islice

    from crabpot.messages.commands import Leave, Start
    from crabpot.remote_bot import play_live

    async with client:
        try:
            seat = client.view.seat
            typer.echo(f"Joined, in seat {seat}." if seat else "Joined, and waiting for a seat.")
            for _ in islice(count(), games):
                view = client.view
                if view.host == view.you and view.phase in ("lobby", "over"):
                    if start:
                        await client.send(Start())
                    else:
                        typer.echo("The bot is the host until a person joins. --start would begin.")
                end = await play_live(client, make_bot)
                score = ", ".join(f"{team} {tokens}" for team, tokens in end.tokens.items())
                typer.echo(f"Team {end.winner} won ({score}), with the bot in seat {end.seat}.")
        finally:
            # So that the table's own bot takes the seat now, and not after the time of grace.
            with suppress(TimeoutError):
                await asyncio.wait_for(client.ask(Leave()), LEAVE_SECONDS)
