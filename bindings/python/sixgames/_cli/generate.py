import argparse
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .. import InvalidOption, _checks, _native
from .._progress import progress_bar
from ..battleship import Puzzle, generate
from .common import add_json_flag, add_option_flag, parse_options, print_json

_MAX_PUZZLES = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--clues", default="numbers", help="numbers or tallies (default: numbers)")
    parser.add_argument("--difficulty", default="hard", help="easy, medium or hard (default: hard)")
    parser.add_argument("--seed", type=int, help="of the first puzzle; the others count up from it")
    parser.add_argument("--count", type=int, help="how many (default: 1, or 6 on a sheet)")
    parser.add_argument(
        "--sheet", metavar="FILE.html", help="write pages to print, with the answers after them"
    )
    add_option_flag(parser)
    add_json_flag(parser)


def _write_sheet(args: argparse.Namespace, puzzles: Iterable[tuple[int, Puzzle]]) -> None:
    path = Path(_checks.path(args.sheet))
    if path.suffix.lower() not in (".html", ".htm"):
        raise InvalidOption("a sheet is a web page: name it FILE.html, and print it from a browser")
    captioned = []
    with progress_bar("Puzzles") as bar:
        for seed, puzzle in puzzles:
            captioned.append((f"{args.difficulty}, seed {seed}", puzzle._native))
            bar(len(captioned), args.count)
    _native.write_file(path, _native.puzzle_sheet(captioned).encode())
    if args.json:
        print_json({"sheet": str(path), "puzzles": args.count})
    else:
        print(f"Wrote {path}. Open it in a browser to print it.")


def run(args: argparse.Namespace) -> None:
    if args.count is None:
        args.count = 1 if args.sheet is None else _native.puzzles_on_a_page
    if not 1 <= args.count <= _MAX_PUZZLES:
        raise InvalidOption(f"--count must be from 1 to {_MAX_PUZZLES}, not {args.count}")
    options: dict[str, Any] = parse_options(args.option, ("clues", "difficulty", "stop"))
    first = secrets.randbelow(10**6) if args.seed is None else args.seed
    puzzles = (
        (seed, generate(seed, args.clues, args.difficulty, **options))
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
