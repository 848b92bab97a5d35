import argparse
import secrets
from typing import Any

from .. import InvalidOption
from ..battleship import generate
from .common import add_json_flag, add_option_flag, parse_options, print_json

_MOST_PUZZLES = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--clues", default="numbers", help="numbers or tallies (default: numbers)")
    parser.add_argument("--difficulty", default="hard", help="easy, medium or hard (default: hard)")
    parser.add_argument("--seed", type=int, help="of the first puzzle; the others count up from it")
    parser.add_argument("--count", "-n", type=int, default=1, help="how many (default: 1)")
    add_option_flag(parser)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> None:
    if not 1 <= args.count <= _MOST_PUZZLES:
        raise InvalidOption(f"--count must be from 1 to {_MOST_PUZZLES}, not {args.count}")
    options: dict[str, Any] = parse_options(args.option, ("clues", "difficulty", "stop"))
    first = secrets.randbelow(10**6) if args.seed is None else args.seed
    puzzles = (
        (seed, generate(seed, args.clues, args.difficulty, **options))
        for seed in range(first, first + args.count)
    )
    if args.json:
        print_json(
            [
                {"seed": seed, "puzzle": str(puzzle), "solution": str(puzzle.solutions(1)[0])}
                for seed, puzzle in puzzles
            ]
        )
        return
    for seed, puzzle in puzzles:
        if seed != first:
            print()
        # A lone puzzle of a known seed needs no title, and stays the clean text.
        if args.count > 1 or args.seed is None:
            print(f"Puzzle from seed {seed}")
        print(puzzle)
