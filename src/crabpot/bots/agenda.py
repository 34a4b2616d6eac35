"""What a bot means to do, and when."""

from typing import Generic, TypeVar

Plan = TypeVar("Plan")


class Agenda(Generic[Plan]):
    """Each plan is on it at most once."""

    def __init__(self) -> None:
        self._times: dict[Plan, int] = {}
        self.next_at: int | None = None

    def time_of(self, plan: Plan) -> int | None:
        return self._times.get(plan)

    def put(self, plan: Plan, at: int) -> None:
        self._times[plan] = at
        self.next_at = min(self._times.values())

    def put_by(self, plan: Plan, at: int) -> None:
        """Keeps an earlier time, so that a stream of news cannot put a plan off."""
        self.put(plan, min(at, self._times.get(plan, at)))

    def drop(self, plan: Plan) -> None:
        if self._times.pop(plan, None) is not None:
            self.next_at = min(self._times.values()) if self._times else None

    def clear(self) -> None:
        self._times.clear()
        self.next_at = None

    def take_due(self, now: int) -> Plan | None:
        if self.next_at is None or self.next_at > now:
            return None
        plan = min(self._times, key=self._times.__getitem__)
        self.drop(plan)
        return plan
