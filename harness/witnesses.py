"""Tables of scripted players who play on through faults, and remember all that they were told."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import msgspec

from crabpot.client.connection import Client
from crabpot.messages.announcements import Dealt, GameEvent, Swapped, Turned
from crabpot.messages.commands import Command, Ready, Skip, Start
from crabpot.messages.view import View
from crabpot.rules.cards import has_crabs
from crabpot.rules.moves import Accuse, Done, Swap
from crabpot.rules.reading import read_record
from crabpot.rules.seats import SIDE_OF, TEAM_OF
from crabpot.table.playback import playback
from harness.serving import Reachable

# Short games, so that faults also meet huddles, verdicts, results and rematches.
SETTINGS = {"pot": 3, "window": 500, "verdict_ms": 200}
NAMES = "Ana", "Ben", "Cleo", "Dev"
WHIM = 0.15  # how often a player swaps at random, lest two hold three of a kind for ever
LOOK_S = 0.02


class Witnesses:
    """One room's four players. Partners see each other's hands, in place of signals."""

    def __init__(self, code: str, clients: list[Client], pace_s: float, seed: int) -> None:
        self.code = code
        self.tokens = [client.token for client in clients]
        self.rematches = True
        self.pace_s = pace_s
        self.told: dict[int, GameEvent] = {}
        self.records: dict[int, str] = {}
        self.lost: list[str] = []
        self.forks: list[str] = []
        self._clients = clients
        self._rng = random.Random(seed)
        self._accepted = (0.0, 0)  # the latest move that was played: when it was sent, its seq

    def __str__(self) -> str:
        states = [
            (client.connected, client.view.phase, client.view.pause, client.view.seq)
            for client in self._clients
        ]
        return f"room {self.code}, whose players have {states}"

    async def play(self) -> None:
        async with asyncio.TaskGroup() as players:
            for client in self._clients:
                players.create_task(self._listen(client))
                players.create_task(self._move(client))

    async def resumed(self, since: float) -> tuple[float, float]:
        """Seconds until a move that was sent after `since` is played, and until all four know."""
        while self._accepted[0] < since:  # noqa: ASYNC110
            await asyncio.sleep(LOOK_S)
        played, seq = time.monotonic() - since, self._accepted[1]
        for client in self._clients:
            await client.until(lambda view: view.seq >= seq)
        return played, time.monotonic() - since

    async def finish(self) -> None:
        self.rematches = False
        self.pace_s /= 2  # nothing is timed any more
        game = 0
        while game != (game := max(client.view.game for client in self._clients)):
            for client in self._clients:
                await client.until(lambda view, game=game: view.game >= game and view.reveal)
            await asyncio.sleep(self.pace_s)  # a rematch may have been on its way

    async def check_records(self, server: Reachable) -> None:
        """Whatever anybody was told must be in the games' records, in the same place."""
        history: list[GameEvent] = []
        for _, record_id in sorted(self.records.items()):
            record = read_record((await server.ask("GET", f"api/records/{record_id}")).body)
            history.append(Dealt(0))
            history += (event for frame in playback(record).frames for event in frame.events)
        for seq, event in self.told.items():
            if seq > len(history) or msgspec.structs.replace(history[seq - 1], seq=seq) != event:
                self.lost.append(f"room {self.code}: {event} is in no record")

    async def _listen(self, client: Client) -> None:
        seq = 0
        async for news in client:
            if isinstance(news, View):
                if news.seq < seq:
                    self.lost.append(f"room {self.code} went back from event {seq} to {news.seq}")
                if news.reveal:
                    self.records[news.game] = news.reveal.record
                seq = news.seq
            elif isinstance(news, GameEvent):
                event, seq = _as_recorded(news), news.seq
                if (first := self.told.setdefault(seq, event)) != event:
                    self.forks.append(f"room {self.code} announced both {first} and {event}")

    async def _move(self, client: Client) -> None:
        while True:
            await asyncio.sleep(self.pace_s * self._rng.uniform(0.5, 1.5))
            if client.connected and (command := self._choose(client.view)):
                sent = time.monotonic()
                if isinstance(answer := await client.ask(command), GameEvent):
                    self._accepted = max(self._accepted, (sent, answer.seq))

    def _choose(self, view: View) -> Command | None:
        assert view.seat
        if view.unmasking:
            return Skip() if view.you == view.host else None
        if view.phase in ("lobby", "over"):
            wanted = self.rematches or view.phase == "lobby"
            return Start() if wanted and view.you == view.host else None
        if view.phase == "huddle":
            return None if view.seat in view.ready else Ready()
        if view.pause:
            return None
        views = (client.view for client in self._clients if client.view.seat != view.seat)
        partner = next(other for other in views if TEAM_OF[other.seat] == TEAM_OF[view.seat])
        if partner.seq == view.seq and has_crabs(partner.hand):
            return Accuse(partner.seat)
        my_turn = view.phase == ("swap" if view.side == SIDE_OF[view.seat] else "ask")
        if not my_turn or view.seat in view.done:
            return None
        if has_crabs(view.hand):
            return Done()
        if self._rng.random() < WHIM:
            return Swap(self._rng.choice(view.hand), self._rng.choice(view.ocean))
        held = Counter(view.hand)
        give, take = min(view.hand, key=held.__getitem__), max(view.ocean, key=held.__getitem__)
        return Swap(give, take) if take != give and held[take] >= held[give] else Done()


def _as_recorded(event: GameEvent) -> GameEvent:
    """Without the sender's id and the tide, which no record holds."""
    no_tide = {"tide": msgspec.UNSET} if isinstance(event, Swapped | Turned) else {}
    return msgspec.structs.replace(event, id=msgspec.UNSET, **no_tide)


class Testimony(msgspec.Struct):
    events: int
    games: int
    unfinished: int
    lost: list[str]
    forks: list[str]

    @property
    def sound(self) -> bool:
        return not (self.unfinished or self.lost or self.forks)

    def show(self) -> None:
        print(
            f"\n{self.events:,} events announced, {len(self.lost)} lost;"
            f" {len(self.forks)} with two histories;"
            f" {self.games} games finished, {self.unfinished} unfinished"
        )
        print(*(self.lost + self.forks)[:20], sep="\n")


@asynccontextmanager
async def playing(
    server: Reachable, rooms: int, pace_s: float, seed: int, **settings: object
) -> AsyncIterator[list[Witnesses]]:
    """A player who cannot get back into its seat ends the run, with the reason."""
    async with AsyncExitStack() as seated:
        tables = []
        for number in range(rooms):
            code = await server.create_room(**SETTINGS | settings)
            clients = [
                await seated.enter_async_context(Client(server.url + code, name)) for name in NAMES
            ]
            tables.append(Witnesses(code, clients, pace_s, seed * rooms + number))
        async with asyncio.TaskGroup() as group:
            games = [group.create_task(table.play()) for table in tables]
            yield tables
            for game in games:
                game.cancel()


async def all_resumed(
    tables: list[Witnesses], since: float, patience_s: float = 45
) -> list[tuple[float, float]]:
    waits = {asyncio.create_task(table.resumed(since)): table for table in tables}
    resumed, stuck = await asyncio.wait(waits, timeout=patience_s)
    for wait in stuck:
        wait.cancel()
    if stuck:
        raise TimeoutError("Play did not resume in " + "; ".join(str(waits[w]) for w in stuck))
    return [wait.result() for wait in resumed]


async def testify(tables: list[Witnesses], server: Reachable, patience_s: float) -> Testimony:
    """Lets the last games end, and holds all that was announced against their records."""
    endings = {asyncio.create_task(table.finish()): table for table in tables}
    ended, unfinished = await asyncio.wait(endings, timeout=patience_s)
    for ending in unfinished:
        ending.cancel()
    for ending in ended:
        await ending
        await endings[ending].check_records(server)
    return Testimony(
        events=sum(len(table.told) for table in tables),
        games=sum(len(table.records) for table in tables),
        unfinished=len(unfinished),
        lost=[fault for table in tables for fault in table.lost],
        forks=[fault for table in tables for fault in table.forks],
    )
