import argparse
from dataclasses import asdict, replace

from .. import ArenaResult, arena
from .common import print_json
from .matches import add_shared_flags, games_as_json, play_and_report
from .players import parse_player


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game")
    parser.add_argument("a", nargs="?", default="4", help="a player (default: 4)")
    parser.add_argument("b", nargs="?", default="3", help="its opponent (default: 3)")
    parser.add_argument("--games", type=int, default=200, help="an even number (default: 200)")
    parser.add_argument(
        "--test",
        type=float,
        nargs=2,
        metavar=("ELO0", "ELO1"),
        help="stop once it is clear which difference is nearer the truth",
    )
    add_shared_flags(parser)


def run(args: argparse.Namespace) -> None:
    (_, a), (_, b) = parse_player(args.a), parse_player(args.b)

    def as_json(result: ArenaResult) -> None:
        print_json({**asdict(replace(result, games=[])), "games": games_as_json(result)})

    def as_text(result: ArenaResult) -> None:
        print(f"{a!r} against {b!r}\n{result}")
        if args.test:
            nearer = None if result.verdict is None else args.test[result.verdict]
            print(
                "The test did not decide." if nearer is None else f"The test accepts {nearer:+g}."
            )

    play_and_report(args, arena, {"a": a, "b": b, "test": args.test}, as_json, as_text)
