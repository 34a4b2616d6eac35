"""What the server counts, and how Prometheus reads it.

The counts are plain integers: the library's own take a lock for each increment.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate

from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
BUCKETS_MS = (1, 2, 5, 10, 25, 50, 100, 250, 1000, 5000)


class Histogram:
    """A histogram of milliseconds."""

    __slots__ = ("_counts", "_total_ms")

    def __init__(self) -> None:
        self._counts = [0] * (len(BUCKETS_MS) + 1)
        self._total_ms = 0

    def note(self, ms: int) -> None:
        self._counts[bisect_left(BUCKETS_MS, ms)] += 1
        self._total_ms += ms

    def metric(self, name: str, meaning: str) -> Metric:
        bounds = [*(str(ms / 1000) for ms in BUCKETS_MS), "+Inf"]
        buckets = list(zip(bounds, accumulate(self._counts), strict=True))
        return HistogramMetricFamily(name, meaning, buckets, self._total_ms / 1000)


class Counters:
    def __init__(self) -> None:
        self.commands = self.announcements = self.games = self.faults = 0
        self.rooms_made = self.rooms_restored = self.rooms_expired = 0
        self.closings: Counter[str] = Counter()
        self.refusals: Counter[str] = Counter()
        self.denials: Counter[str] = Counter()
        self.commit_waits = Histogram()
        self.loop_lags = Histogram()


class Metrics(Collector):
    def __init__(
        self, counters: Counters, gauges: Mapping[str, tuple[str, Callable[[], int]]]
    ) -> None:
        self._counters = counters
        self._gauges = gauges
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)

    def text(self) -> bytes:
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        counters = self._counters
        for name, (meaning, read) in self._gauges.items():
            yield GaugeMetricFamily(f"crabpot_{name}", meaning, read())
        for name, meaning, count in (
            ("commands", "Commands to rooms, but for gestures.", counters.commands),
            ("announcements", "Messages but gestures, counted once.", counters.announcements),
            ("games_finished", "Games played to a winner.", counters.games),
            ("rooms_made", "Rooms made.", counters.rooms_made),
            ("rooms_restored", "Rooms loaded from their histories.", counters.rooms_restored),
            ("rooms_expired", "Idle rooms deleted.", counters.rooms_expired),
            ("room_faults", "Times that a room raised an error.", counters.faults),
        ):
            yield CounterMetricFamily(f"crabpot_{name}", meaning, count)
        for name, meaning, counts in (
            ("sockets_closed", "Sockets that the server closed.", counters.closings),
            ("messages_refused", "Messages refused before any table saw them.", counters.refusals),
            ("requests_denied", "HTTP requests answered with an error.", counters.denials),
        ):
            family = CounterMetricFamily(f"crabpot_{name}", meaning, labels=["why"])
            for why, count in sorted(counts.items()):
                family.add_metric([why], count)
            yield family
        yield counters.commit_waits.metric(
            "crabpot_commit_wait_seconds", "From a move to its commit."
        )
        yield counters.loop_lags.metric("crabpot_loop_lag_seconds", "How late the event loop runs.")
