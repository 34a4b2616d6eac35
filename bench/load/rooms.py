"""A table under load, whichever server holds it."""

import contextlib
import math
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from harness.metered import Launch, MeteredServer
from harness.sockets import ScriptedSocket

PLAYERS = 6
OCEAN_CARDS = 4
LONGEST_REST_SECONDS = 30  # well within the scripted tables' tide


@dataclass(slots=True)
class TimedSwap:
    due: float
    unheard: int
    delay_ms: float = math.inf  # until the last player has it


class Swapper(ScriptedSocket):
    """One server's dialect: how to ask for a swap, and how to know one when it is announced."""

    room: "SwapTable"
    swaps_heard = 0
    hand: list[int]
    ocean: list[int]

    def ask_swap(self, give: int, take: int) -> None:
        raise NotImplementedError


class SwapTable:
    """Side 1 swaps in rotation, each player to and fro with an Ocean card of their own.

    Such swaps are legal in any order, so none has to wait for the answer to another.
    """

    def __init__(self, players: Sequence[Swapper]) -> None:
        self.players = players
        self.others: Counter[str] = Counter()  # what else was heard, by kind
        self._movers = deque(
            (player, player.hand[0], player.ocean[place])
            for place, player in enumerate(players[::2][:OCEAN_CARDS])
        )
        self._under_way: deque[TimedSwap] = deque()
        self._delivered = 0
        self._swapped_at = time.perf_counter()
        for player in players:
            player.room = self

    def swap(self, due: float) -> TimedSwap:
        player, give, take = self._movers.popleft()
        self._movers.append((player, take, give))
        self._under_way.append(move := TimedSwap(due, len(self.players)))
        player.ask_swap(give, take)
        self._swapped_at = due
        return move

    def keep_the_turn(self) -> None:
        """While other rooms are being opened, which can take minutes."""
        if (now := time.perf_counter()) - self._swapped_at > LONGEST_REST_SECONDS:
            self.swap(now)

    def deliver(self, player: Swapper) -> None:
        """Everybody hears swaps in one order, so a player's count says which one this is."""
        move = self._under_way[player.swaps_heard - self._delivered]
        player.swaps_heard += 1
        move.unheard -= 1
        if not move.unheard:
            move.delay_ms = (time.perf_counter() - move.due) * 1000
            self._under_way.popleft()
            self._delivered += 1

    async def settle(self) -> None:
        """Waits until everybody has heard every swap, or has been hung up on."""
        made = self._delivered + len(self._under_way)
        for player in self.players:
            with contextlib.suppress(ConnectionError):
                await player.until(lambda player=player: player.swaps_heard == made)

    def hang_up(self) -> None:
        for player in self.players:
            player.transport.disconnect(graceful=False)


@dataclass(frozen=True)
class Contender:
    name: str
    launch: Launch = field(repr=False)
    open_room: Callable[[MeteredServer], Awaitable[list[SwapTable]]] = field(repr=False)
    tables: int = 1  # in a room
