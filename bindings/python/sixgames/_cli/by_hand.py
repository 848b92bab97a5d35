"""A person solves a puzzle in the terminal."""

import textwrap

from .. import Error, _native
from ..battleship import Puzzle
from .common import ask

_HELP = """\
Mark cells with: ship a1 b2, water a3-d5, water row 3, clear column c (s and w for short).
Your ships show as @, and your water as -. A number is (3) when it is met, and 3! when it is broken.
Also: undo, check, hint, board, quit. Ask for check or hint twice to be told more."""

# What to type in place of a button.
_COMMANDS = {
    "Why?": "hint",
    "Which cell?": "check",
    "Mark it": "mark",
    "Go back to before it": "back",
}


def _show(sitting: _native.PuzzleSitting, with_prompt: bool) -> None:
    screen = sitting.screen()
    print(f"\n{screen['diagram']}\n{screen['status']}")
    if with_prompt:
        print(textwrap.fill(screen["prompt"], 100, break_on_hyphens=False))
        for label in screen["buttons"]:
            if label in _COMMANDS:
                print(f"  {_COMMANDS[label]}: {label}")


def _obey(sitting: _native.PuzzleSitting, line: str) -> None:
    command = line.lower()
    buttons = {_COMMANDS.get(label): label for label in sitting.screen()["buttons"]}
    if command in ("help", "?"):
        print(_HELP)
        return
    if command in ("undo", "u"):
        sitting.undo()
    elif command in ("check", "hint"):
        getattr(sitting, command)()
    elif command in buttons:
        sitting.press(buttons[command])
    elif command != "board":
        sitting.play(line)
    _show(sitting, with_prompt=command in ("check", "hint"))


def solve_by_hand(puzzle: Puzzle, mode: str) -> None:
    sitting = _native.PuzzleSitting(puzzle._native, mode)
    print(textwrap.fill(sitting.screen()["rules"][0].replace("shown", "listed"), 100))
    if mode == "shoot":
        print("Name a cell, such as c4, to shoot at it. Sink every ship without a miss.")
        print(f"The ships: {' '.join(map(str, puzzle.ships))}")
    print(_HELP)
    _show(sitting, with_prompt=False)
    while not sitting.screen()["is_solved"]:
        line = ask("> ")
        if line is None or line.lower() in ("quit", "exit", "q"):
            return
        try:
            if line:
                _obey(sitting, line)
        except Error as error:
            print(f"Sorry, {error}")
