"""The generic tree search against OpenSpiel's C++ one, on Connect Four, on one thread.

Build examples/connect_four with its Python module, and put its build folder on PYTHONPATH.
"""

import argparse
import statistics
import time

import connect_four  # noqa: F401  (it registers the game)
import pyspiel

import sixgames as sg

GAME = pyspiel.load_game("connect_four")


class OpenSpielPlayer:
    """OpenSpiel's MCTS bot.

    It makes one random rollout per simulation, with its solver on, and uses the exploration
    constant of OpenSpiel's own example.
    """

    def __init__(self, simulations: int, seed: int = 0) -> None:
        self.simulations = simulations
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        self.bot = pyspiel.MCTSBot(GAME, evaluator, 2.0, simulations, 1000, True, seed, False)

    def reseeded(self, seed: int) -> "OpenSpielPlayer":
        return OpenSpielPlayer(self.simulations, seed % 2**31)

    def choose(self, view: sg.Match) -> str:
        state = GAME.new_initial_state()
        for move in view.history:
            state.apply_action(int(move) - 1)
        return str(self.bot.step(state) + 1)


def seconds_to_choose(player: OpenSpielPlayer | sg.Engine, seed: int) -> float:
    fresh, match = player.reseeded(seed), sg.Match("connect_four")
    start = time.perf_counter()
    fresh.choose(match)
    return time.perf_counter() - start


def rates(simulations: int) -> tuple[float, float]:
    """Returns each side's median simulations per second. Runs alternate, to even out the load."""
    players = sg.Engine(algorithm="mcts", nodes=simulations), OpenSpielPlayer(simulations)
    turns = [[seconds_to_choose(player, seed) for player in players] for seed in range(21)]
    own, peer = (simulations / statistics.median(times) for times in zip(*turns, strict=True))
    return own, peer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    for simulations in (10_000, 100_000):
        own, peer = rates(simulations)
        print(f"{simulations} simulations: {own:,.0f}/s against {peer:,.0f}/s, {own / peer:.1f}x")
    engine = sg.Engine(algorithm="mcts", nodes=1000)
    result = sg.arena("connect_four", engine, OpenSpielPlayer(1000), games, 2026, opening_moves=2)
    print(f"At 1,000 simulations each: {result}")


if __name__ == "__main__":
    main()
