"""The library's speed as a ratio to Stockfish's and OpenSpiel's, on one thread, in one run.

python benchmarks/against_peers.py build/release
"""

import argparse
import json
import re
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import pyspiel

import sixgames as sg


def per_second(work: Callable[[], int]) -> float:
    start = time.perf_counter()
    return work() / (time.perf_counter() - start)


def stockfish_perft(program: str) -> float:
    """Leaves a second, with start-up left out of the time."""
    with subprocess.Popen(
        program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as stockfish:

        def ask(command: str, answer: str) -> str:
            print(command, file=stockfish.stdin, flush=True)
            return next(line for line in stockfish.stdout or () if line.startswith(answer))

        ask("isready", "readyok")
        return per_second(lambda: int(ask("go perft 6", "Nodes searched").split()[-1]))


def stockfish_bench(program: str) -> float:
    report = subprocess.run([program, "bench"], capture_output=True, text=True, check=True).stderr
    return float(re.findall(r"Nodes/second\s*: (\d+)", report)[0])


def checkers_rollouts() -> float:
    """Moves a second in OpenSpiel's C++ rollouts, whose mean length is found by playing games."""
    game, games = pyspiel.load_game("checkers"), 1000
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in (0, 1)]
    moves = 0
    for seed in range(games):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        moves += state.move_number()
    evaluator = pyspiel.RandomRolloutEvaluator(games, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 1.0, 1, 100, False, 1, False)

    def roll_out() -> int:
        bot.mcts_search(game.new_initial_state())  # One simulation, of `games` rollouts.
        return moves

    return per_second(roll_out)


def own_rates(build: Path) -> dict[str, float]:
    wanted = "(perft|alphabeta)/(focus|sixteen)|playouts/sixteen"
    command = [
        build / "benchmarks/speed",
        f"--benchmark_filter={wanted}",
        "--benchmark_format=json",
    ]
    runs = json.loads(subprocess.check_output(command))["benchmarks"]
    return {run["name"]: run["items_per_second"] for run in runs}


def one_round(build: Path) -> dict[str, float]:
    stockfish = shutil.which("stockfish") or "/usr/games/stockfish"
    return own_rates(build) | {
        "python/sixteen_soldiers": per_second(lambda: sg.perft(sg.Match("sixteen_soldiers"), 8)),
        "python/focus": per_second(lambda: sg.perft(sg.Match("focus"), 5)),
        "Stockfish perft 6": stockfish_perft(stockfish),
        "Stockfish bench": stockfish_bench(stockfish),
        "OpenSpiel checkers": checkers_rollouts(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder with the benchmarks in it")
    build = parser.parse_args().build
    # The rounds interleave the programs, so that a change in the machine's load affects all of
    # them.
    rounds = [one_round(build) for _ in range(7)]
    best = {name: max(rates[name] for rates in rounds) for name in rounds[0]}
    perft, bench, rollouts = (
        (name, best[name])
        for name in ("Stockfish perft 6", "Stockfish bench", "OpenSpiel checkers")
    )
    for what, rate, (peer, peer_rate) in [
        ("perft 8, Sixteen Soldiers", best["perft/sixteen_soldiers"], perft),
        ("  from Python", best["python/sixteen_soldiers"], perft),
        ("perft 5, Focus", best["perft/focus"], perft),
        ("  from Python", best["python/focus"], perft),
        ("alpha-beta, Sixteen Soldiers", best["alphabeta/sixteen_soldiers"], bench),
        ("  counting only material", best["alphabeta/sixteen_soldiers/material"], bench),
        ("alpha-beta, Focus", best["alphabeta/focus"], bench),
        ("random moves, Sixteen Soldiers", best["playouts/sixteen_soldiers"], rollouts),
    ]:
        print(
            f"{what:32}{rate / 1e6:8.1f} M/s {rate / peer_rate:7.1f}x {peer}, {peer_rate / 1e6:.3g}"
        )


if __name__ == "__main__":
    main()
