import argparse
from dataclasses import asdict

from .. import Match, review
from .._native import score_text
from .common import add_algorithm_flag, add_json_flag, add_network_flag, print_json
from .players import make_engine


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a saved game")
    parser.add_argument(
        "--seconds", type=float, default=0.25, help="thought for each move (default: 0.25)"
    )
    add_algorithm_flag(parser)
    add_network_flag(parser)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> None:
    match = Match.load(args.file)
    settings = {name: getattr(args, name) for name in ("seconds", "algorithm", "network")}
    moves = review(match, make_engine({**settings, "seed": 0}))
    if args.json:
        print_json({"game": match.name, "moves": [asdict(move) for move in moves]})
        return
    for number, row in enumerate(moves, 1):
        player = match._native.player_name(row.player)
        line = f"{number:4}. {player:12} {row.move:8} {score_text(row.score):>11}"
        if row.is_mistake:
            line += f"   mistake: {row.best_move} was better ({score_text(row.best_score)})"
        print(line)
    mistakes = sum(row.is_mistake for row in moves)
    print(f"{match._status()}. {mistakes} mistake{'s' * (mistakes != 1)} in {len(moves)} moves.")
