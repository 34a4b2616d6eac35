"""What every bot has, a user's or the table's own: a seat's view, and a time to wake."""

from random import Random

from crabpot.messages.announcements import Announcement
from crabpot.messages.commands import Command
from crabpot.messages.view import View
from crabpot.rules.cards import has_crabs
from crabpot.rules.seats import TEAM_OF, Seat


class BaseBot:
    view: View  # all that the seat may know, kept up to date

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random()  # draw from this, and a seed repeats the game
        self.wake_at: int | None = None

    def hear(self, news: Announcement, now: int) -> None:
        raise NotImplementedError

    def act(self, now: int) -> list[Command]:
        raise NotImplementedError

    @property
    def seat(self) -> Seat:
        if self.view.seat is None:
            raise LookupError("the bot is watching, and has no seat")
        return self.view.seat

    @property
    def partners(self) -> list[Seat]:
        return [s for s in self._others() if TEAM_OF[s] == TEAM_OF[self.seat]]

    @property
    def opponents(self) -> list[Seat]:
        """Those who are still in the game."""
        return [s for s in self._others() if TEAM_OF[s] != TEAM_OF[self.seat]]

    @property
    def my_turn(self) -> bool:
        """Whether the seat may swap or be done: it has the License, is asked, or plays Frenzy."""
        return self.seat in self.view.movers

    @property
    def has_crabs(self) -> bool:
        return has_crabs(self.view.hand)

    def _claim_is_due(self) -> bool:
        view = self.view
        ours = view.claim and view.seat and view.claim.team == TEAM_OF[view.seat]
        return bool(ours) and not view.pause

    def _others(self) -> list[Seat]:
        return sorted(
            s for s in self.view.seated if s != self.seat and TEAM_OF[s] in self.view.playing
        )
