import argparse
import secrets
from collections.abc import Iterable
from typing import Any

from .. import InvalidOption, _native
from .._progress import progress_bar
from ..battleship import Puzzle, generate
from .common import add_json_flag, add_option_flag, parse_options, print_json
from .seas import write_pages

_MAX_PUZZLES = 10_000
_PUZZLES_ON_A_PAGE = 6


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--clues", default="numbers", help="numbers, tallies or magazine (default: numbers)"
    )
    parser.add_argument("--difficulty", default="hard", help="easy, medium or hard (default: hard)")
    parser.add_argument("--rating", type=float, help="to come within a tenth of; by default any")
    parser.add_argument("--seed", type=int, help="of the first puzzle; the others count up from it")
    parser.add_argument("--count", type=int, help="how many (default: 1, or 6 on a sheet)")
    parser.add_argument(
        "--sheet", metavar="FILE.html", help="write pages to print, with the answers after them"
    )
    add_option_flag(parser)
    add_json_flag(parser)


def checked_options(args: argparse.Namespace) -> dict[str, Any]:
    """The options for `generate`. It checks `--count` too."""
    if not 1 <= args.count <= _MAX_PUZZLES:
        raise InvalidOption(f"--count must be from 1 to {_MAX_PUZZLES}, not {args.count}")
    return parse_options(args.option, ("clues", "difficulty", "rating", "stop"))


def _write_sheet(args: argparse.Namespace, puzzles: Iterable[tuple[int, Puzzle]]) -> None:
    def make_html() -> str:
        natives, captions = [], []
        with progress_bar("Puzzles") as bar:
            for seed, puzzle in puzzles:
                natives.append(puzzle._native)
                captions.append(f"{args.difficulty}, seed {seed}")
                bar(len(natives), args.count)
        return _native.booklet([("", natives, captions)], "Battleship puzzles", 1, None)

    write_pages(args.sheet, make_html)
    if args.json:
        print_json({"sheet": args.sheet, "puzzles": args.count})
    else:
        print(f"Wrote {args.sheet}. Open it in a browser to print it.")


def run(args: argparse.Namespace) -> None:
    if args.count is None:
        args.count = 1 if args.sheet is None else _PUZZLES_ON_A_PAGE
    options = checked_options(args)
    first = secrets.randbelow(10**6) if args.seed is None else args.seed
    puzzles = (
        (seed, generate(seed, args.clues, args.difficulty, rating=args.rating, **options))
        for seed in range(first, first + args.count)
    )
    if args.sheet is not None:
        _write_sheet(args, puzzles)
        return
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
        # A single puzzle with a given seed gets no title, so the output is exactly its text.
        if args.count > 1 or args.seed is None:
            print(f"Puzzle from seed {seed}")
        print(puzzle)
