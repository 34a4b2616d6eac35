"""What holds after any sequence of moves. Hypothesis prints the steps of a failure."""

from collections import Counter
from copy import deepcopy
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec.structs import replace

from crabpot.messages.settings import Settings
from crabpot.messages.signals import GESTURES
from crabpot.messages.view import View
from crabpot.rules import referee
from crabpot.rules.cards import deck
from crabpot.rules.moves import Accuse, Claim, Done, Refused, Resume, Swap
from crabpot.rules.reading import read_record
from crabpot.rules.record import TimedMove, deal, shuffled, write_record
from crabpot.rules.replay import replay
from crabpot.rules.seats import seats_for
from crabpot.table.huddle import Huddle
from crabpot.table.view import add_game, add_secrets
from tests.bots.scripting import player

anyone = st.integers(0, 9)
a_card = st.integers(0, 3)


class RandomPlay(RuleBasedStateMachine):
    @initialize(
        players=st.integers(4, 10),
        seed=st.integers(0, 999),
        wild=st.booleans(),
        sides=st.booleans(),
        tokens=st.sampled_from([0, 2, 4]),
        pot=st.sampled_from([1, 2, 8]),
        stacked=st.booleans(),
        pile=st.sampled_from([0, 5, 99]),
    )
    def deal(self, players, seed, wild, sides, tokens, pot, stacked, pile):
        self.rng, self.seats, self.at = Random(seed), seats_for(players), 0
        record = self.record = deal(
            self.seats, self.rng, wild=wild, sides=sides, tokens=tokens, pot=pot
        )
        self.deck = deck(len(record.tokens), wild)
        if stacked:
            # Random swaps hardly ever make crabs, and a sorted deck deals them often.
            cards = list(self.deck)
            record.hands = {seat: [cards.pop(0) for _ in range(4)] for seat in self.seats}
            record.ocean, record.draw = cards[:4], cards[4:]
        record.draw, record.discard = record.draw[:pile], record.draw[pile:]
        self.game, self.from_events = record.start(), record.start()
        self.tokens = pot + tokens * len(record.tokens)

    def shuffle(self, cards):
        self.record.shuffles.append(shuffled(cards, self.rng))
        return self.record.shuffles[-1]

    def seat(self, index):
        return self.seats[index % len(self.seats)]

    def play(self, seat, move):
        events = []
        if referee.has_lapsed(self.game, self.at):
            events += referee.settle(self.game, self.shuffle)
        before = deepcopy(self.game)
        self.record.moves.append(TimedMove(self.at, seat, move))
        ruled = referee.play(self.game, seat, move, self.at, self.shuffle)
        if isinstance(ruled, Refused):
            assert self.game == before
        else:
            events += ruled
        for event in events:
            self.from_events.apply(event)

    @rule(ms=st.sampled_from([1, 1000, 1001]))
    def wait(self, ms):
        self.at += ms

    @rule(who=anyone, give=a_card, take=a_card)
    def swap(self, who, give, take):
        hand = self.game.hands[self.seat(who)] or [1] * 4
        self.play(self.seat(who), Swap(hand[give], self.game.ocean[take]))

    @rule(who=anyone, move=st.sampled_from([Done(), Resume(), Swap(13, 1), Swap(1, 13)]))
    def try_anything(self, who, move):
        self.play(self.seat(who), move)

    @rule()
    def the_whole_side_is_done(self):
        for seat in self.game.movers():
            self.play(seat, Done())

    @rule(who=anyone, whom=anyone, lapse=st.booleans())
    def accuse(self, who, whom, lapse):
        self.play(self.seat(who), Accuse(self.seat(whom)))
        self.at += 1001 * lapse

    @rule(who=anyone)
    def call_each_other(self, who):
        team = self.seat(who)[0]
        self.play(f"{team}1", Accuse(f"{team}2"))
        self.play(f"{team}2", Accuse(f"{team}1"))

    @rule(sources=st.lists(st.sampled_from(["pot", "A", "B", "C"]), min_size=1, max_size=3))
    def claim(self, sources):
        self.play(f"{self.game.claim or 'A'}1", Claim(tuple(sources)))

    @invariant()
    def cards_and_tokens_are_conserved(self):
        game = self.game
        piles = [*game.hands.values(), game.ocean, game.draw, game.discard]
        assert Counter(card for pile in piles for card in pile) == Counter(self.deck)
        purses = [game.pot, *game.tokens.values()]
        assert sum(purses) == self.tokens
        assert min(purses) >= 0

    @invariant()
    def hands_and_the_ocean_have_four_cards(self):
        game = self.game
        assert len(game.ocean) == 4
        for seat, hand in game.hands.items():
            assert len(hand) == 4 if seat[0] in game.playing else not hand or game.winner

    @invariant()
    def events_are_all_that_changed_the_game(self):
        assert self.from_events == self.game

    @invariant()
    def the_record_replays_to_the_same_game(self):
        if not self.game.call:
            assert replay(read_record(write_record(self.record))) == self.game

    @rule(who=anyone)
    def hidden_cards_do_not_show(self, who):
        seat, twin = self.seat(who), deepcopy(self.game)
        piles = [twin.draw, twin.discard, *(twin.hands[s] for s in self.seats if s != seat)]
        # The wild card stays put, since everybody sees who wears the claws.
        hidden = shuffled([card for pile in piles for card in pile if card], self.rng)
        for pile in piles:
            pile[:] = [hidden.pop() if card else card for card in pile]
        assert self.view(twin, seat) == self.view(self.game, seat)

    def view(self, game, seat):
        players = [replace(player("A1"), seat=each) for each in self.seats]
        huddle = Huddle(dict.fromkeys(self.seats, GESTURES))
        view = View(settings=Settings(), players=players)
        add_game(view, game)
        add_secrets(view, seat, huddle, game)
        assert view.hand == game.hands[seat]
        return view


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(
    max_examples=120, stateful_step_count=40, derandomize=True, deadline=None, database=None
)
