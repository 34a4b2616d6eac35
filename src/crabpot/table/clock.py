"""The table's two times, and its alarms."""

from collections.abc import Callable, Hashable


class Clock:
    """`now` is the runner's time. `time` is the game's: it stops, and skips a restart's gap."""

    __slots__ = ("_actions", "_due", "now", "running", "time")

    def __init__(self, now: int, time: int) -> None:
        self.now = now
        self.time = time
        self.running = True
        self._due: dict[Hashable, int] = {}
        self._actions: dict[Hashable, Callable[[], None]] = {}

    def advance(self, now: int) -> None:
        if now > self.now:
            if self.running:
                self.time += now - self.now
            self.now = now

    def alarm(self, name: Hashable, in_ms: int, action: Callable[[], None]) -> None:
        """Replaces any alarm of that name. Alarms for one moment ring in the order first set."""
        self._due[name] = self.now + in_ms
        self._actions[name] = action

    def is_set(self, name: Hashable) -> bool:
        return name in self._due

    def cancel(self, name: Hashable) -> None:
        if name in self._due:
            del self._due[name], self._actions[name]

    def next_alarm(self) -> int | None:
        return min(self._due.values()) if self._due else None

    def ring(self, now: int) -> bool:
        """Rings the first alarm due by `now`, at its own time: a late wake changes no race."""
        due = self._due
        if not due or min(due.values()) > now:
            return False
        name = min(due, key=due.__getitem__)
        self.advance(due.pop(name))
        self._actions.pop(name)()
        return True
