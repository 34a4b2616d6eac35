"""The class that a bot is written on. It does no I/O, so it runs anywhere a table does."""

from collections.abc import Callable, Iterable
from itertools import islice
from random import Random

from crabpot.bots.base import BaseBot
from crabpot.bots.claiming import best_claim
from crabpot.messages.announcements import Announcement, Gestured, Judged, Ping
from crabpot.messages.commands import Command, Ready
from crabpot.messages.picture import follow
from crabpot.messages.signals import CLAWED_GESTURE_MS, SignalReader
from crabpot.messages.view import View
from crabpot.messages.wire import read_command, write_command
from crabpot.rules.moves import Accuse, Claim, Gesture
from crabpot.rules.seats import TEAM_OF, Seat

# In play, a bot that hears nothing still thinks this often, unless it is slower than that.
IDLE_MS = 1000
# From the start of one signal to the next: more than the slowest signal takes.
SIGNAL_AGAIN_MS = 3 * CLAWED_GESTURE_MS
MAX_COMMANDS_A_THOUGHT = 8


class BotError(Exception):
    """A bot's own code failed. What it raised is the `__cause__`."""

    def __init__(self, name: str, seat: Seat | None, reason: str) -> None:
        super().__init__(name, seat, reason)
        self.name, self.seat, self.reason = name, seat, reason

    def __str__(self) -> str:
        return f"the bot {self.name} in seat {self.seat} raised {self.reason}"


def _blame(maker: object, seat: Seat | None, error: Exception) -> BotError:
    name = getattr(maker, "__name__", repr(maker))
    return BotError(name, seat, f"{type(error).__name__}: {error}")


def make_users_bot(maker: Callable[[Random], BaseBot], seat: Seat, rng: Random) -> BaseBot:
    try:
        return maker(rng)
    except Exception as error:
        raise _blame(maker, seat, error) from error


def _checked(command: object) -> Command:
    """Through the wire and back, so that a simulation refuses all that a server would."""
    if not isinstance(command, Command):
        raise TypeError(f"{command!r} is not a command")
    return read_command(write_command(command))[0]


class Bot(BaseBot):
    """One seat's player for one game. Write `think`; the other hooks are optional.

    The base class accepts the team's signals, spots a partner giving one, calls back when
    it is called while its partner has signalled, and names a claim's sources.
    """

    reaction_ms = 500  # the longest from news to the next thought

    now: int  # ms, from any origin

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.signalled: Seat | None = None  # a partner who signalled and has not been judged
        self._huddled = False
        self._signal_at: int | None = None
        self._reader = SignalReader()

    # Hooks

    def think(self) -> Iterable[Command] | Command | None:
        """Yield or return what to do now, if anything. Called only while play is on."""
        raise NotImplementedError(f"{type(self).__name__} has no think()")

    def notice(self, news: Announcement) -> None:
        """Every announcement, once `view` has followed it. Others share it: do not change it."""

    def huddle(self) -> Iterable[Command]:
        """Yield `Signals` or a `Whisper`. Called once, before the bot says that it is ready."""
        return ()

    def claim(self) -> Claim:
        """Where the tokens for the team's Double Crabs come from."""
        return best_claim(self.view)

    # What a hook may ask

    def signal(self) -> list[Gesture]:
        """The gestures of one of the team's signals, or none if the last was a moment ago."""
        recent = self._signal_at is not None and self.now - self._signal_at < SIGNAL_AGAIN_MS
        if recent or not self.view.signals:
            return []
        self._signal_at = self.now
        return [Gesture(step) for step in self.rng.choice(self.view.signals)]

    # What a table or a client calls

    def hear(self, news: Announcement, now: int) -> None:
        """Takes one announcement. Those before the first view are passed over."""
        if isinstance(news, View):
            self.view = news
        elif isinstance(news, Ping) or not hasattr(self, "view"):
            return
        else:
            follow(self.view, news)
        self.now = now
        try:
            self._watch_partners(news)
            self.notice(news)
            # A millisecond at least, so that a bot which answers every answer lets time pass.
            think_at = now + max(1, int(self.reaction_ms))
            if self.wake_at is None or think_at < self.wake_at:
                self.wake_at = think_at
        except Exception as error:
            raise _blame(type(self), self.view.seat, error) from error

    def act(self, now: int) -> list[Command]:
        """What to send, once `wake_at` has come."""
        self.now, self.wake_at = now, None
        try:
            return [_checked(c) for c in islice(self._decide(), MAX_COMMANDS_A_THOUGHT)]
        except Exception as error:
            raise _blame(type(self), self.view.seat, error) from error

    def _decide(self) -> Iterable[Command]:
        view = self.view
        if view.seat is None:
            return ()
        if view.phase == "huddle":
            first, self._huddled = not self._huddled, True
            if first:
                return [*self.huddle(), Ready()]
            return () if view.seat in view.ready else [Ready()]
        if view.phase not in ("swap", "ask", "claim") or TEAM_OF[view.seat] not in view.playing:
            return ()
        if view.call:
            both = view.call.target == view.seat and view.call.caller == self.signalled
            return [Accuse(view.call.caller)] if both and view.pause == "call" else ()
        if view.pause:
            return ()
        if view.claim:
            return [self.claim()] if self._claim_is_due() else ()
        self.wake_at = self.now + max(IDLE_MS, int(self.reaction_ms))
        thought = self.think() or ()
        return thought if isinstance(thought, Iterable) else [thought]

    def _watch_partners(self, news: Announcement) -> None:
        mine = self.view.seat
        match news:
            case Gestured(seat=seat) if mine and seat != mine and TEAM_OF[seat] == TEAM_OF[mine]:
                if self._reader.read(seat, news.gesture, self.now, self.view.signals):
                    self.signalled = seat
            case Judged() if any(f.target == self.signalled for f in news.verdict.findings):
                self.signalled = None
