import argparse
from dataclasses import asdict

from .. import Analysis, InvalidOption, Match
from .common import (
    add_algorithm_flag,
    add_json_flag,
    add_network_flag,
    add_option_flag,
    parse_options,
    print_json,
)
from .players import make_engine

_ENGINE_FLAGS = ("seconds", "depth", "nodes", "threads", "algorithm", "network", "tables", "seed")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", help="see `sixgames list`")
    parser.add_argument("--position", metavar="TEXT", help="default: the start")
    parser.add_argument("--moves", nargs="+", default=[], metavar="MOVE", help="play these first")
    parser.add_argument("--load", metavar="FILE", help="analyse the end of a saved game")
    add_option_flag(parser)
    parser.add_argument("--lines", type=int, default=3, help="how many of the best (default: 3)")
    parser.add_argument("--seconds", type=float, help="default: 3, unless another limit is given")
    parser.add_argument("--depth", type=int, help="in moves")
    parser.add_argument("--nodes", type=int, help="the most to search")
    parser.add_argument("--threads", type=int, default=1, help="default: 1")
    parser.add_argument("--seed", type=int, default=0, help="for the deal and the search")
    parser.add_argument("--tables", metavar="FOLDER", help="endgame tables for Sixteen Soldiers")
    add_algorithm_flag(parser)
    add_network_flag(parser)
    add_json_flag(parser)


def _match_of(args: argparse.Namespace) -> Match:
    if (args.game is None) == (args.load is None) or (args.load and (args.option or args.position)):
        raise InvalidOption("give a game with its options, or --load FILE alone")
    if args.load:
        match = Match.load(args.load)
    else:
        match = Match(args.game, args.position, args.seed, **parse_options(args.option))
    for move in args.moves:
        match.play(move)
    return match


def run(args: argparse.Namespace) -> None:
    match = _match_of(args)
    settings = {name: getattr(args, name) for name in _ENGINE_FLAGS}
    if args.seconds is None and args.depth is None and args.nodes is None:
        settings["seconds"] = 3
    engine = make_engine(settings)
    if args.json:
        found = engine.analyze(match, lines=args.lines)
        where = {"game": match.name, "to_move": match.to_move}
        print_json(where | asdict(found) | {"chances": found.chances})
        return

    print(match)
    shown = None

    def show(so_far: Analysis) -> None:
        nonlocal shown
        if so_far.lines != shown:
            shown = so_far.lines
            print(f"\n{so_far}", flush=True)

    if not match.is_over:
        show(engine.analyze(match, on_progress=show, lines=args.lines))
