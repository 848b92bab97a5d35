import argparse
import contextlib
import textwrap
from dataclasses import asdict
from typing import Any

from .. import Contradiction, InvalidOption, TooLarge
from ..battleship import Fleet, Puzzle
from .common import add_json_flag, print_json
from .seas import print_heat_map, print_sea, printed_warnings, read_puzzle


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a puzzle as text or CSV; - for standard input")
    parser.add_argument("--explain", action="store_true", help="give the reasoning, step by step")
    parser.add_argument("--heat-map", action="store_true", help="give each cell's chance of a ship")
    parser.add_argument("--limit", type=int, default=3, help="solutions to show (default: 3)")
    add_json_flag(parser)


def _report_conflict(puzzle: Puzzle, as_json: bool) -> None:
    conflict = puzzle.conflict()
    if as_json:
        print_json({"puzzle": str(puzzle), "count": 0, "solutions": [], "conflict": conflict})
    reason = "This cannot be" if len(conflict) == 1 else "These clues conflict"
    raise Contradiction(f"no layout of the ships fits. {reason}: {', '.join(conflict)}")


def _solve(puzzle: Puzzle, solutions: list[Fleet], args: argparse.Namespace) -> dict[str, Any]:
    count = None
    with contextlib.suppress(TooLarge):
        count = puzzle.count()
    sinkable = puzzle.is_sinkable()
    result: dict[str, Any] = {
        "puzzle": str(puzzle),
        "count": count,
        "unique": count == 1,
        "sinkable": sinkable,
        "solutions": [str(fleet) for fleet in solutions],
        "shots": [puzzle.sinking_shots(fleet) for fleet in solutions] if sinkable else None,
        "sure_shots": puzzle.sure_shots(),
        "best_shot": None if puzzle.is_finished else puzzle.best_shot(),
    }
    if args.explain:
        result["steps"] = [asdict(step) for step in puzzle.explain()]
    if args.heat_map and args.json:
        result["probabilities"] = puzzle.probabilities().tolist()
    return result


def _print_wrapped(text: str, indent: int = 2) -> None:
    print(textwrap.fill(text, 100, subsequent_indent=" " * indent, break_on_hyphens=False))


def _print_result(puzzle: Puzzle, solutions: list[Fleet], result: dict[str, Any]) -> None:
    count = result["count"]
    if count == 1:
        print("One layout fits.")
    else:
        print("Too many layouts fit to count." if count is None else f"{count:,} layouts fit.")
    for index, fleet in enumerate(solutions):
        print()
        print_sea(puzzle, fleet)
        _print_wrapped(f"Solution: {fleet}" if count == 1 else f"Solution {index + 1}: {fleet}")
        if result["sinkable"] and result["shots"][index]:
            _print_wrapped(f"Shots: {' '.join(result['shots'][index])}")
    if puzzle.is_finished:
        print("Every ship is sunk.")
    elif not result["sinkable"]:
        print("\nThe ships cannot all be sunk without risking a miss.")
        _print_wrapped(f"Sure shots: {' '.join(result['sure_shots']) or 'none'}")
        print(f"Best shot: {result['best_shot']}")
    elif count != 1:
        print("\nEvery ship can be sunk without a miss: the answers show which layout it is.")
    if "steps" in result:
        print("" if result["steps"] else "\nNo unknown cell is certain.")
        for number, step in enumerate(result["steps"], 1):
            _print_wrapped(f"{number:3}. {step['text']}", indent=5)


def run(args: argparse.Namespace) -> None:
    if args.limit < 1:
        raise InvalidOption(f"--limit must be at least 1, not {args.limit}")
    with printed_warnings():
        puzzle = read_puzzle(args.file)
    solutions = puzzle.solutions(args.limit)
    if not solutions:
        _report_conflict(puzzle, args.json)
    result = _solve(puzzle, solutions, args)
    if args.json:
        print_json(result)
        return
    _print_result(puzzle, solutions, result)
    if args.heat_map:
        print()
        print_heat_map(puzzle)
