"""What the reveal tells, noted down as the game goes."""

from collections import Counter
from collections.abc import Sequence

from crabpot.messages.evening import Moment
from crabpot.messages.signals import Signal
from crabpot.messages.view import Reveal, Score, Steal, TeamStory
from crabpot.rules.cards import has_crabs
from crabpot.rules.ending import richest
from crabpot.rules.events import Judged
from crabpot.rules.game import Game
from crabpot.rules.seats import TEAM_OF, Seat, Team

# A signal that no call or steal follows within this was missed.
ANSWER_MS = 4000


class Story:
    """Times are milliseconds since the deal."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.moments: list[Moment] = []
        self.blunders: Counter[Seat] = Counter()  # wrong accusations of opponents
        self.signals: dict[Team, list[Signal]] = {team: [] for team in game.tokens}
        self._counts: dict[Team, Counter[str]] = {team: Counter() for team in game.tokens}
        self._scores = [Score(0, dict(game.tokens), game.pot)]
        self._best_steal: Steal | None = None
        self._judged_at = 0
        self._set_since: dict[Seat, int] = {}
        self._signalled: dict[Seat, list[Moment]] = {}  # since the seat's last set was shown
        for seat in game.hands:
            self.hand_changed(seat, 0)

    @property
    def callers(self) -> list[Team]:
        """The teams that have made a right call."""
        return [team for team, counts in self._counts.items() if counts["called"]]

    def agreed(self, team: Team, signals: Sequence[Signal]) -> None:
        self.signals[team] += [each for each in signals if each not in self.signals[team]]

    def hand_changed(self, seat: Seat, at: int) -> None:
        if has_crabs(self._game.hands[seat]):
            self._set_since.setdefault(seat, at)
        else:
            self._set_since.pop(seat, None)

    def signalled(self, seat: Seat, signal: Signal, at: int) -> None:
        if seat in self._set_since:
            given = Moment("missed", seat, None, signal, at, at + ANSWER_MS)
            self._signalled.setdefault(seat, []).append(given)
            self._counts[TEAM_OF[seat]]["given"] += 1

    def judged(self, verdict: Judged, said_at: int, at: int) -> None:
        self._judged_at = at
        for finding in verdict.findings:
            accuser, target = finding.accuser, finding.target
            called = TEAM_OF[accuser] == TEAM_OF[target]
            if not finding.right:
                self.blunders[accuser] += not called
                continue
            held_ms = at - self._set_since.pop(target)
            counts = self._counts[TEAM_OF[target]]
            given = self._signalled.pop(target, [])
            answered = [each for each in given if said_at - each.at <= ANSWER_MS]
            counts["answered"] += len(answered)
            signal, since = (answered[-1].signal, answered[-1].at) if answered else (None, at)
            self.moments += [each for each in given if each not in answered]
            self.moments.append(
                Moment("called" if called else "stolen", target, accuser, signal, since, at)
            )
            if called:
                counts["called"] += 1
                continue
            counts["caught"] += 1
            self._counts[TEAM_OF[accuser]]["steals"] += 1
            if not self._best_steal or held_ms < self._best_steal.after_ms:
                self._best_steal = Steal(accuser, target, at, held_ms)
        if verdict.payments:
            self._scores.append(Score(at, dict(self._game.tokens), self._game.pot))

    def pot_put_away(self, at: int) -> None:
        self._judged_at = at
        self._scores.append(Score(at, dict(self._game.tokens), 0))

    def reveal(self, record_id: str) -> Reveal:
        teams = {
            team: TeamStory(
                signals=self.signals[team],
                given=counts["given"],
                missed=counts["given"] - counts["answered"],
                called=counts["called"],
                caught=counts["caught"],
                steals=counts["steals"],
                moment=self._best_moment(team),
            )
            for team, counts in self._counts.items()
        }
        return Reveal(
            record=record_id,
            teams=teams,
            scores=self._scores,
            best_steal=self._best_steal,
            length_ms=self._judged_at,
            tie_break=len(richest(self._game.tokens)) > 1,
        )

    def _best_moment(self, team: Team) -> Moment | None:
        """One with a signal in it: stolen, else missed, else called. The latest of its kind."""
        unanswered = [each for own in self._signalled.values() for each in own]
        return max(
            (each for each in self.moments + unanswered if TEAM_OF[each.seat] == team),
            key=lambda each: (
                bool(each.signal),
                each.kind == "stolen",
                each.kind == "missed",
                each.at,
            ),
            default=None,
        )
