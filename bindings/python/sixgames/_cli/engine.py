import argparse

from .. import serve_ugi
from .common import add_algorithm_flag, add_network_flag, add_option_flag, parse_options
from .players import make_engine

_SETTINGS = (
    "level",
    "seed",
    "seconds",
    "nodes",
    "depth",
    "threads",
    "memory",
    "algorithm",
    "tables",
    "network",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game")
    parser.add_argument("--level", type=int, default=5, help="1 to 5 (default: 5)")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--seconds", type=float, help="at most this for a move")
    parser.add_argument("--nodes", type=int, help="for a move, unless the host says")
    parser.add_argument("--depth", type=int, help="for a move, unless the host says")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--memory", type=int, metavar="BYTES")
    parser.add_argument("--tables", metavar="FOLDER", help="endgame tables")
    add_network_flag(parser)
    add_algorithm_flag(parser)
    add_option_flag(parser)


def run(args: argparse.Namespace) -> None:
    engine = make_engine({name: getattr(args, name) for name in _SETTINGS})
    serve_ugi(args.game, engine, **parse_options(args.option, ["player"]))
