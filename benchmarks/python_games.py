"""Games in Python, against the Python libraries that students use.

    pip install easyAI open_spiel chess
    python benchmarks/python_games.py

The game is Connect Four. All three libraries call the same functions for its
rules. Each figure is the best of three runs.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

import chess
import easyAI
import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import sixgames as sg

Columns = tuple[tuple[int, ...], ...]
Position = tuple[Columns, int, bool]
"""The discs of each column, the mover, and whether the last move made four in a line."""


def start(width: int) -> Position:
    return ((),) * width, 0, False


def open_columns(position: Position, height: int) -> list[int]:
    columns, _, is_won = position
    return [] if is_won else [i for i, discs in enumerate(columns) if len(discs) < height]


def dropped(position: Position, column: int) -> Position:
    old, mover, _ = position
    columns = (*old[:column], (*old[column], mover), *old[column + 1 :])
    for right, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
        length = 1
        for sign in (1, -1):
            x, y = column + sign * right, len(old[column]) + sign * up
            while 0 <= x < len(columns) and 0 <= y < len(columns[x]) and columns[x][y] == mover:
                length, x, y = length + 1, x + sign * right, y + sign * up
        if length >= 4:
            return columns, 1 - mover, True
    return columns, 1 - mover, False


class ForSixgames(sg.Game):
    name = "four"

    def __init__(self, width: int = 7, height: int = 6) -> None:
        self.width, self.height = width, height

    def start(self) -> Position:
        return start(self.width)

    def to_move(self, state: Position) -> int:
        return state[1]

    def moves(self, state: Position) -> list[str]:
        return ["0123456789"[column] for column in open_columns(state, self.height)]

    def after(self, state: Position, move: str) -> Position:
        return dropped(state, int(move))

    def winner(self, state: Position) -> int | None:
        return 1 - state[1] if state[2] else None


class ForEasyAI(easyAI.TwoPlayerGame):
    """easyAI copies it at each node."""

    def __init__(self, width: int, height: int) -> None:
        self.players, self.current_player = [None, None], 1
        self.height, self.position = height, start(width)

    def possible_moves(self) -> list[int]:
        return open_columns(self.position, self.height)

    def make_move(self, column: int) -> None:
        self.position = dropped(self.position, column)

    def is_over(self) -> bool:
        return not self.possible_moves()

    def scoring(self) -> int:
        return -100 * self.position[2]

    def ttentry(self) -> Position:
        return self.position


class ForEasyAIWithUndo(ForEasyAI):
    """It takes moves back, which spares easyAI the copy."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.past: list[Position] = []

    def make_move(self, column: int) -> None:
        self.past.append(self.position)
        self.position = dropped(self.position, column)

    def unmake_move(self, column: int) -> None:
        self.position = self.past.pop()


class SpielState(pyspiel.State):
    def __init__(self, game: "SpielGame") -> None:
        super().__init__(game)
        self.position, self.height = start(game.width), game.height

    def current_player(self) -> int:
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.position[1]

    def _legal_actions(self, player: int) -> list[int]:
        return open_columns(self.position, self.height)

    def _apply_action(self, action: int) -> None:
        self.position = dropped(self.position, int(action))

    def is_terminal(self) -> bool:
        return not open_columns(self.position, self.height)

    def returns(self) -> list[float]:
        _, mover, is_won = self.position
        return [is_won * (-1.0 if player == mover else 1.0) for player in (0, 1)]


class SpielGame(pyspiel.Game):
    def __init__(self, width: int, height: int) -> None:
        kind = pyspiel.load_game("connect_four").get_type()
        info = pyspiel.GameInfo(width, 0, 2, -1.0, 1.0, 0.0, width * height)
        super().__init__(kind, info, {})
        self.width, self.height = width, height

    def new_initial_state(self) -> SpielState:
        return SpielState(self)


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    runs = []
    for _ in range(3):
        sg.register(ForSixgames)  # So that no run gains from what the last one remembered.
        began = time.perf_counter()
        result = work()
        runs.append((time.perf_counter() - began, result))
    return min(runs, key=lambda run: run[0])


def report(task: str, ours: float, peer: str, theirs: float) -> None:
    print(f"{task:34}{ours:9.3f} s   {peer:26}{theirs:9.3f} s {theirs / ours:7.1f}x", flush=True)


def compare_solvers(width: int, height: int) -> None:
    def by_negamax(game: ForEasyAI) -> int:
        search = easyAI.Negamax(width * height, win_score=100, tt=easyAI.TranspositionTable())
        search(game)
        return int(np.sign(search.alpha))

    def by_its_solver(game: ForEasyAI) -> int:
        table = easyAI.TranspositionTable()
        return int(easyAI.solve_with_depth_first_search(game, 100, tt=table))

    ours, value = timed(lambda: sg.solve(sg.Match("four", width=width, height=height)).value)
    for name, solver, kind in (
        ("solver, with undo", by_its_solver, ForEasyAIWithUndo),
        ("Negamax", by_negamax, ForEasyAI),
        ("Negamax, with undo", by_negamax, ForEasyAIWithUndo),
    ):
        theirs, their_value = timed(lambda s=solver, k=kind: s(k(width, height)))
        assert value == their_value
        report(f"solve {width}x{height}", ours, f"easyAI {name}", theirs)


def compare_tree_searches(width: int, height: int, simulations: int) -> None:
    def by_open_spiel() -> None:
        game, random = SpielGame(width, height), np.random.RandomState(1)
        playouts = mcts.RandomRolloutEvaluator(1, random)
        mcts.MCTSBot(game, 1.2, simulations, playouts, random_state=random).step(
            game.new_initial_state()
        )

    def by_sixgames() -> int:
        engine = sg.Engine(algorithm="mcts", nodes=simulations, seed=1)
        return engine.analyze(sg.Match("four", width=width, height=height)).nodes

    ours, made = timed(by_sixgames)
    assert made == simulations
    task = f"{simulations:,} simulations, {width}x{height}"
    report(task, ours, "OpenSpiel's Python bot", timed(by_open_spiel)[0])


def nodes_below(state: sg.State, depth: int) -> int:
    if depth == 0:
        return 1
    return 1 + sum([nodes_below(state.after(move), depth - 1) for move in state.legal_moves()])


def chess_nodes_below(board: chess.Board, depth: int) -> int:
    if depth == 0:
        return 1
    nodes = 1
    for move in board.legal_moves:
        board.push(move)
        nodes += chess_nodes_below(board, depth - 1)
        board.pop()
    return nodes


def compare_recursions() -> None:
    theirs, their_nodes = timed(lambda: chess_nodes_below(chess.Board(), 4))
    depths = {"focus": 3, "paratrooper": 3, "sixteen_soldiers": 6, "tac_tickle": 7, "wythoff": 4}
    for name, depth in depths.items():
        ours, nodes = timed(lambda n=name, d=depth: nodes_below(sg.Match(n).state, d))
        million = (1e6 * ours / nodes, "python-chess", 1e6 * theirs / their_nodes)
        report(f"a million states, {name}", *million)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, default=5000)
    args = parser.parse_args()
    for width, height in ((4, 4), (4, 5)):
        compare_solvers(width, height)
    for width, height in ((5, 4), (7, 6)):
        compare_tree_searches(width, height, args.simulations)
    compare_recursions()


if __name__ == "__main__":
    main()
