"""The `crabpot` command."""

import sys

import typer

from crabpot.cli import bot, owner, replay, serve, simulate, streams

# A traceback's locals could show hands, tokens or a database's password.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.play)
app.command()(serve.serve)
app.command()(owner.rooms)
app.command()(owner.close)
app.command()(owner.backup)
app.command()(owner.restore)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.command()(bot.bot)


def main() -> None:
    streams.make_safe()
    app(serve.with_share_spelled_out(sys.argv[1:]), prog_name="crabpot")
