"""`sixgames play`: choosing a game and its players. The game itself is in `table`."""

import argparse
import contextlib
import sys
from pathlib import Path
from typing import Any

from .. import Engine, Error, InvalidOption, Match, _native, names
from .common import add_option_flag, ask, parse_options
from .table import Table


def configure(parser: argparse.ArgumentParser) -> None:
    sides = ("person", "engine")
    parser.add_argument("game", nargs="?", help="asked for if it is left out")
    parser.add_argument("--level", type=int, default=3, help="the engine's, 1 to 5 (default: 3)")
    parser.add_argument("--seconds", type=float, help="the most that the engine takes for a move")
    parser.add_argument("--player0", choices=sides, default="person", help="(default: person)")
    parser.add_argument("--player1", choices=sides, default="engine", help="(default: engine)")
    parser.add_argument("--seed", type=int, help="makes fleets and the engine's play repeat")
    parser.add_argument("--position", help="start from here")
    parser.add_argument("--load", metavar="FILE", help="go on with a saved game")
    add_option_flag(parser)


def _ask_for_game() -> str | None:
    games = names()
    for number, name in enumerate(games, 1):
        print(f"{number}. {_native.GameEntry(name).title()} ({name})")
    numbered = {str(number): name for number, name in enumerate(games, 1)}
    while (line := ask("Which game? ")) is not None and line.lower() != "quit":
        try:
            return _native.GameEntry(numbered.get(line, line)).name()
        except InvalidOption as error:
            print(error)
    return None


def _ask_for_fleets(
    match: Match, options: dict[str, Any], people: list[int]
) -> tuple[Match, str | None] | None:
    """The match with each person's own fleet, and a line that turned out to be for the game."""
    for player in people:
        ships = " ".join(map(str, match.options["ships"]))
        print(f"Player {player}, hide ships of lengths {ships}: straight, and not touching.")
        print(f"Write their ends, as in {match.options['fleets'][player]}")
        while (line := ask("Your fleet, or Enter for a random one: ")) is not None:
            if line.lower() in ("help", "rules"):
                Table(match, Engine(), people).do_rules("")
                continue
            fleets = match.options["fleets"]
            fleets[player] = None if line.lower() in ("", "random", "r") else line
            try:
                seed = None if match.seed is None else match.seed ^ 1  # Not the example again.
                match = Match(match.name, seed=seed, **{**options, "fleets": fleets})
                break
            except Error as error:
                # A script may go straight to its shots; a person is more likely in mid-fleet.
                if Table.is_command(line) or (match.is_legal(line) and not sys.stdin.isatty()):
                    print("That is no whole fleet, so you get the one above.")
                    return match, line
                print(error)
        else:
            return None
        if len(people) == 2 and sys.stdout.isatty():
            print("\033[2J\033[H", end="")
    return match, None


def run(args: argparse.Namespace) -> None:
    if sys.stdin is not None and sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (it gives `input` its editing keys)

    engine = Engine(args.level, args.seed, seconds=args.seconds)
    people = [side for side, who in enumerate((args.player0, args.player1)) if who == "person"]
    options: dict[str, Any] = parse_options(args.option)
    if args.load:
        if options or args.position:
            raise InvalidOption("a saved game has its own options and position")
        match = Match.load(args.load)
        if args.game and _native.GameEntry(args.game).name() != match.name:
            raise InvalidOption(f"{args.load} holds a game of {match.name}, not {args.game}")
        Table(match, engine, people).run()
        return

    if args.game and "." in args.game and Path(args.game).is_file():
        raise InvalidOption(f"to go on with a saved game, write --load {args.game}")
    name = args.game or _ask_for_game()
    if name is None:
        return
    match, first_line = Match(name, args.position, args.seed, **options), None
    if match.name == "battleship" and not args.position and "fleets" not in options:
        placed = _ask_for_fleets(match, options, people)
        if placed is None:
            return
        match, first_line = placed
    Table(match, engine, people).run(first_line)
