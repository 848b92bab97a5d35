import argparse
import contextlib
import sys
import textwrap
import threading
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from .. import Contradiction, InvalidOption, Stop, Stopped, TooLarge
from ..battleship import Fleet, Puzzle
from .by_hand import solve_by_hand
from .common import add_json_flag, print_json
from .seas import print_heat_map, print_sea, printed_warnings, read_puzzle, warn, why_no_layout_fits

_BRIEF_SECONDS = 0.3


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", help="a puzzle in any format, or its puzz.link address; - for standard input"
    )
    parser.add_argument("--number", type=int, help="which puzzle of a file of many, from 1")
    parser.add_argument("--explain", action="store_true", help="give the reasoning, step by step")
    parser.add_argument("--heat-map", action="store_true", help="give each cell's chance of a ship")
    parser.add_argument("--limit", type=int, default=3, help="solutions to show (default: 3)")
    instead = parser.add_mutually_exclusive_group()
    for flag, purpose in {
        "--play": "solve it yourself, by marking ships and water",
        "--shoot": "solve it yourself, by sinking every ship without a miss",
        "--grade": "print only its difficulty and rating",
        "--make-unique": "print it with a few more clues, so that one layout fits",
        "--url": "print its address at puzz.link",
    }.items():
        instead.add_argument(flag, action="store_true", help=purpose)
    add_json_flag(parser)


def _report_conflict(puzzle: Puzzle, as_json: bool) -> None:
    conflict = puzzle.conflict()
    if as_json:
        print_json({"puzzle": str(puzzle), "count": 0, "solutions": [], "conflict": conflict})
    raise Contradiction(why_no_layout_fits(puzzle, conflict))


def _count(puzzle: Puzzle, stop: Stop | None = None) -> int | None:
    with contextlib.suppress(TooLarge):
        return puzzle.count(stop=stop)
    return None


def _as_json(puzzle: Puzzle, args: argparse.Namespace) -> dict[str, Any]:
    solutions, count, sinkable = puzzle.solutions(args.limit), _count(puzzle), puzzle.is_sinkable()
    result: dict[str, Any] = {
        "puzzle": str(puzzle),
        "count": count,
        "unique": count == 1,
        "sinkable": sinkable,
        "solutions": [str(fleet) for fleet in solutions],
        "shots": [puzzle.sinking_shots(fleet) for fleet in solutions] if sinkable else None,
        "sure_shots": puzzle.sure_shots(),
        "best_shot": None if puzzle.is_finished else puzzle.best_shot(),
        "undecided_cells": puzzle.undecided_cells(),
    }
    if args.explain:
        result["steps"] = [asdict(step) for step in puzzle.explain()]
    if args.heat_map:
        result["probabilities"] = puzzle.probabilities().tolist()
    return result


def _say(text: str = "", indent: int = 2) -> None:
    """What follows may take long, so this is shown at once."""
    print(textwrap.fill(text, 100, subsequent_indent=" " * indent, break_on_hyphens=False))
    sys.stdout.flush()


@contextlib.contextmanager
def _briefly() -> Iterator[Stop]:
    """The block is abandoned if it takes more than a moment."""
    stop = Stop()
    timer = threading.Timer(_BRIEF_SECONDS, stop.request)
    timer.start()
    try:
        with contextlib.suppress(Stopped):
            yield stop
    finally:
        timer.cancel()


def _print_count(count: int | None) -> None:
    if count == 1:
        _say("One layout fits.")
    else:
        _say("Too many layouts fit to count." if count is None else f"{count:,} layouts fit.")


def _print_solution(puzzle: Puzzle, fleet: Fleet, name: str, with_shots: bool) -> None:
    _say()
    print_sea(puzzle, fleet)
    _say(f"{name}: {fleet}")
    if with_shots and (shots := puzzle.sinking_shots(fleet)):
        _say(f"Shots: {' '.join(shots)}")


def _print_layouts(puzzle: Puzzle, first: Fleet, limit: int) -> int | None:
    """Returns their count, which comes first if it is quickly found, and otherwise last."""
    quick = None
    with _briefly() as stop:
        quick = (
            _count(puzzle, stop),
            puzzle.is_sinkable(stop=stop),
            puzzle.solutions(limit, stop=stop),
        )
    if quick is not None:
        count, sinkable, solutions = quick
        _print_count(count)
        for number, fleet in enumerate(solutions, 1):
            _print_solution(
                puzzle, fleet, "Solution" if count == 1 else f"Solution {number}", sinkable
            )
        return count

    _say("At least one layout fits.")
    _print_solution(puzzle, first, "Solution 1", with_shots=False)
    others = [fleet for fleet in puzzle.solutions(limit) if fleet != first]
    for number, fleet in enumerate(others[: limit - 1], 2):
        _print_solution(puzzle, fleet, f"Solution {number}", with_shots=False)
    _say()
    _say("Counting and comparing the layouts may take a minute or two. Ctrl-C stops here.")
    count = _count(puzzle)
    _print_count(count)
    if count == 1 and (shots := puzzle.sinking_shots()):
        _say(f"Shots: {' '.join(shots)}")
    return count


def _print_what_is_left_open(puzzle: Puzzle, first: Fleet) -> None:
    undecided = puzzle.undecided_cells()
    _say()
    _say("The layouts differ at each ?, and --make-unique adds clues to leave one.")
    print_sea(puzzle, first, undecided)
    _say()
    if puzzle.is_sinkable():
        _say("Every ship can be sunk without a miss: the answers show which layout it is.")
    else:
        _say("The ships cannot all be sunk without risking a miss.")
        _say(f"Sure shots: {' '.join(puzzle.sure_shots()) or 'none'}")
        _say(f"Best shot: {puzzle.best_shot()}")


def _print_explanation(puzzle: Puzzle) -> None:
    print_sea(puzzle)
    _say()
    steps = puzzle.explain()
    if not steps:
        _say("No unknown cell is certain.")
    for number, step in enumerate(steps, 1):
        _say(f"{number:3}. {step.text}", indent=5)
    _say()


def _print_all(puzzle: Puzzle, first: Fleet, args: argparse.Namespace) -> None:
    if args.explain:
        _print_explanation(puzzle)
    count = _print_layouts(puzzle, first, args.limit)
    if puzzle.is_finished:
        _say("Every ship is sunk.")
    elif count != 1:
        try:
            _print_what_is_left_open(puzzle, first)
        except TooLarge:
            _say("This sea is too large to find which cells are certain.")
    if args.heat_map:
        _say()
        print_heat_map(puzzle)


def _print_one(text: str, fields: dict[str, object], as_json: bool) -> None:
    if as_json:
        print_json(fields)
    else:
        print(text)


def run(args: argparse.Namespace) -> None:
    if args.limit < 1:
        raise InvalidOption(f"--limit must be at least 1, not {args.limit}")
    if (args.play or args.shoot) and (args.json or args.file == "-"):
        raise InvalidOption("to solve a puzzle by hand, name its file, and leave out --json")
    with printed_warnings():
        puzzle = read_puzzle(args.file, args.number)
    if args.url:
        return _print_one(puzzle.to_url(), {"url": puzzle.to_url()}, args.json)
    solutions = puzzle.solutions(2 if args.grade else 1)
    if not solutions:
        _report_conflict(puzzle, args.json)
    if args.play or args.shoot:
        solve_by_hand(puzzle, "shoot" if args.shoot else "mark")
    elif args.grade:
        if len(solutions) > 1:
            warn("several layouts fit, so the grade covers only the cells that are certain")
        grade: dict[str, object] = {"difficulty": puzzle.difficulty, "rating": puzzle.rating}
        _print_one(f"{puzzle.difficulty}, rated {puzzle.rating}", grade, args.json)
    elif args.make_unique:
        unique = str(puzzle.made_unique())
        _print_one(unique, {"puzzle": unique}, args.json)
    elif args.json:
        print_json(_as_json(puzzle, args))
    else:
        _print_all(puzzle, solutions[0], args)
