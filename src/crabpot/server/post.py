"""A room's outgoing mail: each letter is framed once, waits for its commit and keeps its place."""

from collections import deque
from collections.abc import Iterable, Sequence

from crabpot.messages.announcements import Closed, Welcome
from crabpot.messages.wire import encode
from crabpot.server.clock import now_ms
from crabpot.server.frames import text_frame
from crabpot.server.line import Line
from crabpot.server.metrics import Tally
from crabpot.server.pulse import Pulse
from crabpot.table import outcome
from crabpot.table.outcome import Letter

# To whom, the frame, and the message if the line's standing changes with it.
_Parcel = tuple[Sequence[outcome.Line], bytes, Welcome | Closed | None]


class Post:
    def __init__(self, pulse: Pulse, tally: Tally) -> None:
        self.lines: dict[outcome.Line, Line] = {}
        self._welcomed: dict[outcome.Line, Line] = {}
        self._held: deque[tuple[int, list[_Parcel]]] = deque()  # one for each awaited commit
        self._pulse = pulse
        self._tally = tally

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    def add(self, line: Line, now: int) -> None:
        self.lines[line.number] = line
        self._pulse.watch(line, now)

    def remove(self, line: Line) -> None:
        del self.lines[line.number]
        self._welcomed.pop(line.number, None)
        self._pulse.forget(line.number)

    def rush(self, letters: Iterable[Letter], now: int) -> None:
        """Ahead of all that is held, and so not to a line whose welcome is among that."""
        self._deliver(_wrap(letters), self._welcomed, now)

    def send(self, letters: Iterable[Letter], now: int) -> None:
        """After all that is held."""
        if self._held:
            self._held[-1][1].extend(_wrap(letters))
        else:
            self._deliver(_wrap(letters), self.lines, now)

    def hold(self, letters: Iterable[Letter], now: int) -> None:
        """Until the matching call of `release`."""
        self._held.append((now, _wrap(letters)))

    def release(self) -> None:
        held_at, parcels = self._held.popleft()
        now = now_ms()
        self._tally.commit_waits.note(now - held_at)
        if parcels:
            self._deliver(parcels, self.lines, now)

    def _deliver(self, parcels: list[_Parcel], lines: dict[outcome.Line, Line], now: int) -> None:
        """One write to each line, however many parcels it gets."""
        self._tally.letters += len(parcels)
        if now >= self._pulse.early_at:
            parcels.append((*self._pulse.beat(now), None))
        to, frame, standing = parcels[0]
        if len(parcels) == 1 and standing is None:
            for number in to:
                if number in lines:
                    lines[number].write(frame)
            return
        bundles: dict[outcome.Line, bytes] = {}
        for to, frame, _ in parcels:
            for number in to:
                bundles[number] = bundles.get(number, b"") + frame
        for number, bundle in bundles.items():
            if number in lines:
                lines[number].write(bundle)
        for to, _, standing in parcels:
            if standing:
                self._change_standing(to, standing)

    def _change_standing(self, to: Iterable[outcome.Line], standing: Welcome | Closed) -> None:
        for line in filter(None, map(self.lines.get, to)):
            if isinstance(standing, Closed):
                line.hang_up(standing.why)
            else:
                self._welcomed[line.number] = line
                self._pulse.welcome(line.number)


def _wrap(letters: Iterable[Letter]) -> list[_Parcel]:
    """At once, so that nothing that the table does later can show in them."""
    parcels: list[_Parcel] = []
    for letter in letters:
        message = letter.message
        standing = message if type(message) is Welcome or type(message) is Closed else None
        parcels.append((tuple(letter.to), text_frame(encode(message)), standing))
    return parcels
