"""crabpot under load: the default game, with its store, the tide, fidgets and fair races on."""

from collections import defaultdict
from functools import partial

import msgspec

from bench.load.rooms import PLAYERS, Contender, Swapper, SwapTable
from harness import metered
from harness.players import ScriptedPlayer, deal, gather


class Heading(msgspec.Struct):
    kind: str = msgspec.field(name="is")
    id: int | str | None = None


read_heading = msgspec.json.Decoder(Heading).decode


class CrabpotSwapper(ScriptedPlayer, Swapper):
    """A whole client until the deal. After it, reads no more than it needs."""

    room = None
    asked = 0

    def hear(self, frame: bytes) -> None:
        if self.room is None:
            super().hear(frame)
            return
        heading = read_heading(frame)
        if heading.kind == "swapped":
            self.room.deliver(self)
        elif heading.kind == "ping":
            self.send(b'{"do":"pong","id":%d}' % heading.id)
            self.room.keep_the_turn()
        else:
            self.room.others[heading.kind] += 1

    def ask_swap(self, give: int, take: int) -> None:
        # Stamped as the page stamps it, so the server pays for the echo and the check for repeats.
        self.asked += 1
        self.send(
            b'{"do":"swap","give":%d,"take":%d,"id":"move-%d","seen":%d}'
            % (give, take, self.asked, self.view.seq + self.swaps_heard)
        )


async def open_tables(server: metered.MeteredServer, people: int) -> list[SwapTable]:
    """One room, as a `SwapTable` for each of its tables."""
    players = [CrabpotSwapper() for _ in range(people)]
    await gather(server, players, {})
    await deal(players)
    tables: defaultdict[int, list[CrabpotSwapper]] = defaultdict(list)
    for player in sorted(players, key=lambda player: player.view.seat):
        player.hand, player.ocean = player.view.hand, player.view.ocean
        tables[player.view.table].append(player)
    return [SwapTable(table) for table in tables.values()]


CRABPOT = Contender("crabpot", metered.crabpot, partial(open_tables, people=PLAYERS))
TENS = Contender("crabpot-10", metered.crabpot, partial(open_tables, people=10))
PARTIES = Contender("crabpot-40", metered.crabpot, partial(open_tables, people=40), tables=4)
