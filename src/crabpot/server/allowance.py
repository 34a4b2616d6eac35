"""A rate limit that allows bursts."""


class Allowance:
    """Up to `burst` at once, and one more every `refill_ms`."""

    __slots__ = ("_refill_ms", "_slack_ms", "whole_at")

    def __init__(self, burst: int, refill_ms: float) -> None:
        self._refill_ms = refill_ms
        self._slack_ms = (burst - 1) * refill_ms
        self.whole_at = float("-inf")  # when all that was spent will be back

    def spend(self, now: int) -> bool:
        """False if there is none left, which costs nothing."""
        whole_at = self.whole_at if self.whole_at > now else now
        if whole_at - now > self._slack_ms:
            return False
        self.whole_at = whole_at + self._refill_ms
        return True

    def is_spent(self, now: int) -> bool:
        return self.whole_at - now > self._slack_ms
