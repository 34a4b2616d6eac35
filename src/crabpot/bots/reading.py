"""Reading the team's own signals out of its gestures."""

from crabpot.messages.signals import SIGNAL_GAP_MS, GestureName, Signal, completes
from crabpot.messages.view import View
from crabpot.rules.seats import Seat


class Reading:
    def __init__(self) -> None:
        self._last: dict[Seat, tuple[GestureName, int]] = {}

    def signal_ended(self, seat: Seat, gesture: GestureName, view: View, now: int) -> Signal:
        """Empty if `gesture` ends none."""
        previous, at = self._last.get(seat, (gesture, now - 2 * SIGNAL_GAP_MS))
        self._last[seat] = gesture, now
        if not completes(view.signals, previous, now - at, gesture):
            return ()
        return (gesture,) if (gesture,) in view.signals else (previous, gesture)
