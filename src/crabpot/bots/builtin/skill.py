"""What one level of bot differs in from another. What it is shown is never one of them."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True, slots=True)
class Skill:
    # Pace: means, from which single times vary
    look_ms: int  # to take in the Ocean at the start of a turn
    swap_ms: int  # from one card to the next
    react_ms: int  # from a gesture, or a set in the hand, to doing something about it
    counting_ms: int = 1900  # more, before it accuses on the count alone
    quickest_ms: int = 0  # no single time is shorter
    fair_chance_ms: int  # a person on the bot's side has a card to themselves this long

    # Attention: chances, when the bot's cards are down
    sees_partner: float
    sees_opponent: float
    sees_swap: float
    sees_card: float  # that it notices, in one turn, that the Ocean has something for it

    # Memory
    cards_kept: int  # of other people's, over the whole table
    card_memory_ms: int
    signals_kept: int  # guesses at each other team's
    retains: float  # the share of a guess that outlasts a set which did not bear it out

    # Collecting
    patience_oceans: int  # without a card of its kind, before it gives the kind up
    # It changes to a kind that the Ocean has more of, keeps a second pair, keeps from an opponent
    # the card that they need, and takes a pair from the Ocean rather than add to a dealt card.
    cunning: bool

    # Signalling, in a team of bots
    signals: int
    signal_steps: int
    decoy_ms: int | None  # between decoys

    # Suspicion
    doubt: float  # sightings that an opponent's gesture must make up for to be believed
    least_belief: float = 0.1  # a gesture that has meant crabs less often is not worth a thought
    reads_habits: bool  # notices a gesture that is out of character

    # Calling
    double_wait_ms: int  # for Double Crabs, while the Ocean has the cards that the bot needs
