"""`sixgames advise`: the engine's shots, for someone who plays on paper."""

import argparse
import contextlib
import re
import sys
from typing import Any

from .. import Contradiction, Error, InvalidOption
from ..battleship import Puzzle
from .common import add_json_flag, add_option_flag, ask, parse_options, print_json
from .seas import print_heat_map, print_sea, printed_warnings

_HELP = """\
Type the answer to the shot: hit, sunk, or miss and its number (miss 2, or just 2).
To shoot elsewhere, name the cell: c4, or c4 miss 2. Also: undo, board, map, quit."""

# Matches a cell's name in any alphabet, optionally followed by the answer to the shot.
_SHOT = re.compile(r"([^\W\d_] ?\d{1,2})\b[\s,:=-]*(.*)")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", help="a game in progress, as a puzzle's text")
    add_option_flag(parser)
    add_json_flag(parser)


class _Adviser:
    def __init__(self, start: Puzzle, as_json: bool) -> None:
        self.puzzles = [start]
        self.as_json = as_json
        self.shot: str | None = None

    def report(self, text: str, **fields: object) -> None:
        if self.as_json:
            print_json(fields)
        elif text:
            print(text)
        sys.stdout.flush()

    def run(self) -> None:
        if not self.as_json:
            print(_HELP)
        self.propose()
        while self.shot is not None and (line := self.read()) is not None:
            if line.lower() in ("quit", "exit", "q"):
                return
            try:
                self.run_line(line)
            except Error as error:
                self.report(f"Sorry, {error}", error=str(error))

    def read(self) -> str | None:
        if not self.as_json:
            return ask(f"Answer at {self.shot}> ")
        line = sys.stdin.readline() if sys.stdin else ""
        return line.strip() if line else None

    def propose(self) -> None:
        puzzle = self.puzzles[-1]
        self.shot = None if puzzle.is_finished else puzzle.best_shot()
        if not self.as_json:
            print()
            print_sea(puzzle)
        text = f"Shoot at {self.shot}." if self.shot else "Every ship is sunk."
        self.report(text, shot=self.shot, finished=self.shot is None, puzzle=str(puzzle))

    def run_line(self, line: str) -> None:
        puzzle, command = self.puzzles[-1], line.lower()
        if command in ("undo", "u"):
            if len(self.puzzles) == 1:
                raise Error("there is no shot to take back")
            self.puzzles.pop()
            self.propose()
        elif command in ("help", "?"):
            self.report(_HELP, help=_HELP)
        elif command == "board":
            self.propose()
        elif command == "map" and self.as_json:
            self.report("", probabilities=puzzle.probabilities().tolist())
        elif command == "map":
            print_heat_map(puzzle)
        elif shot := _SHOT.fullmatch(line):
            self.shoot(*shot.groups())
        elif line and self.shot:
            self.shoot(self.shot, line)

    def shoot(self, cell: str, answer: str) -> None:
        puzzle = self.puzzles[-1]
        if not answer:
            with contextlib.suppress(Contradiction):
                puzzle.after(cell, "miss")  # Raises if the cell cannot be shot at.
            self.shot = cell.lower()
            self.report("", shot=self.shot, finished=False, puzzle=str(puzzle))
            return
        self.puzzles.append(puzzle.after(cell, answer))
        self.propose()


def run(args: argparse.Namespace) -> None:
    options: dict[str, Any] = parse_options(args.option, ("cls",))
    if args.file and options:
        raise InvalidOption("a puzzle's file has its own options")
    with printed_warnings():
        start = Puzzle.load(args.file) if args.file else Puzzle.empty(**options)
    adviser = _Adviser(start, args.json)
    try:
        adviser.run()
    except KeyboardInterrupt:
        if len(adviser.puzzles) > 1:
            text = (
                f"To go on, put this in a FILE and run: sixgames advise FILE\n{adviser.puzzles[-1]}"
            )
            print(f"\n{text}", file=sys.stderr)
        raise
