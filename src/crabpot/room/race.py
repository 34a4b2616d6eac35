"""Fair races: quick connections are held back to the slowest, so that reaction wins.

News takes half a round trip to arrive and the answer the other half, so the hold is the whole
difference. Only round trips that the server timed count; no client's clock is believed.
"""

from collections.abc import Iterable, Mapping
from statistics import median_low

from crabpot.room.outcome import Channel

# Above this, holding the quick players back would feel like lag to everybody. It is also all
# that a program can gain by sitting on its pong frames, as no page's script can.
MAX_HANDICAP_MS = 150
# Connections this close are equal, give or take the noise of measuring them.
MIN_HANDICAP_MS = 15
# A connection this much slower than the quickest is named, until it is within half of that.
WORTH_NAMING_MS = 60
# The median of a few, so that one hiccup holds nobody back.
SAMPLES = 5


class Handicaps:
    def __init__(self) -> None:
        self._samples: dict[Channel, list[float]] = {}
        self._round_trips: dict[Channel, float] = {}

    def measure(self, channel: Channel, round_trip_ms: float) -> None:
        samples = self._samples[channel] = [*self._samples.get(channel, ()), round_trip_ms][
            -SAMPLES:
        ]
        self._round_trips[channel] = median_low(samples)

    def forget(self, channel: Channel) -> None:
        self._samples.pop(channel, None)
        self._round_trips.pop(channel, None)

    def hold_ms(self, channel: Channel, racers: Iterable[Channel]) -> int:
        """A bot, or a connection not yet measured, counts as the quickest."""
        known = self._round_trips
        if len(known) < 2:
            return 0
        round_trips = [known[racer] for racer in racers if racer in known] or [0]
        quickest = min(round_trips)
        # Capping the pace rather than each hold keeps the others level beside one awful connection.
        pace = min(max(round_trips), quickest + MAX_HANDICAP_MS)
        hold = round(pace - known.get(channel, quickest))
        return hold if hold >= MIN_HANDICAP_MS else 0

    def laggard(self, racers: Mapping[Channel, int], named: int | None) -> int | None:
        """The person to name as the one who is waited for. It takes a clear change to unname."""
        measured = sorted(
            (self._round_trips[it], racers[it]) for it in racers if it in self._round_trips
        )
        if not measured:
            return None
        (quickest, _), (slowest, person) = measured[0], measured[-1]
        margin = WORTH_NAMING_MS / 2
        if any(
            id == named and ms >= max(quickest + margin, slowest - margin) for ms, id in measured
        ):
            return named
        return person if slowest - quickest >= WORTH_NAMING_MS else None
