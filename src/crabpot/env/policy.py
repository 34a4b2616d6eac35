"""A trained policy in a seat at a real table: its view becomes the observations that it knows."""

from collections.abc import Iterable
from random import Random
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from crabpot.bots.bot import Bot
from crabpot.env.actions import Masks, moves_of
from crabpot.env.episode import STEP_MS
from crabpot.env.observations import Board, Recall, Row
from crabpot.messages import announcements as say
from crabpot.messages.commands import Command
from crabpot.messages.signals import GESTURES
from crabpot.messages.view import View
from crabpot.rules import events
from crabpot.rules.cards import IMITATION_CRAB, Kind
from crabpot.rules.game import Game
from crabpot.rules.moves import Move
from crabpot.rules.seats import Seat


class PolicyBot(Bot):
    """Write `choose`, and set `history` and `key_bits` as they were in training.

    Each thought is a step. As for any `Bot`, the base class calls back and names claims.
    """

    reaction_ms = STEP_MS
    history = 1
    key_bits = 8

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self._board: Board | None = None
        self._recall = Recall(self.history)
        self._events: list[events.Event] = []
        self._gestures: dict[Seat, str] = {}
        self._swapped = False

    def choose(self, observation: Row, mask: NDArray[np.bool_]) -> SupportsIndex:
        """The number of an action that `mask` allows."""
        raise NotImplementedError(f"{type(self).__name__} has no choose()")

    def hear(self, news: say.Announcement, now: int) -> None:
        super().hear(news, now)
        match news:
            case say.Gestured() if news.gesture in GESTURES:
                self._gestures[news.seat] = news.gesture
            case say.Swapped():
                self._events.append(events.Swapped(news.seat, news.give, news.take))
                self._swapped = True
            case say.Turned():
                self._swapped = False
            case say.NewOcean():
                self._events.append(events.Drew(events.OCEAN, tuple(news.ocean)))
            case say.Judged():
                self._gestures.clear()  # they are old by the end of its pause
                findings = tuple(
                    events.Finding(
                        each.accuser, each.target, tuple(each.hand) if each.hand else None
                    )
                    for each in news.verdict.findings
                )
                self._events.append(events.Judged(findings))

    def think(self) -> Iterable[Command] | Move | None:
        game = _as_seen(self.view, self._swapped)
        if self._board is None:
            seats = list(game.hands)
            self._board = Board(seats, [self.seat], self.key_bits)
            # The team's habits are the same for partners, and no rival is told them.
            key = Random(repr(sorted(self.view.habits.items()))).getrandbits(self.key_bits)
            self._board.hand_out(dict.fromkeys(game.tokens, key))
            self._moves = moves_of(self.seat, seats)
            self._masks = Masks({self.seat: self._moves})
        rows = self._board.rows(self._board.state(game, self._events, self._gestures))
        self._events, self._gestures = [], {}
        mask = np.frombuffer(self._masks.of(game), np.int8).astype(bool)
        return self._moves[self.choose(self._recall.after(rows)[0], mask)]


def _as_seen(view: View, swapped: bool) -> Game:
    """Of other hands it has only the card that the claws show, and of the piles only their size."""
    seats = sorted(view.seated)
    hands = {seat: [IMITATION_CRAB] * (seat == view.claws) for seat in seats}
    return Game(
        hands={seat: view.hand if seat == view.seat else hands[seat] for seat in seats},
        ocean=view.ocean,
        draw=[Kind(1)] * view.draw,
        discard=[Kind(1)] * view.discard,
        tokens=view.tokens,
        pot=view.pot,
        side=view.side,
        playing=view.playing,
        asking=view.phase == "ask",
        swapped=swapped,
        done=set(view.done),
        **view.settings.rules,
    )
