"""Time finding one layout of large tally puzzles without hints, against OR-Tools CP-SAT.

    python benchmarks/large_seas.py [PUZZLE ...]

The puzzles are the files, and the tallies of seeded random fleets: half on 15 x 15 with 18 ships,
and half on 14 x 14 with 20. Both sides use one thread and are timed by CPU time. Building CP-SAT's
model is not timed, and a run that reaches the cap counts only the time until then, so the ratio is
a lower bound.
"""

from __future__ import annotations

import argparse
import time
from pathlib import Path
from typing import NamedTuple

from ortools.sat.python import cp_model
from puzzles_vs_cpsat import PARAMETERS, build_model

from sixgames.battleship import Fleet, Puzzle, random_fleet

SEAS = {
    15: [6, 6, 6, 5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 2, 2, 2, 1, 1],
    14: [5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1],
}


class Timing(NamedTuple):
    ours: float
    theirs: float
    capped: bool


def tallies(fleet: Fleet, width: int, height: int) -> tuple[list[int], list[int]]:
    rows, columns = [0] * height, [0] * width
    for cell in fleet.cells:
        rows[int(cell[1:]) - 1] += 1
        columns[ord(cell[0]) - ord("a")] += 1
    return rows, columns


def random_puzzle(side: int, seed: int) -> Puzzle:
    fleet = random_fleet(seed, width=side, height=side, ships=SEAS[side])
    rows, columns = tallies(fleet, side, side)
    headings = {"ships": SEAS[side], "rows": rows, "columns": columns}
    lines = [f"{name}: {' '.join(map(str, values))}" for name, values in headings.items()]
    return Puzzle.parse("\n".join(lines + ["." * side] * side))


def time_sixgames(puzzle: Puzzle) -> float:
    start = time.process_time()
    fleets = puzzle.solutions(1)
    elapsed = time.process_time() - start
    if not fleets:
        raise SystemExit(f"sixgames finds no layout of\n{puzzle}")
    puzzle_tallies = [*puzzle.row_tallies, *puzzle.column_tallies]
    rows, columns = tallies(fleets[0], puzzle.width, puzzle.height)
    if any(
        given not in (None, got) for given, got in zip(puzzle_tallies, rows + columns, strict=True)
    ):
        raise SystemExit(f"{fleets[0]} breaks a tally of\n{puzzle}")
    return elapsed


def time_both(puzzle: Puzzle, arguments: argparse.Namespace) -> Timing:
    model = build_model(puzzle, arguments.cell_variables)
    solver = cp_model.CpSolver()
    limits = {"num_workers": 1, "max_time_in_seconds": arguments.cap}
    for name, value in {**limits, **PARAMETERS[arguments.setting]}.items():
        setattr(solver.parameters, name, value)
    start = time.process_time()
    status = solver.solve(model)
    theirs = time.process_time() - start
    if status not in (cp_model.OPTIMAL, cp_model.UNKNOWN):
        raise SystemExit(f"CP-SAT says {solver.status_name(status)} of\n{puzzle}")
    return Timing(time_sixgames(puzzle), theirs, status == cp_model.UNKNOWN)


def print_row(name: str, timings: list[Timing]) -> None:
    ours, theirs, capped = zip(*timings, strict=True)
    print(
        f"{name} ({len(timings)}): sixgames worst {max(ours):.3f} s, total {sum(ours):.3f} s; "
        f"CP-SAT worst {max(theirs):.2f} s, total {sum(theirs):.2f} s, {sum(capped)} capped; "
        f"ratio {sum(theirs) / sum(ours):.0f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="*", type=Path, help="more puzzles")
    parser.add_argument("--each", type=int, default=25, help="random puzzles of each size")
    parser.add_argument("--seed", type=int, default=1, help="the first fleet's seed")
    parser.add_argument("--cap", type=float, default=6, help="seconds for each run of CP-SAT")
    parser.add_argument("--setting", choices=PARAMETERS, default="lean")
    parser.add_argument("--cell-variables", action=argparse.BooleanOptionalAction, default=True)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.each)
    groups = {path.name: [Puzzle.load(path)] for path in arguments.files}
    for side in SEAS:
        groups[f"{side} x {side}"] = [random_puzzle(side, seed) for seed in seeds]
    print(f"CP-SAT runs {arguments.setting}, and is stopped after {arguments.cap:g} s a puzzle.")
    everything = []
    for name, puzzles in groups.items():
        if timings := [time_both(puzzle, arguments) for puzzle in puzzles]:
            print_row(name, timings)
            everything += timings
    print_row("all", everything)


if __name__ == "__main__":
    main()
