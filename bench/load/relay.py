"""The floor: a server that copies each frame to its room, with no game, heartbeat or store."""

import itertools
import sys
from collections import defaultdict

import uvloop
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_create_server

from bench.load.rooms import PLAYERS, Contender, Swapper, SwapTable
from harness.metered import HOST, MeteredServer


class Member(WSListener):
    def __init__(self, room: list[WSTransport]) -> None:
        self.room = room

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.room.append(transport)

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        payload = frame.get_payload_as_bytes()
        for member in self.room:
            member.send(WSMsgType.TEXT, payload)


async def serve(port: int) -> None:
    rooms: defaultdict[bytes, list[WSTransport]] = defaultdict(list)
    server = await ws_create_server(
        lambda request: Member(rooms[request.path]), HOST, port, read_buffer_init_size=512
    )
    await server.serve_forever()


class RelaySwapper(Swapper):
    hand = ocean = (1, 2, 3, 4)

    def hear(self, frame: bytes) -> None:
        self.room.deliver(self)

    def ask_swap(self, give: int, take: int) -> None:
        self.send(b'{"is":"swapped","seq":100,"seat":"A1","give":%d,"take":%d}' % (give, take))


room_numbers = itertools.count()


async def open_room(server: MeteredServer) -> list[SwapTable]:
    path = f"/{next(room_numbers)}"
    return [SwapTable([await RelaySwapper().connect(server.port, path) for _ in range(PLAYERS)])]


RELAY = Contender("relay", lambda port, _: [sys.executable, "-m", __name__, str(port)], open_room)

if __name__ == "__main__":
    uvloop.run(serve(int(sys.argv[1])))
