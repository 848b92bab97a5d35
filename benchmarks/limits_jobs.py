"""The jobs that limits.py measures. What a function does before it returns a job is not timed."""

import copy
import math
import pickle
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import sixgames as sg
from sixgames.battleship import Puzzle, generate, random_fleet
from sixgames.rl import Batch, GuidedSearch, self_play
from sixgames.sixteen_soldiers import Tables

Job = Callable[[], object]

# For each game, options that make its search take a measurable time.
OPTIONS: dict[str, dict[str, Any]] = {name: {} for name in sg.names()} | {
    "tac_tickle": {"height": 5},
    "wythoff": {"piles": (3000, 4000)},
}
SPARSE = Path(__file__).with_name("sparse_puzzle.txt")
TALLIES = (
    """ships: 5 4 4 3 3 3 2 2 2 2 1 1 1 1 1
rows: 1 3 4 1 5 1 0 5 4 3 3 0 3 1 1
columns: 3 2 1 2 0 1 4 5 3 2 5 0 2 1 4
"""
    + ("." * 15 + "\n") * 15
)
QUICK = sg.Engine(level=1)


def match_of(game: str) -> sg.Match:
    return sg.Match(game, seed=1, **OPTIONS[game])


def choosing(game: str, algorithm: str, **settings: Any) -> Job:
    return partial(sg.Engine(seed=1, algorithm=algorithm, **settings).choose, match_of(game))


def solving(game: str, **settings: Any) -> Job:
    return partial(sg.solve, match_of(game), **settings)


def puzzle_query(question: str, side: int, *arguments: Any) -> Job:
    return partial(getattr(Puzzle.empty(width=side, height=side), question), *arguments)


def long_focus_match(moves: int) -> sg.Match:
    """A match of Focus in which no stack grows tall enough to lose a piece."""
    match, rng = sg.Match("focus", quiet_limit=0, repetitions=20), random.Random(1)
    for _ in range(moves):
        choices = match.legal_moves()
        while match.play(rng.choice(choices)).taken or match.is_over:
            match.undo()
    return match


def stepped(game: str, size: int, steps: int = 1) -> Batch:
    batch = Batch(game, size, auto_reset=True)
    for _ in range(steps):
        batch.step(batch.legal_mask.argmax(axis=1))
    return batch


def uniform_network(observations: Any) -> Any:
    return np.ones((len(observations), FOCUS_ACTIONS)), np.zeros(len(observations))


def arena_of(games: int, **settings: Any) -> Job:
    return partial(sg.arena, "wythoff", QUICK, QUICK, games, progress=False, **settings)


def resuming(games: int) -> Job:
    arena_of(2, log="log.txt")()
    with open("log.txt", "r+") as log:
        pair = dict(line.split("\t", 1) for line in log.readlines()[2:])
        log.writelines(f"{game}\t{pair[str(game % 2)]}" for game in range(2, games))
    return arena_of(games, log="log.txt")


def undoing(moves: int) -> Job:
    match = long_focus_match(moves)
    history = match.history
    return lambda: ([match.undo() for _ in history], [match.play(move) for move in history])  # type: ignore[func-returns-value]


def loading(match: sg.Match) -> Job:
    match.save("match.txt")
    return partial(sg.Match.load, "match.txt")


def shuffling_match(moves: int) -> sg.Match:
    match = sg.Match("tac_tickle", quiet_limit=0, repetitions=0)
    for move in ["a1-a2", "a4-a3", "a2-a1", "a3-a4"] * (moves // 4):
        match.play(move)
    return match


class Shuffler:
    """Moves one Tac-Tickle piece back and forth. It also plays on its view, and keeps the view."""

    def choose(self, view: sg.Match) -> str:
        moves = ("a1-a2", "a2-a1") if view.to_move == 0 else ("a4-a3", "a3-a4")
        move = next(move for move in moves if view.is_legal(move))
        view.play(move)
        self.last_view = view
        return move


def long_arena(moves: int) -> Job:
    rules: dict[str, Any] = {"quiet_limit": moves, "repetitions": 10**9, "opening_moves": 0}
    return partial(sg.arena, "tac_tickle", Shuffler(), Shuffler(), 2, progress=False, **rules)


def long_episode(moves: int) -> Job:
    env = sg.rl.gymnasium_env("tac_tickle", Shuffler(), quiet_limit=moves, repetitions=0)

    def play() -> None:
        env.reset()
        for move in ["a1-a2", "a2-a1"] * (moves // 4):
            env.step(env.match.action_of(move))

    return play


def long_review(moves: int, **settings: Any) -> Job:
    return partial(sg.review, shuffling_match(moves), sg.Engine(seed=1, **settings))


def loading_text(text: str) -> sg.Match:
    Path("match.txt").write_text(text)
    return sg.Match.load("match.txt")


def crowded_sea() -> sg.Match:
    return sg.Match("battleship", seed=1, width=16, height=16, ships=[1] * 64)


FOCUS_ACTIONS = Batch("focus", 1).shapes.actions
HUGE = random.Random(1).getrandbits(10**7)
MILLION_MOVES = sg.Match("wythoff", piles=(333_333, 333_333))
ENDLESS_MOVES = sg.Match("wythoff", piles=(10**18, 10**18))
ALGORITHMS = ("auto", "alphabeta", "minimax", "mcts")
SOLVABLE = [game for game in OPTIONS if game != "battleship"]

# Each job comes with the seconds after which it is interrupted.
LONG: dict[str, tuple[Callable[[], Job], float]] = {
    **{f"perft {g}": (lambda g=g: partial(sg.perft, match_of(g), 30), 0.3) for g in OPTIONS},
    **{f"{a} {g}": (partial(choosing, g, a, seconds=60), 0.5) for g in OPTIONS for a in ALGORITHMS},
    "alphabeta, 4 threads": (partial(choosing, "focus", "auto", seconds=60, threads=4), 1),
    "alphabeta, 2 GiB": (partial(choosing, "focus", "auto", seconds=60, memory=2**31), 3),
    "mcts, a large tree": (partial(choosing, "focus", "mcts", seconds=60), 15),
    **{f"solve {g}": (partial(solving, g, seconds=60), 1) for g in SOLVABLE},
    "solve, a full table": (partial(solving, "focus", seconds=600), 12),
    "most_crosses": (lambda: partial(sg.paratrooper.most_crosses, seconds=60), 5),
    "review": (lambda: partial(sg.review, long_focus_match(100)), 0.5),
    **{
        f"{question} 11x11": (partial(puzzle_query, question, 11), 2)
        for question in ("count", "probabilities")
    },
    **{
        f"{question}, sparse 15x15": (lambda q=question: getattr(Puzzle.load(SPARSE), q), 1)
        for question in ("solutions", "sure_shots", "is_sinkable", "explain", "best_shot")
    },
    "solutions, a million": (partial(puzzle_query, "solutions", 10, 10**6), 4),
    "samples, a million": (partial(puzzle_query, "samples", 10, 10**6), 6),
    "generate 16x16": (lambda: partial(generate, 1, width=16, height=16), 1),
    "tables": (lambda: partial(Tables.build, "tables", 6, progress=False), 8),
    "arena": (lambda: partial(sg.arena, "focus", sg.Engine(), sg.Engine(), progress=False), 1),
    "arena, ten million games": (partial(arena_of, 10**7), 1),
    "arena, a log of 100,000": (partial(resuming, 10**5), 2),
    "new batch": (lambda: partial(Batch, "battleship", 10**6), 1),
    "batch reset": (lambda: Batch("battleship", 10**5).reset, 1),
    "batch step, a million": (
        lambda: partial(Batch("wythoff", 10**6, 0, True).step, [0] * 10**6),
        1,
    ),
    "batch observations": (lambda: partial(getattr, Batch("focus", 10**6), "observations"), 1),
    "batch legal_mask": (lambda: partial(getattr, Batch("focus", 10**6), "legal_mask"), 1),
    "batch copy": (lambda: partial(copy.copy, Batch("focus", 10**6)), 2),
    "batch unpickle": (
        lambda: partial(pickle.loads, pickle.dumps(stepped("battleship", 20_000, 9))),
        1,
    ),
    "guided search": (
        lambda: partial(GuidedSearch(uniform_network, 10**6).choose, match_of("focus")),
        1,
    ),
    "self_play": (lambda: partial(self_play, Batch("focus"), uniform_network), 1),
    "is_cold, 10^7 bits": (lambda: partial(sg.wythoff.is_cold, HUGE, 3 * HUGE), 2),
    "best_move, 10^7 bits": (lambda: partial(sg.wythoff.best_move, HUGE, 3 * HUGE), 2),
    "grundy": (lambda: partial(sg.wythoff.grundy, 5000, 5000), 0.3),
    "legal_moves, a million": (lambda: MILLION_MOVES.legal_moves, 1),
    "analyze a million moves": (lambda: partial(sg.Engine().analyze, MILLION_MOVES, True), 2),
    "load a million moves": (lambda: loading(shuffling_match(10**6)), 2),
}

BUDGETED: dict[str, Callable[..., Job]] = {
    **{f"{a} {g}": partial(choosing, g, a) for g in OPTIONS for a in ALGORITHMS},
    **{f"solve {g}": partial(solving, g) for g in SOLVABLE},
    **{
        f"{a} after a million moves": lambda a=a, **settings: partial(
            sg.Engine(algorithm=a, **settings).choose, shuffling_match(10**6)
        )
        for a in ALGORITHMS
    },
    **{
        f"{a}, 64 ships on 16x16": lambda a=a, **settings: partial(
            sg.Engine(algorithm=a, seed=1, **settings).choose, crowded_sea()
        )
        for a in ALGORITHMS
    },
    "solve a million moves": lambda **settings: partial(
        sg.solve, MILLION_MOVES, all_moves=True, **settings
    ),
    "analyze a million moves": lambda **settings: partial(
        sg.Engine(**settings).analyze, MILLION_MOVES, True
    ),
}

IMPOSSIBLE: dict[str, Job] = {
    "a fleet that cannot fit": partial(sg.Match, "battleship", width=6, height=6),
    "26 boats on 10x10": partial(random_fleet, ships=[1] * 26),
    "a crowded 10x10": partial(sg.Match, "battleship", ships=[5, 4, 3, 2, 1] * 3),
    "a crowded 12x12": partial(Puzzle.empty, width=12, height=12, ships=[5, 4, 3] * 5 + [2] * 3),
    "a crowded 16x16": partial(generate, width=16, height=16, ships=[3] * 36),
    "a sea of 10^9": partial(sg.Match, "battleship", width=10**9),
    **{f"count {n}x{n}": lambda n=n: puzzle_query("count", n)() for n in (12, 13, 16)},
    "count 12x16": lambda: Puzzle.empty(width=12, height=16).count(),
    "count 13x13, five ships": lambda: Puzzle.empty(
        width=13, height=13, ships=[5, 4, 3, 3, 2]
    ).count(),
    "count 15x15, tallies alone": lambda: Puzzle.parse(TALLIES).count(),
    "list all layouts": lambda: Puzzle.empty().solutions(None),
    "10^9 samples": lambda: Puzzle.empty().samples(10**9),
    "a grid of 100 MB": lambda: Puzzle.parse(("." * 9999 + "\n") * 10**4),
    "an endless puzzle": partial(Puzzle.load, "/dev/zero"),
    "an endless record": partial(sg.Match.load, "/dev/zero"),
    "a record of blank lines": lambda: loading_text("\n" * 16_000_000),
    "a position of 100 MB": lambda: sg.Match("focus", "." * 10**8),
    "a move of 100 MB": lambda: sg.Match("focus").play("a" * 10**8),
    "a name of 100 MB": lambda: sg.Match("a" * 10**8),
    "an option of 100 MB": lambda: sg.Match("battleship", mask="." * 10**8),
    "a fleet of 100 MB": lambda: sg.battleship.Fleet("a1 " * 33_000_000),
    "a negative depth": partial(sg.Engine, depth=-1),
    "NaN seconds": partial(sg.Engine, seconds=math.nan),
    "zero threads": partial(sg.Engine, threads=0),
    "a table of 1 TiB": choosing("focus", "auto", memory=2**40, depth=99),
    "list 10^18 moves": ENDLESS_MOVES.legal_moves,
    "perft of 10^18 moves": partial(sg.perft, ENDLESS_MOVES, 2),
    "search 10^18 moves": partial(sg.Engine(algorithm="mcts").choose, ENDLESS_MOVES),
    "solve all 10^18 moves": partial(sg.solve, ENDLESS_MOVES, all_moves=True),
    "grundy of 10^18": partial(sg.wythoff.grundy, 10**18, 10**18),
    "tables of 32 soldiers": partial(Tables.build, "tables", 32),
    "a batch of 10^9": partial(Batch, "focus", 10**9),
    "an arena of 10^9": arena_of(10**9),
}

# Each job comes with a typical size, which is compared with ten times that size.
SIZED: dict[str, tuple[Callable[[int], Job], int]] = {
    "moves undone and played": (undoing, 1000),
    "moves of history": (lambda n: partial(getattr, long_focus_match(n), "history"), 1000),
    "moves copied": (lambda n: long_focus_match(n).copy, 1000),
    "moves pickled": (lambda n: partial(pickle.dumps, long_focus_match(n)), 1000),
    "moves loaded": (lambda n: loading(long_focus_match(n)), 50_000),
    "moves of an arena game": (long_arena, 2000),
    "moves of an episode": (long_episode, 2000),
    "moves reviewed": (lambda n: partial(sg.review, long_focus_match(n), QUICK), 2000),
    "moves reviewed by tables": (long_review, 2000),
    "moves reviewed by tree search": (partial(long_review, algorithm="mcts", nodes=20), 2000),
    "arena games": (arena_of, 1000),
    "arena games resumed": (resuming, 10_000),
    "solutions": (partial(puzzle_query, "solutions", 10), 10_000),
    "samples": (partial(puzzle_query, "samples", 7), 10_000),
    "puzzles generated": (lambda n: lambda: [generate(seed) for seed in range(n)], 20),
    "matches stepped": (lambda n: partial(stepped, "focus", n, 20), 1024),
    "steps of a batch": (lambda n: partial(stepped, "focus", 256, n), 200),
    "matches pickled": (lambda n: partial(pickle.dumps, stepped("focus", n, 20)), 1024),
}
