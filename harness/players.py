"""Scripted players at a crabpot table."""

from collections.abc import Sequence

from crabpot.messages.announcements import Announcement, Ping
from crabpot.messages.commands import Command, Join, Pong, Ready, Stamp, Start
from crabpot.messages.picture import follow
from crabpot.messages.view import View
from crabpot.messages.wire import encode, read_announcement, write_command
from harness.metered import MeteredServer
from harness.sockets import ScriptedSocket

# Classic, but side 1 starts, and its turn lasts while a script opens other rooms. The tide starts
# again at each swap, as ever.
ONE_LONG_TURN = {"side": 1, "tide": 60_000, "turn_seconds": 600, "huddle_seconds": 600}


class ScriptedPlayer(ScriptedSocket):
    """Answers pings and keeps a picture of the table. A script adds to `notice`."""

    view: View | None = None

    def hear(self, frame: bytes) -> None:
        news = read_announcement(frame)
        if isinstance(news, Ping):
            self.pong(encode(Pong(news.id)))
        elif news is not None:
            if self.view or isinstance(news, View):
                self.view = follow(self.view, news)
            self.notice(news)

    def pong(self, frame: bytes) -> None:
        self.send(frame)

    def notice(self, news: Announcement) -> None:
        pass

    def say(self, command: Command, stamp: Stamp | None = None) -> None:
        self.send(write_command(command, stamp))

    async def reach(self, phase: str) -> None:
        await self.until(lambda: self.view and self.view.phase == phase and not self.view.pause)


async def gather(
    server: MeteredServer,
    players: Sequence[ScriptedPlayer],
    settings: dict,
    ports: Sequence[int] = (),
) -> str:
    """Seats `players` as A1, A2, B1... in a new room, each through its own port if given."""
    code = (await server.post("/api/rooms", ONE_LONG_TURN | settings))["code"]
    for number, player in enumerate(players):
        await player.connect(ports[number] if ports else server.port, f"/ws/{code}")
        player.say(Join(name=f"Player {number + 1}"))
        await player.reach("lobby")
    return code


async def deal(players: Sequence[ScriptedPlayer]) -> None:
    players[0].say(Start())
    for player in players:
        await player.reach("huddle")
        player.say(Ready())
    for player in players:
        await player.reach("swap")
