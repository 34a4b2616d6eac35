"""Races between two scripted players whose connections a proxy on loopback delays differently."""

import argparse
import asyncio
import math
import random
import statistics
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import uvloop

from bench.figures import print_machine, print_table
from crabpot.messages.announcements import Announcement, Called, Gestured, Judged, Refused, Swapped
from crabpot.messages.commands import Command, End, Stamp
from crabpot.messages.signals import GESTURES
from crabpot.rules.moves import Accuse, Gesture, Swap
from harness.delay_proxy import Delay, delaying
from harness.metered import MeteredServer, crabpot, serving, take_the_players_core
from harness.players import ScriptedPlayer, deal, gather
from harness.precise_sleep import sleep_until

QUICK, SLOW, SHAKY = Delay(20), Delay(150), Delay(50, jitter_ms=10)
# Log-normal, as people's reactions are: two thirds of them lie within about 50 ms of the median.
REACTION_MS, REACTION_SPREAD = 350, 0.15
WINDOW_MS = 1000
# The first comes on joining, and by the second the connection has been timed a few times.
PINGS_BEFORE_RACING = 2


@dataclass(frozen=True)
class Attempt:
    won: bool
    reaction_ms: float  # from hearing the cue to sending, as it really was
    answer_ms: float  # from sending to hearing the answer


class Racer(ScriptedPlayer):
    def __init__(self, pong_delay_ms: float = 0) -> None:
        super().__init__()
        self.pong_delay_ms = pong_delay_ms
        self.pongs = 0
        self.moves = 0
        self.heard: list[tuple[float, Announcement]] = []

    def pong(self, frame: bytes) -> None:
        self.pongs += 1
        asyncio.get_running_loop().call_later(self.pong_delay_ms / 1000, self.send, frame)

    def notice(self, news: Announcement) -> None:
        self.heard.append((time.perf_counter(), news))

    async def wait_for(self, wanted: Callable[[Announcement], bool]) -> tuple[float, Announcement]:
        """The first such news since the last that was waited for, and when it came."""
        await self.until(lambda: any(wanted(news) for _, news in self.heard))
        index = next(index for index, (_, news) in enumerate(self.heard) if wanted(news))
        found, self.heard = self.heard[index], self.heard[index + 1 :]
        return found

    async def react(
        self, cue: Callable[[Announcement], bool], move: Command, median_ms: float = REACTION_MS
    ) -> Attempt:
        heard_at, _ = await self.wait_for(cue)
        spread = REACTION_SPREAD * REACTION_MS / median_ms
        await sleep_until(heard_at + random.lognormvariate(math.log(median_ms), spread) / 1000)
        self.moves += 1
        sent_at = time.perf_counter()
        self.say(move, Stamp(id=self.moves, seen=self.view.seq))
        answered_at, answer = await self.wait_for(lambda news: news.id == self.moves)
        if not isinstance(answer, Swapped | Called | Judged | Refused):
            raise RuntimeError(f"{move} got {answer}")
        won = not isinstance(answer, Refused)
        return Attempt(won, (sent_at - heard_at) * 1000, (answered_at - sent_at) * 1000)


Seats = dict[str, Racer]


async def for_a_card(seats: Seats) -> list[Attempt]:
    """C1 lays down a card, the only one of its kind in the Ocean, and A1 and B1 both want it."""
    racers, dealer = (seats["A1"], seats["B1"]), seats["C1"]
    ocean = dealer.view.ocean
    for prize in dealer.view.hand:
        spares = [max(set(racer.view.hand) - {prize}, default=None) for racer in racers]
        if prize not in ocean and all(spares):
            break
    else:
        await deal_again(seats)
        return await for_a_card(seats)
    dealer.say(Swap(give=prize, take=random.choice(ocean)))

    def laid_down(news: Announcement) -> bool:
        return isinstance(news, Swapped) and news.seat == "C1"

    attempts = await asyncio.gather(
        *(
            racer.react(laid_down, Swap(give=spare, take=prize))
            for racer, spare in zip(racers, spares, strict=True)
        )
    )
    return one_winner(attempts)


async def call_against_steal(seats: Seats) -> list[Attempt]:
    """A2 signals. A1 calls it and B1 accuses it, and the table takes whichever comes first."""
    signaller = seats["A2"]
    signal = next(name for name in GESTURES if name not in signaller.view.habits["A2"])
    signaller.say(Gesture(signal))

    def signalled(news: Announcement) -> bool:
        return news == Gestured("A2", signal)

    attempts = await asyncio.gather(
        *(seats[racer].react(signalled, Accuse("A2")) for racer in ("A1", "B1"))
    )
    await deal_again(seats)
    return one_winner(attempts)


async def call_back(seats: Seats) -> list[Attempt]:
    """A1, then B1, is called and calls back, so slowly that the window often shuts first."""
    attempts = []
    for called, caller in (("A1", "A2"), ("B1", "B2")):
        seats[caller].say(Accuse(called))
        attempts.append(
            await seats[called].react(
                lambda news, called=called: isinstance(news, Called) and news.target == called,
                Accuse(caller),
                median_ms=WINDOW_MS - SLOW.round_trip_ms,
            )
        )
        await deal_again(seats)
    return attempts


def one_winner(attempts: list[Attempt]) -> list[Attempt]:
    if sum(attempt.won for attempt in attempts) != 1:
        raise RuntimeError(f"a race has one winner: {attempts}")
    return attempts


async def deal_again(seats: Seats) -> None:
    """A new game forgets the cool-downs that follow wrong accusations."""
    players = list(seats.values())
    players[0].say(End())
    for player in players:
        await player.reach("lobby")
        player.heard.clear()
    await deal(players)


@dataclass(frozen=True)
class Contest:
    name: str
    race: Callable[[Seats], Awaitable[list[Attempt]]]
    delays: tuple[Delay, Delay] = (QUICK, SLOW)  # A1's and B1's; the others sit on A1's
    fair: bool = True
    pong_delay_ms: int = 0  # of B1's JSON pongs, which are all that a page's script can hold back
    rooms: int = 40  # side by side


CONTESTS = [
    Contest("card", for_a_card),
    Contest("card-busy", for_a_card, rooms=150),
    Contest("card-unfair", for_a_card, fair=False),
    Contest("equal", for_a_card, (QUICK, QUICK)),
    Contest("equal-unfair", for_a_card, (QUICK, QUICK), fair=False),
    Contest("equal-shaky", for_a_card, (SHAKY, SHAKY)),
    Contest("late-pongs", for_a_card, (QUICK, QUICK), pong_delay_ms=1000),
    Contest("steal", call_against_steal),
    Contest("steal-unfair", call_against_steal, fair=False),
    Contest("call-back", call_back),
    Contest("call-back-unfair", call_back, fair=False),
]


async def hold(contest: Contest, server: MeteredServer, races: int) -> list[list[Attempt]]:
    results: list[list[Attempt]] = []
    unclaimed = iter(range(races))

    async def keep_a_room(first_port: int, second_port: int) -> None:
        seats = {
            seat: Racer(contest.pong_delay_ms if seat == "B1" else 0)
            for seat in ("A1", "A2", "B1", "B2", "C1", "C2")
        }
        ports = [second_port if seat == "B1" else first_port for seat in seats]
        players = list(seats.values())
        await asyncio.sleep(random.random())
        await gather(server, players, {"fair": contest.fair, "window": WINDOW_MS}, ports)
        await deal(players)
        for player in players:
            await player.until(lambda player=player: player.pongs >= PINGS_BEFORE_RACING)
        for _ in unclaimed:
            results.append(await contest.race(seats))
            latest = max(player.view.seq for player in players if player.view.seq)
            for player in players:
                await player.until(lambda player=player, seq=latest: player.view.seq >= seq)

    first_delay, second_delay = contest.delays
    async with (
        delaying(first_delay, server.port) as first_port,
        delaying(second_delay, server.port) as second_port,
    ):
        rooms = min(races, contest.rooms)
        await asyncio.gather(*(keep_a_room(first_port, second_port) for _ in range(rooms)))
    return results


def summarise(contest: Contest, results: list[list[Attempt]]) -> list[str]:
    sides = list(zip(*results, strict=True))
    # By how much a player was the quicker to react, in each race that they lost all the same.
    robbed = [
        [
            race[1 - side].reaction_ms - race[side].reaction_ms
            for race in results
            if not race[side].won
        ]
        for side in (0, 1)
    ]
    waits = [
        statistics.median(attempt.answer_ms for attempt in side) - delay.round_trip_ms
        for side, delay in zip(sides, contest.delays, strict=True)
    ]
    head_to_head = contest.race is not call_back
    upsets = sum(lead > 0 for leads in robbed for lead in leads)
    return [
        contest.name,
        " / ".join(f"{delay.round_trip_ms:.0f}" for delay in contest.delays),
        " / ".join(f"{statistics.mean(attempt.won for attempt in side):.1%}" for side in sides),
        f"{1 - upsets / len(results):.1%}" if head_to_head else "",
        " / ".join(f"{max([0, *leads]):.0f}" for leads in robbed) if head_to_head else "",
        " / ".join(f"{wait:.0f}" for wait in waits),
    ]


async def main(contests: list[Contest], races: int) -> None:
    rows = []
    for contest in contests:
        async with serving(crabpot) as server:
            rows.append(summarise(contest, await hold(contest, server, races)))
    print_table(
        f"{races} races each; pairs are A1 / B1",
        [
            *("contest", "round trips, ms", "won", "the quicker reaction won"),
            *("longest lead that lost, ms", "median wait beyond the round trip, ms"),
        ],
        rows,
    )


if __name__ == "__main__":
    names = [contest.name for contest in CONTESTS]
    parser = argparse.ArgumentParser("python -m bench.races", description=__doc__)
    parser.add_argument("--races", type=int, default=1000, help="in each contest")
    parser.add_argument("--contests", nargs="+", choices=names, default=names)
    options = parser.parse_args()
    take_the_players_core()
    print_machine()
    uvloop.run(main([each for each in CONTESTS if each.name in options.contests], options.races))
