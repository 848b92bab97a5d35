import argparse
import inspect
import sys
from dataclasses import asdict
from typing import Any

from .. import Engine, InvalidOption, arena
from .common import add_json_flag, add_option_flag, parse_options, print_json

_SETTINGS = {
    "level": int,
    "seconds": float,
    "nodes": int,
    "depth": int,
    "threads": int,
    "memory": int,
    "algorithm": str,
    "tables": str,
}


def configure(parser: argparse.ArgumentParser) -> None:
    engine = "a level, an algorithm, or settings such as level=5,seconds=0.02"
    parser.add_argument("game")
    parser.add_argument("a", nargs="?", default="4", help=f"{engine} (default: 4)")
    parser.add_argument("b", nargs="?", default="3", help="its opponent (default: 3)")
    parser.add_argument("--games", type=int, default=200, help="an even number (default: 200)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--opening-moves", type=int, help="random moves that start each pair")
    parser.add_argument(
        "--test",
        type=float,
        nargs=2,
        metavar=("ELO0", "ELO1"),
        help="stop once it is clear which difference is nearer the truth",
    )
    parser.add_argument("--log", metavar="FILE", help="keep each game here, and resume from it")
    add_option_flag(parser)
    add_json_flag(parser)


def _engine(text: str) -> Engine:
    settings: dict[str, Any] = {}
    for part in text.replace(",", " ").split():
        key, equals, value = part.partition("=")
        if not equals:
            key, value = "level" if part.isdigit() else "algorithm", part
        if key not in _SETTINGS:
            raise InvalidOption(f"unknown setting {key!r}. Choose from: {', '.join(_SETTINGS)}")
        try:
            settings[key] = _SETTINGS[key](value)
        except ValueError:
            raise InvalidOption(f"{key} must be a number, not {value!r}") from None
    if "tables" in settings:
        from ..sixteen_soldiers import Tables

        settings["tables"] = Tables.open(settings["tables"])
    return Engine(**settings)


def run(args: argparse.Namespace) -> None:
    a, b = _engine(args.a), _engine(args.b)
    options: dict[str, Any] = parse_options(args.option, inspect.signature(arena).parameters)
    try:
        result = arena(
            args.game,
            a,
            b,
            args.games,
            args.seed,
            opening_moves=args.opening_moves,
            test=args.test,
            log=args.log,
            **options,
        )
    except KeyboardInterrupt:
        advice = "The same command goes on from here" if args.log else "--log would keep the games"
        print(f"Stopped. {advice}.", file=sys.stderr)
        raise
    if args.json:
        print_json(asdict(result))
        return
    print(f"{a!r} against {b!r}\n{result}")
    if args.test:
        nearer = None if result.verdict is None else args.test[result.verdict]
        print("The test did not decide." if nearer is None else f"The test accepts {nearer:+g}.")
