import argparse
import itertools
import secrets
import sys
from collections.abc import Iterator

from .. import InvalidOption
from .._progress import progress_bar
from ..battleship import Fleet, Puzzle, booklet, generate
from .common import add_json_flag, add_option_flag, print_json
from .generate import checked_options
from .seas import printed_warnings, write_pages

_GRADES = ("easy", "medium", "hard")
_MAX_REPEATS = 200


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.html", help="the pages to write")
    parser.add_argument("--title", default="Battleship puzzles")
    parser.add_argument(
        "--clues",
        nargs="+",
        default=["magazine"],
        metavar="KIND",
        help="one or more of magazine, tallies and numbers (default: magazine)",
    )
    parser.add_argument("--count", type=int, default=6, help="puzzles in each section (default: 6)")
    parser.add_argument("--seed", type=int, help="the same seed makes the same booklet")
    parser.add_argument(
        "--first-number", type=int, default=1, help="of the first puzzle (default: 1)"
    )
    parser.add_argument(
        "--from",
        dest="sources",
        nargs="+",
        metavar="FILE",
        help="grade the puzzles of these files, and make none",
    )
    add_option_flag(parser)
    add_json_flag(parser)


def _with_new_answers(puzzles: Iterator[Puzzle], answers: set[Fleet]) -> Iterator[Puzzle]:
    repeats = 0
    for puzzle in puzzles:
        [answer] = puzzle.solutions(1)
        repeats = repeats + 1 if answer in answers else 0
        if repeats == _MAX_REPEATS:
            raise InvalidOption("this sea has too few layouts for so many different puzzles")
        if repeats == 0:
            answers.add(answer)
            yield puzzle


def _generated_sections(args: argparse.Namespace) -> dict[str, list[Puzzle]]:
    options = checked_options(args)
    seeds = itertools.count(secrets.randbelow(10**9) if args.seed is None else args.seed)
    kinds = list(dict.fromkeys(args.clues))
    answers: set[Fleet] = set()
    sections: dict[str, list[Puzzle]] = {}
    with progress_bar("Puzzles") as bar:
        for clues, grade in itertools.product(kinds, _GRADES):
            section = sections[(f"{clues}, {grade}" if len(kinds) > 1 else grade).capitalize()] = []
            puzzles = (generate(seed, clues, grade, **options) for seed in seeds)
            for puzzle in itertools.islice(_with_new_answers(puzzles, answers), args.count):
                section.append(puzzle)
                bar(len(answers), args.count * len(kinds) * len(_GRADES))
    return sections


def _graded_sections(args: argparse.Namespace) -> dict[str, list[Puzzle]]:
    if args.option or args.seed is not None:
        raise InvalidOption("--from makes no puzzles, so it takes no --option and no --seed")
    with printed_warnings():
        puzzles = [(path, puzzle) for path in args.sources for puzzle in Puzzle.load_all(path)]
    sections: dict[str, list[Puzzle]] = {grade.capitalize(): [] for grade in _GRADES}
    seen: set[Fleet] = set()
    with progress_bar("Puzzles") as bar:
        for done, (path, puzzle) in enumerate(puzzles, 1):
            answers = puzzle.solutions(2)
            if not answers:
                raise InvalidOption(f"{path}: no layout fits this puzzle:\n{puzzle}")
            if len(answers) == 1 and answers[0] in seen:
                warning = f"{path}: left out a second puzzle with the answer {answers[0]}"
                print(f"sixgames: warning: {warning}", file=sys.stderr)
            else:
                sections[puzzle.difficulty.capitalize()].append(puzzle)
            seen.add(answers[0])
            bar(done, len(puzzles))
    return sections


def run(args: argparse.Namespace) -> None:
    sections: dict[str, list[Puzzle]] = {}

    def make_html() -> str:
        sections.update(_graded_sections(args) if args.sources else _generated_sections(args))
        for puzzles in sections.values():
            puzzles.sort(key=lambda puzzle: puzzle.rating)
        return booklet(sections, args.title, first_number=args.first_number)

    write_pages(args.file, make_html)
    if args.json:
        texts = {heading: list(map(str, puzzles)) for heading, puzzles in sections.items()}
        print_json({"booklet": args.file, "sections": texts})
    else:
        print(f"Wrote {args.file}. Open it in a browser to print it.")
