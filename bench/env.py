"""The environment and the bare referee beside PettingZoo's and RLCard's card games.

    pip install ".[rl]" -r bench/env-requirements.txt
    python bench/env.py

Every contender plays whole games of random legal moves on one core, its deals and the choice of
moves included. They take turns, round after round, and the clock is the process's CPU time. The
exit status is 1 if a target is missed.
"""

import argparse
import gc
import os
import platform
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from random import Random
from statistics import median

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import rlcard
from pettingzoo.classic.hanabi import hanabi
from pettingzoo.classic.rlcard_envs import texas_holdem
from rlcard.games.uno.game import UnoGame

import crabpot.env
from crabpot import Accuse, Done, Gesture, Refused, Swap, deal, referee
from crabpot.rules.record import shuffled

# Plays one game from a seed, and returns the steps that count.
PlayOne = Callable[[int], int]

SEATS = ("A1", "A2", "B1", "B2")
SIDES = {1: ("A1", "B1"), 2: ("A2", "B2")}
RIVAL = {"A1": "B2", "A2": "B1", "B1": "A2", "B2": "A1"}
# Random play seldom ends a game, so the runs that need many games cut them short.
SHORT_GAME_STEPS = 25

ENV_TARGET = 3
REFEREE_TARGET = 5
# Of the referee's moves. The rest are `done`. Random calls would refill the pot for ever.
SWAP_SHARE, ACCUSE_SHARE = 0.6, 0.05
MAX_COST_GROWTH = 1.25
MAX_MEMORY_GROWTH_BYTES = 64 * 1024

rng = Random(0)


def any_legal(mask):
    legal = mask.nonzero()[0]
    return int(legal[int(rng.random() * len(legal))])


def aec(env, *, own_sampler=False, card_moves_only=False) -> PlayOne:
    """A step is `last()`, a choice and `step()` by a live agent. Dead agents' steps are unpaid."""

    def play(seed):
        env.reset(seed=seed) if seed == 0 else env.reset()
        steps = 0
        for agent in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
                continue
            mask = observation["action_mask"]
            env.step(env.action_space(agent).sample(mask) if own_sampler else any_legal(mask))
            steps += 1
        if card_moves_only:
            return sum(not isinstance(entry.move, Gesture) for entry in env.record().moves)
        return steps

    return play


def parallel(env, *, table_steps=False) -> PlayOne:
    def play(seed):
        observations, _ = env.reset(seed=seed) if seed == 0 else env.reset()
        steps = 0
        while env.agents:
            actions = {agent: any_legal(observations[agent]["action_mask"]) for agent in env.agents}
            observations = env.step(actions)[0]
            steps += 1 if table_steps else len(actions)
        return steps

    return play


def bare_referee(_seed):
    """A step is one move that the referee accepts."""
    shuffle, random = partial(shuffled, rng=rng), rng.random
    game, steps = deal(SEATS, rng).start(), 0
    while not game.winner:
        seat, luck = SIDES[game.moving_side][random() < 0.5], random()
        if luck < SWAP_SHARE:
            move = Swap(game.hands[seat][int(random() * 4)], game.ocean[int(random() * 4)])
        else:
            move = Accuse(RIVAL[seat]) if luck > 1 - ACCUSE_SHARE else Done()
        steps += not isinstance(referee.play(game, seat, move, steps, shuffle), Refused)
    return steps


def uno_env() -> PlayOne:
    env = rlcard.make("uno", config={"seed": 0})

    def play(_seed):
        (state, _), steps = env.reset(), 0
        while not env.is_over():
            legal = list(state["legal_actions"])
            state, _ = env.step(legal[int(rng.random() * len(legal))])
            steps += 1
        return steps

    return play


def uno_game() -> PlayOne:
    game = UnoGame()

    def play(_seed):
        (state, _), steps = game.init_game(), 0
        while not game.is_over():
            legal = state["legal_actions"]
            state, _ = game.step(legal[int(rng.random() * len(legal))])
            steps += 1
        return steps

    return play


def contenders() -> dict[str, PlayOne]:
    ours, ours_parallel = crabpot.env.env, crabpot.env.parallel_env
    return {
        "texas_holdem": aec(texas_holdem.env()),
        "hanabi": aec(hanabi.env()),
        "crabpot AEC": aec(ours()),
        "crabpot parallel": parallel(ours_parallel()),
        "crabpot AEC, 10 players": aec(ours(10)),
        "crabpot parallel, 10 players": parallel(ours_parallel(10)),
        "crabpot AEC, short games": aec(ours(max_cycles=SHORT_GAME_STEPS)),
        "crabpot AEC, card moves played only": aec(ours(), card_moves_only=True),
        "crabpot parallel, whole-table steps": parallel(ours_parallel(), table_steps=True),
        "texas_holdem, no wrappers": aec(texas_holdem.raw_env()),
        "hanabi, no wrappers": aec(hanabi.raw_env()),
        "texas_holdem, space.sample": aec(texas_holdem.env(), own_sampler=True),
        "hanabi, space.sample": aec(hanabi.env(), own_sampler=True),
        "crabpot AEC, space.sample": aec(ours(), own_sampler=True),
        "UNO": uno_env(),
        "UNO's bare game": uno_game(),
        "crabpot referee": bare_referee,
    }


def steps_a_second(play: PlayOne, seconds: float) -> float:
    """Only a round's first game is seeded, since the peers rebuild themselves for a seed."""
    play(0)
    started, steps = time.process_time(), 0
    while (spent := time.process_time() - started) < seconds:
        steps += play(1)
    return steps / spent


def microseconds_a_step(games: int) -> float:
    play = parallel(crabpot.env.parallel_env(max_cycles=SHORT_GAME_STEPS))
    for number in range(20):
        play(number)
    started = time.process_time()
    steps = sum(play(1) for _ in range(games))
    return 1e6 * (time.process_time() - started) / steps


def bytes_held_after(counts: list[int]) -> list[int]:
    tracemalloc.start()
    play, held, played = parallel(crabpot.env.parallel_env(max_cycles=SHORT_GAME_STEPS)), [], 0
    for count in counts:
        for number in range(played, count):
            play(number)
        played = count
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    return held


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.6, help="for each, in each round")
    parser.add_argument("--games", type=int, default=3000, help="the most, for cost and memory")
    options = parser.parse_args()
    peers = ", ".join(f"{name} {version(name)}" for name in ("pettingzoo", "rlcard", "open_spiel"))
    print(f"Python {platform.python_version()} on {platform.machine()}; {peers}\n")

    players = contenders()
    rounds = [
        {name: steps_a_second(play, options.seconds) for name, play in players.items()}
        for _ in range(options.rounds)
    ]
    print(f"{'steps a second':<38}{'median':>9}{'least':>9}{'most':>9}")
    speed = {}
    for name in players:
        rates = [each[name] for each in rounds]
        speed[name] = median(rates)
        print(f"{name:<38}{speed[name]:9,.0f}{min(rates):9,.0f}{max(rates):9,.0f}")

    counts = [options.games // 100, options.games // 10, options.games]
    costs, held = [microseconds_a_step(count) for count in counts], bytes_held_after(counts)
    print(f"\n{'games':>8}{'us a step':>12}{'kB held':>10}")
    for count, cost, size in zip(counts, costs, held, strict=True):
        print(f"{count:8,}{cost:12.2f}{size / 1000:10.0f}")

    targets = [
        (ours, peer, ENV_TARGET)
        for ours in ("crabpot AEC", "crabpot parallel")
        for peer in ("texas_holdem", "hanabi")
    ]
    verdicts = {}
    for ours, peer, least in [*targets, ("crabpot referee", "UNO", REFEREE_TARGET)]:
        ratio = speed[ours] / speed[peer]
        verdicts[f"{ours} is {ratio:.1f} times {peer} (target {least})"] = ratio >= least
    verdicts["cost is in line with games"] = costs[-1] <= MAX_COST_GROWTH * costs[0]
    verdicts["memory is flat"] = held[-1] - held[0] <= MAX_MEMORY_GROWTH_BYTES
    print()
    for claim, met in verdicts.items():
        print(f"{'met   ' if met else 'MISSED'} {claim}")
    return 0 if all(verdicts.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
