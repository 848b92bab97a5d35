"""The `sixgames` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import difflib
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import Any

from .. import __version__
from .._errors import Error

_COMMANDS = {
    "play": "play a game against the engine or another person",
    "list": "list the games, their options and the algorithms",
    "solve": "find who wins a position, and how",
    "analyze": "show the best lines of a position, as the search deepens",
    "review": "explain the turning points of a saved game",
    "arena": "measure one engine against another",
    "tournament": "rate several engines, bots and programs against each other",
    "engine": "play for another program, over the Universal Game Interface",
    "train": "learn an evaluation for a game, by self-play",
    "puzzle": "solve a Battleship puzzle, or let you solve it",
    "generate": "make Battleship puzzles",
    "booklet": "make a booklet of Battleship puzzles to print",
    "advise": "propose shots to someone playing Battleship on paper",
    "tables": "build or check endgame tables for Sixteen Soldiers",
}
_FOR_ANY_GAME = (
    "play",
    "list",
    "solve",
    "analyze",
    "review",
    "arena",
    "tournament",
    "engine",
    "train",
)


class _Parser(argparse.ArgumentParser):
    """Rejects abbreviated flags, which a new flag could make ambiguous. Subcommands inherit it."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)


def _imported(module: str) -> str:
    """Imports a module while the flags are parsed, so that it can register its games."""
    name = module
    if module.endswith(".py") and os.path.isfile(module):
        folder, name = os.path.split(os.path.abspath(module.removesuffix(".py")))
        sys.path.insert(0, folder)
    elif "" not in sys.path:
        sys.path.append("")  # A game in Python is usually a file in the current folder.
    if not name or name.startswith("."):
        raise argparse.ArgumentTypeError(f"give the name of a module, not {module!r}")
    try:
        importlib.import_module(name)
    except ImportError as error:
        raise argparse.ArgumentTypeError(f"{error}; is its folder on PYTHONPATH?") from None
    return module


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="sixgames", description="Plays and solves six games.")
    parser.add_argument("--version", action="version", version=f"sixgames {__version__}")
    parser.set_defaults(run=lambda _: parser.print_help())
    commands = parser.add_subparsers(metavar="COMMAND")
    chosen = arguments[0] if arguments else ""
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=summary[0].upper() + summary[1:] + "."
        )
        if name == chosen:
            module = importlib.import_module(f"{__name__}.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
            if name in _FOR_ANY_GAME:
                command.add_argument(
                    "--import",
                    dest="imports",
                    action="append",
                    default=[],
                    type=_imported,
                    metavar="MODULE",
                    help="a module or a .py file that registers a game or an algorithm",
                )
    if chosen not in _COMMANDS and (near := difflib.get_close_matches(chosen, _COMMANDS, 1)):
        parser.error(f"unknown command {chosen!r}. Did you mean {near[0]!r}?")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0 on success, 2 for a bad argument or file, or 130 for Ctrl-C."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # It was closed, as by `>&-`.
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        args = _parse(sys.argv[1:] if arguments is None else arguments)
        args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # A reader such as `head` closed the pipe. Redirect stdout so that Python's final flush does
        # not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (Error, OSError) as error:
        print(f"sixgames: {error}", file=sys.stderr)
        if "unknown game" in str(error):
            print("For a game of your own, --import a file that registers it.", file=sys.stderr)
        return 2
    return 0
