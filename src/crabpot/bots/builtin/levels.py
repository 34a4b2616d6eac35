"""The levels of the table's own bots."""

from dataclasses import replace
from random import Random

from crabpot.bots.base import BaseBot
from crabpot.bots.builtin.expert import Expert
from crabpot.bots.builtin.mind import Mind
from crabpot.bots.builtin.skill import Skill
from crabpot.messages.settings import Level

SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        look_ms=2100,
        swap_ms=1700,
        react_ms=1500,
        fair_chance_ms=4000,
        sees_partner=0.65,
        sees_opponent=0.4,
        sees_swap=0.4,
        sees_card=0.8,
        cards_kept=3,
        card_memory_ms=20_000,
        signals_kept=1,
        retains=0.5,
        patience_oceans=12,
        cunning=False,
        signals=1,
        signal_steps=1,
        decoy_ms=None,
        doubt=1.2,
        reads_habits=False,
        double_wait_ms=0,
    ),
    "normal": Skill(
        look_ms=1800,
        swap_ms=1500,
        react_ms=1150,
        fair_chance_ms=3000,
        sees_partner=0.88,
        sees_opponent=0.65,
        sees_swap=0.6,
        sees_card=0.88,
        cards_kept=6,
        card_memory_ms=40_000,
        signals_kept=2,
        retains=0.8,
        patience_oceans=9,
        cunning=False,
        signals=2,
        signal_steps=1,
        decoy_ms=60_000,
        doubt=0.4,
        reads_habits=True,
        double_wait_ms=8000,
    ),
    "hard": Skill(
        look_ms=1500,
        swap_ms=1200,
        react_ms=850,
        fair_chance_ms=2000,
        sees_partner=0.95,
        sees_opponent=0.9,
        sees_swap=0.65,
        sees_card=1.0,
        cards_kept=9,
        card_memory_ms=60_000,
        signals_kept=3,
        retains=0.7,
        patience_oceans=8,
        cunning=True,
        signals=3,
        signal_steps=2,
        decoy_ms=25_000,
        doubt=0.25,
        reads_habits=True,
        double_wait_ms=10_000,
    ),
}
SKILLS["expert"] = replace(
    SKILLS["hard"],
    look_ms=1050,
    swap_ms=800,
    react_ms=800,
    counting_ms=500,
    quickest_ms=700,
    sees_partner=1.0,
    sees_opponent=0.95,
    signals_kept=4,
    least_belief=0.4,
    double_wait_ms=0,
)


def bot_for(level: Level, rng: Random) -> BaseBot:
    """The table's own bot for one game. Like any bot, it learns its seat from its first view."""
    return (Expert if level == "expert" else Mind)(SKILLS[level], rng)
