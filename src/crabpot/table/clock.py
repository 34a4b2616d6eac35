"""The table's two times, and its alarms."""

from collections.abc import Callable, Hashable
from typing import Literal


class Clock:
    """`now` is the room's time. `time` is the game's: it stops, and skips a restart's gap."""

    __slots__ = ("_actions", "_due", "next_at", "now", "stopped_by", "time")

    def __init__(self, now: int, time: int) -> None:
        self.now = now
        self.time = time
        self.stopped_by: Literal["host", "away"] | None = None
        self.next_at: int | None = None  # of the first alarm
        self._due: dict[Hashable, int] = {}
        self._actions: dict[Hashable, Callable[[], None]] = {}

    def advance(self, now: int) -> None:
        if now > self.now:
            if not self.stopped_by:
                self.time += now - self.now
            self.now = now

    def alarm(self, name: Hashable, in_ms: int, action: Callable[[], None]) -> None:
        """Replaces any alarm of that name. Alarms for one moment ring in the order first set."""
        self._due[name] = self.now + in_ms
        self._actions[name] = action
        self.next_at = min(self._due.values())

    def is_set(self, name: Hashable) -> bool:
        return name in self._due

    def cancel(self, name: Hashable) -> None:
        if name in self._due:
            del self._due[name], self._actions[name]
            self.next_at = min(self._due.values()) if self._due else None

    def ring(self) -> None:
        """Rings the first alarm. The clock has been advanced to its time."""
        name = min(self._due, key=self._due.__getitem__)
        action = self._actions[name]
        self.cancel(name)
        action()
