"""The table's own bot. News goes to its faculties, and what they make of it goes on its agenda."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec import UnsetType

from crabpot.bots.base import BaseBot
from crabpot.bots.builtin.agenda import Agenda
from crabpot.bots.builtin.attention import Attention
from crabpot.bots.builtin.calling import CALL_BACK_SHARE, Calling
from crabpot.bots.builtin.collecting import Collection
from crabpot.bots.builtin.company import Company
from crabpot.bots.builtin.counting import Count, Counting
from crabpot.bots.builtin.reaction import CLAIM_MS, FOLLOW_MS, PROMPT_MS, RETRY_MS, Reaction
from crabpot.bots.builtin.signalling import Signalling
from crabpot.bots.builtin.skill import Skill
from crabpot.bots.builtin.suspicion import Suspicion
from crabpot.bots.claiming import best_claim, last_token_loses
from crabpot.messages import announcements as said
from crabpot.messages.commands import Command, Reach, Ready, Signals
from crabpot.messages.picture import follow
from crabpot.messages.signals import GESTURE_MS, SIGNAL_GAP_MS, Signal, SignalReader
from crabpot.messages.view import Finding, Timer, View
from crabpot.rules.cards import IMITATION_CRAB
from crabpot.rules.moves import Accuse, Done, Gesture, Swap
from crabpot.rules.seats import TEAM_OF, Seat

# When its time comes, a plan is thought through again on the view as it is then.
Plan = Callable[["Mind", int], list[Command]]


class Mind(BaseBot):
    """It keeps its own time, where a `Bot` thinks at a steady rate."""

    _company: Company

    def __init__(self, skill: Skill, rng: Random, count: Counting | None = None) -> None:
        super().__init__(rng)
        self.skill = skill
        self._agenda: Agenda[Plan] = Agenda()
        self._reaction = Reaction(skill, rng)
        self._attention = Attention(skill, rng)
        self._count = count or Count(skill)
        self._collection = Collection(skill, self._count, rng)
        self._signalling = Signalling(skill, rng)
        self._calling = Calling(skill)
        self._suspicion = Suspicion(skill, self._count)
        self._reader = SignalReader()
        self._seat: Seat | None = None
        self._huddled = False
        self._live = False  # play is on, and the seat is in it
        self._moving = False  # and it is this side's move
        self._ocean_is_new = False
        self._call_from = self._accuse_from = 0  # the ends of the cool-downs
        self._echo: Signal = ()

    def hear(self, news: said.Announcement, now: int) -> None:
        on_news = _ON_NEWS.get(type(news))
        if on_news and (self._seat or type(news) is View):
            on_news(self, news, now)
            self.wake_at = self._agenda.next_at

    def act(self, now: int) -> list[Command]:
        """One thing at a time: the next is decided in the light of this one's answer."""
        plan = self._agenda.take_due(now)
        commands = plan(self, now) if plan else []
        self.wake_at = self._agenda.next_at
        return commands

    def _soon(self, plan: Plan, now: int, mean_ms: float) -> None:
        self._agenda.put_by(plan, now + self._reaction.about(mean_ms))

    # News

    def _on_view(self, view: View, now: int) -> None:
        seat, was_live = view.seat, self._live
        if self._seat and self.view.phase == "huddle" != view.phase:
            self._agenda.clear()
        if seat and not (seat == self._seat and self._company.is_same_in(view)):
            self._company = Company(view, seat)
        self.view, self._seat = view, seat
        self._reaction.relaxed = view.settings.relaxed
        self._call_from, self._accuse_from = now + view.call_wait_ms, now + view.accuse_wait_ms
        playing = seat is not None and TEAM_OF[seat] in view.playing
        self._live = playing and view.phase in ("swap", "ask") and not view.pause
        if playing and self._ocean_is_new:
            self._collection.new_ocean(view, now)
        self._ocean_is_new = False
        if playing and view.pause == "countdown":
            # One comes with every turn, so starting afresh after it would get nothing done.
            self._agenda.hold(now)
        elif not self._live:
            self._stand_by(view, now)
        elif not was_live:
            self._play_on(now)
        self._check_turn(now)
        self._heed_tide(view.tide, now)

    def _heed_tide(self, tide: Timer | UnsetType | None, now: int) -> None:
        if tide and self._moving:
            self._agenda.put(Mind._reach, now + tide.left_ms - 1)

    def _stand_by(self, view: View, now: int) -> None:
        """Play has stopped, or not begun. That leaves the huddle, the call back and the claim."""
        self._suspicion.hunch = None
        if view.phase == "huddle" and self._seat:
            if self._seat not in view.ready:
                self._soon(Mind._get_ready, now, self.skill.react_ms)
            return
        self._agenda.clear()
        if view.pause == "call" and view.call and view.call.target == self._seat:
            left_ms = view.timer.left_ms if view.timer else view.settings.window
            wait_ms = min(self._reaction.about(self.skill.react_ms), int(left_ms * CALL_BACK_SHARE))
            self._agenda.put(Mind._call_back, now + wait_ms)
        elif self._claim_is_due() and not self._company.with_person:  # else the choice is theirs
            self._soon(Mind._name_claim, now, CLAIM_MS)

    def _play_on(self, now: int) -> None:
        agenda = self._agenda
        agenda.release(now)
        self._attention.mark(self.view, TEAM_OF[self.seat])
        if self.has_crabs and agenda.time_of(Mind._give_signal) is None:
            self._soon(Mind._give_signal, now, self.skill.react_ms)
        if self._calling.signalled:
            self._soon(Mind._call, now, self.skill.react_ms)
        if agenda.time_of(Mind._give_decoy) is None:
            self._plan_decoy(now)

    def _check_turn(self, now: int) -> None:
        moving = self._live and self._seat in self.view.movers
        if moving and not self._moving:
            self._turn_starts(now)
        self._moving = moving
        self._attention.busy = moving and self._seat not in self.view.done
        if not moving:
            self._agenda.drop(Mind._play_cards)
        elif self._attention.busy and self._agenda.time_of(Mind._play_cards) is None:
            self._soon(Mind._play_cards, now, self.skill.look_ms)

    def _turn_starts(self, now: int) -> None:
        self._reaction.turn_starts(now)
        self._collection.turn_starts()

    def _on_turned(self, news: said.Turned, now: int) -> None:
        follow(self.view, news)
        self._check_turn(now)
        self._heed_tide(news.tide, now)

    def _on_new_ocean(self, news: said.NewOcean, now: int) -> None:
        self._ocean_is_new, self._moving = True, False
        self._agenda.drop(Mind._play_cards)

    def _on_tide(self, news: said.Tide, now: int) -> None:
        self._heed_tide(follow(self.view, news).tide, now)

    def _on_cards_moved(self, news: said.CardsDown | said.CardsUp, now: int) -> None:
        follow(self.view, news)
        if news.seat == self._seat:
            self._attention.busy = self._moving and news.seat not in self.view.done
        elif self._moving and news.seat in self._company.people:
            self._reaction.person_done(now)
            self._soon(Mind._play_cards, now, PROMPT_MS if self.view.settings.tide else FOLLOW_MS)

    def _on_swapped(self, news: said.Swapped, now: int) -> None:
        view, seat = follow(self.view, news), news.seat
        self._heed_tide(news.tide, now)
        if seat == self._seat:
            self._on_own_swap(news, now)
            self._count_swap(news, now)
            return
        if self._moving:
            self._reaction.card_laid(news.give, now)
            planned = self._agenda.time_of(Mind._play_cards)
            if planned is not None:
                self._agenda.put(
                    Mind._play_cards, max(planned, now + self._reaction.about(FOLLOW_MS))
                )
            elif news.give in view.hand or news.give == IMITATION_CRAB:
                self._soon(Mind._play_cards, now, self.skill.swap_ms)
        if seat in self._calling.signalled:
            self._calling.saw_swap(seat, news.give, news.take, now)
        self._count_swap(news, now)

    def _count_swap(self, news: said.Swapped, now: int) -> None:
        seat, view = news.seat, self.view
        if seat != self._seat and self._live and self._attention.sees_swap(seat):
            self._count.saw_swap(seat, news.give, news.take, now)
            if seat in self._company.opponents and self._suspicion.saw_swap(seat, view, now):
                self._plan_accusation(now)

    def _on_own_swap(self, news: said.Swapped, now: int) -> None:
        self._collection.took(news.take, self.view.hand)
        self._attention.busy = True
        if self.view.settings.tide:
            self._reaction.card_laid(news.give, now)
        self._agenda.put(Mind._play_cards, now + self._reaction.about(self.skill.swap_ms))
        if self.has_crabs:
            self._soon(Mind._give_signal, now, self.skill.react_ms)
        elif self._signalling.baits(self.view, self._company):
            self._soon(Mind._give_decoy, now, self.skill.react_ms)

    def _on_fumbling(self, news: said.Fumbling, now: int) -> None:
        if news.seat == self._seat:
            self._agenda.put(Mind._play_cards, now + news.ms + self._reaction.about(RETRY_MS))

    def _on_gestured(self, news: said.Gestured, now: int) -> None:
        seat, view, company = news.seat, self.view, self._company
        if not (self._live or view.pause == "countdown"):
            return
        if seat in company.opponents:
            seen = self._attention.sees_opponent(seat, now, view.claws)
            if seen and self._suspicion.saw_gesture(seat, news.gesture, view, now):
                self._plan_accusation(now)
        elif signal := self._reader.read(seat, news.gesture, now, view.signals):
            self._saw_signal(seat, signal)
            if seat == self._seat:
                self._signalling.went_out(self.has_crabs, now)
            # A person is never missed, nor is the one signal that could still save the game.
            elif (
                seat in company.people
                or last_token_loses(view)
                or self._attention.sees_partner(seat, now)
            ):
                self._signalling.saw_used(signal, now)
                self._plan_call(seat, now, self._attention.busy)

    def _saw_signal(self, seat: Seat, signal: Signal) -> None:
        """One of the team's own, whether or not it is then acted on."""

    def _plan_call(self, seat: Seat, now: int, busy: bool) -> None:
        self._calling.saw_signal(seat, now)
        self._agenda.put_by(Mind._call, now + self._reaction.to_call(busy))

    def _on_rehearsed(self, news: said.Rehearsed, now: int) -> None:
        """A person who tries a signal out sees it come back, so they know that it was read."""
        if news.seat in self._company.people and (
            signal := self._reader.read(news.seat, news.gesture, now, self.view.signals)
        ):
            self._echo = signal
            self._soon(Mind._rehearse, now, GESTURE_MS + RETRY_MS)

    def _on_judged(self, news: said.Judged, now: int) -> None:
        self._suspicion.judged(news.verdict, self.view, now)
        self._signalling.shown_at = None
        self._on_findings(news.verdict.findings, now)
        # The view that follows starts play again, even at a table with no pause for verdicts.
        self._live = self._moving = False
        self._agenda.clear()

    def _on_findings(self, findings: list[Finding], now: int) -> None:
        for finding in findings:
            self._calling.forget(finding.target)
            if finding.right:
                self._count.saw_new_hand(finding.target)
                if finding.target == self._seat:
                    self._collection.progress()

    def _plan_accusation(self, now: int) -> None:
        hunch = self._suspicion.hunch
        assert hunch is not None
        person = TEAM_OF[hunch.seat] in self._company.teams_with_people
        self._agenda.put_by(
            Mind._accuse, now + self._reaction.to_accuse(hunch.pattern is None, person)
        )

    def _plan_decoy(self, now: int) -> None:
        wait_ms = self._signalling.until_decoy(self._company)
        if wait_ms is not None:
            self._agenda.put(Mind._give_decoy, now + SIGNAL_GAP_MS + self._reaction.about(wait_ms))

    # Plans

    def _get_ready(self, now: int) -> list[Command]:
        first, self._huddled = not self._huddled, True
        if first and self._company.own_team and self._company.speaks_first:
            return [Signals(self._signalling.pick(self.view)), Ready()]
        return [Ready()]

    def _rehearse(self, now: int) -> list[Command]:
        return [Gesture(step) for step in self._echo]

    def _choose(self, now: int) -> Swap | None:
        return self._collection.choose(self.view, self._company, now)

    def _play_cards(self, now: int) -> list[Command]:
        if not self._moving:
            return []
        swap = self._choose(now)
        if swap is None:
            return self._pass(now)
        free_at = self._reaction.free_at(swap.take, self.view, self._company)
        self._soon(Mind._play_cards, max(now, free_at), FOLLOW_MS if free_at > now else RETRY_MS)
        return [] if free_at > now else [swap]

    def _pass(self, now: int) -> list[Command]:
        self._attention.busy = False
        down_at = self._reaction.down_at(self.view, self._company)
        if down_at is None or self._seat in self.view.done:
            return []
        if down_at > now:
            self._agenda.put(Mind._play_cards, down_at)
            return []
        return [Done()]

    def _reach(self, now: int) -> list[Command]:
        """The tide is all but in. A bot that is about to take a card holds it back."""
        about_to = self._moving and self._agenda.time_of(Mind._play_cards) is not None
        return [Reach()] if about_to and self._choose(now) else []

    def _give_signal(self, now: int) -> list[Command]:
        if not (self.has_crabs and self._signalling.can_gesture(self.view)):
            return []
        self._soon(Mind._give_signal, now, self._signalling.until_repeat(self.view, self._company))
        return [Gesture(step) for step in self._signalling.next_signal(self.view, now)]

    def _give_decoy(self, now: int) -> list[Command]:
        self._plan_decoy(now)
        if self.has_crabs or not self._signalling.can_gesture(self.view):
            return []
        return [Gesture(step) for step in self._signalling.decoy(self.view, self._company)]

    def _call(self, now: int) -> list[Command]:
        if not self._calling.signalled:
            return []
        self._soon(Mind._call, max(now, self._call_from), RETRY_MS)
        seat = self._calling.whom(self.view, self._company, self._signalling.shown_at, now)
        return [Accuse(seat)] if seat and now >= self._call_from else []

    def _call_back(self, now: int) -> list[Command]:
        call = self.view.call
        return [Accuse(call.caller)] if call and call.caller in self._calling.signalled else []

    def _accuse(self, now: int) -> list[Command]:
        seat = self._suspicion.accuse()
        return [Accuse(seat)] if seat and now >= self._accuse_from else []

    def _name_claim(self, now: int) -> list[Command]:
        return [best_claim(self.view)] if self._claim_is_due() else []


_ON_NEWS: dict[type, Callable[[Mind, Any, int], None]] = {
    View: Mind._on_view,
    said.Swapped: Mind._on_swapped,
    said.CardsDown: Mind._on_cards_moved,
    said.CardsUp: Mind._on_cards_moved,
    said.Turned: Mind._on_turned,
    said.Tide: Mind._on_tide,
    said.NewOcean: Mind._on_new_ocean,
    said.Fumbling: Mind._on_fumbling,
    said.Gestured: Mind._on_gestured,
    said.Rehearsed: Mind._on_rehearsed,
    said.Judged: Mind._on_judged,
}
