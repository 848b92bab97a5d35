"""Whether the chances of an analysis come true, in games of self-play.

    python benchmarks/calibration.py [CASE...]         # the library's chances against the results
    python benchmarks/calibration.py --fit [CASE...]   # fits the models that the experts hold

Positions are put in five groups by the expected score that the engine gave. The error is the mean
gap, over the groups, between a predicted chance and its frequency.
"""

import argparse
import random
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

import sixgames as sg

ALPHA_BETA = {"algorithm": "alphabeta", "nodes": 20_000}
TREE_SEARCH = {"algorithm": "mcts", "nodes": 2000}
GAMES = {
    "focus": ("focus", {}),
    "focus_4": ("focus", {"captures_to_win": 4}),
    "paratrooper": ("paratrooper", {}),
    "paratrooper_7x7": ("paratrooper", {"width": 7, "height": 7}),
    "soldiers": ("sixteen_soldiers", {}),
    "soldiers_compulsory": ("sixteen_soldiers", {"capture": "compulsory"}),
}
CASES = {
    **{name: (*game, ALPHA_BETA) for name, game in GAMES.items()},
    "tac_tickle": ("tac_tickle", {}, {"algorithm": "alphabeta", "nodes": 300}),
    **{f"{name}_mcts": (*game, TREE_SEARCH) for name, game in GAMES.items()},
    "tac_tickle_mcts": ("tac_tickle", {}, TREE_SEARCH),
    "battleship": ("battleship", {}, {"nodes": 600}),
}
FITTING_SEED = 1
CHECKING_SEED = 2026


def one_game(name: str, options: dict[str, Any], settings: dict[str, Any], seed: int) -> list[Any]:
    """For each estimate, its three chances, and then which of the three came true."""
    draw = random.Random(seed)
    match, engine = sg.Match(name, seed=seed, **options), sg.Engine(seed=seed, **settings)
    opening = {"battleship": 0, "paratrooper": 2, "tac_tickle": 2}.get(name, 4)
    for _ in range(draw.randint(opening, 5 * opening)):
        if not match.is_over:
            match.play(draw.choice(match.legal_moves()))
    estimates = []
    while not match.is_over:
        analysis = engine.analyze(match)
        if analysis.lines[0].proved is None:
            estimates.append((match.to_move, analysis.chances))
        match.play(analysis.best_move)
    winner = match.winner
    return [
        (*chances, winner == mover, winner is None, winner == 1 - mover)
        for mover, chances in estimates
    ]


def check(case: str, games: int) -> str:
    seeds = range(CHECKING_SEED, CHECKING_SEED + games)
    rows = np.array([row for seed in seeds for row in one_game(*CASES[case], seed)])
    groups = np.minimum((rows[:, 0] + rows[:, 1] / 2) * 5, 4).astype(int)
    lines, error = [], 0.0
    for group in np.unique(groups):
        means = rows[groups == group].mean(axis=0)
        error += np.mean(groups == group) * np.abs(means[:3] - means[3:]).mean()
        predicted, found = (" ".join(f"{p:4.0%}" for p in part) for part in (means[:3], means[3:]))
        lines.append(f"  {np.sum(groups == group):7} positions: said {predicted}, came {found}")
    return "\n".join([f"{case}: error {error:.1%} (win, draw, loss)", *lines])


def fit(case: str, games: int) -> str:
    name, options, settings = CASES[case]
    if name == "battleship":
        return f"{case}: its expert has a formula of its own"
    engine = sg.Engine(**settings)
    return f"{case}: {sg.calibrate(name, engine, games, FITTING_SEED, **options)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args()
    with ThreadPoolExecutor(2) as pool:
        work = fit if args.fit else check
        for text in pool.map(lambda case: work(case, args.games), args.cases or CASES):
            print(text, flush=True)


if __name__ == "__main__":
    main()
