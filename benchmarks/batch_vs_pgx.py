"""Steps a second of sixgames' Batch, beside Pgx's connect_four, on one core.

The games differ, so this compares the libraries on similar work, not on one game. Each side replays
random legal actions that were chosen beforehand, resets finished matches within the step, and makes
observations and masks at every step. The sides take turns, and the median round counts.

    pip install pgx && python benchmarks/batch_vs_pgx.py
"""

import argparse
import copy
import os
import statistics
import time
from collections.abc import Callable

import jax
import numpy as np
import pgx
from pgx.experimental import auto_reset

import sixgames as sg

TARGETS = {"tac_tickle": 5, "sixteen_soldiers": 3, "battleship": 1.5, "focus": 1.5}
WARM_UP_STEPS = 100  # So that the matches are no longer all in their openings.

Round = Callable[[], float]


def random_actions(mask: np.ndarray, random: np.random.Generator) -> np.ndarray:
    rows, actions = np.nonzero(mask)
    counts = np.bincount(rows, minlength=len(mask))
    return actions[counts.cumsum() - counts + random.integers(counts)].astype(np.int32)


def sixgames_round(name: str, size: int, steps: int) -> Round:
    random, batch = np.random.default_rng(0), sg.rl.Batch(name, size, auto_reset=True)
    for _ in range(WARM_UP_STEPS):
        batch.step(random_actions(batch.legal_mask, random))
    start, recorded_actions = copy.copy(batch), []
    for _ in range(steps):
        recorded_actions.append(random_actions(batch.legal_mask, random))
        batch.step(recorded_actions[-1])

    def seconds() -> float:
        batch = copy.copy(start)
        began = time.process_time()
        for actions in recorded_actions:
            batch.step(actions)
            _ = batch.observations, batch.legal_mask, batch.rewards, batch.terminated
        return time.process_time() - began

    return seconds


def pgx_round(size: int, steps: int, resets: bool) -> Round:
    random, env = np.random.default_rng(0), pgx.make("connect_four")
    keys = jax.random.split(jax.random.PRNGKey(0), size)
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init) if resets else env.step))
    start = state = jax.jit(jax.vmap(env.init))(keys)
    recorded_actions = []
    for _ in range(steps):
        recorded_actions.append(
            jax.device_put(random_actions(np.asarray(state.legal_action_mask), random))
        )
        state = step(state, recorded_actions[-1], keys)

    def seconds() -> float:
        state, began = start, time.process_time()
        for actions in recorded_actions:
            state = step(state, actions, keys)
        jax.block_until_ready(state)
        return time.process_time() - began

    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=sg.names())
    parser.add_argument("--size", type=int, default=1024)
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # Before JAX counts the cores.
    jax.config.update("jax_platforms", "cpu")

    peers = {
        "Pgx connect_four": pgx_round(args.size, args.steps, resets=True),
        "Pgx, never reset": pgx_round(args.size, args.steps, resets=False),
    }
    rounds = {**peers, **{game: sixgames_round(game, args.size, args.steps) for game in args.games}}
    times = [{name: seconds() for name, seconds in rounds.items()} for _ in range(args.rounds)]
    rates = {
        name: args.size * args.steps / statistics.median(row[name] for row in times)
        for name in rounds
    }
    print(f"Batches of {args.size}; ratios are to the faster way of running Pgx.")
    for name, rate in rates.items():
        target = f"  (target {TARGETS[name]}x)" if name in TARGETS else ""
        ratio = rate / max(rates[peer] for peer in peers)
        print(f"{name:18} {rate / 1e6:6.2f} M steps/s {ratio:6.1f}x{target}")


if __name__ == "__main__":
    main()
