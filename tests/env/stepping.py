"""An environment at a position, stepped with moves instead of numbers."""

from crabpot import Record
from crabpot.env import parallel_env

HANDS = {"A1": "1 1 1 2", "A2": "3 4 5 6", "B1": "7 7 8 9", "B2": "2 3 4 5"}


def cards(text):
    return [int(kind) for kind in text.split()]


class Stepping:
    """Keywords are hands, keys of a record, or in `options` the environment's."""

    def __init__(self, seed=0, options=(), ocean="1 6 8 10", **keys):
        hands = HANDS | {seat: keys.pop(seat) for seat in list(keys) if seat[0].isupper()}
        position = Record(hands={s: cards(h) for s, h in hands.items()}, ocean=cards(ocean), **keys)
        self.env = parallel_env(len(hands), **dict(options))
        self.observations, self.infos = self.env.reset(seed, {"position": position})

    def step(self, **moves):
        actions = {agent: self.env.moves[agent].index(move) for agent, move in moves.items()}
        step = self.env.step(actions)
        self.observations, self.rewards, self.terminations, self.truncations, self.infos = step
        return self

    def sees(self, agent, field):
        return self.observations[agent]["observation"][self.env.layout[field]].tolist()

    def may(self, agent):
        mask = self.observations[agent]["action_mask"]
        return [move for move, legal in zip(self.env.moves[agent], mask, strict=True) if legal]

    @property
    def refused(self):
        return {agent: info["refused"] for agent, info in self.infos.items() if "refused" in info}


def random_actions(env, observations, rng):
    legal = {agent: observations[agent]["action_mask"].nonzero()[0] for agent in env.agents}
    return {agent: rng.choice(actions) for agent, actions in legal.items()}
