import argparse
import html
from dataclasses import asdict

from .. import Match, Review, _native, review
from .common import add_algorithm_flag, add_json_flag, add_network_flag, print_json
from .game_notes import opening_moves_in, read_notes
from .players import make_engine


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a saved game")
    parser.add_argument(
        "--seconds", type=float, default=0.25, help="thought for each move (default: 0.25)"
    )
    parser.add_argument("--side", type=int, default=0, help="tell it from this side (default: 0)")
    parser.add_argument("--all", action="store_true", help="also list every move")
    parser.add_argument("--html", metavar="FILE", help="also write it as a page, with pictures")
    add_algorithm_flag(parser)
    add_network_flag(parser)
    add_json_flag(parser)


def _print_every_move(moves: Review) -> None:
    names = [moves.match._native.player_name(player) for player in (0, 1)]
    print(f"\nEvery move, with {names[moves.side]}'s expected score after it:")
    for number, row in enumerate(moves, 1):
        share = row.chances.expected if row.player == moves.side else 1 - row.chances.expected
        fault = "" if row.grade == "good" else f"   {row.grade}: {row.best_move} was better"
        if number <= moves.opening_moves:
            fault = "   opening"
        print(f"{number:4}. {names[row.player]:12} {row.move:8} {share:4.0%}{fault}")


def run(args: argparse.Namespace) -> None:
    match = Match.load(args.file)
    settings = {name: getattr(args, name) for name in ("seconds", "algorithm", "network")}
    engine, notes = make_engine({**settings, "seed": 0}), read_notes(args.file)
    moves = review(match, engine, side=args.side, opening_moves=opening_moves_in(notes))
    if args.json:
        players = [asdict(moves.summary(player)) for player in (0, 1)]
        rows = [asdict(move) for move in moves]
        found = {"players": players, "turning_points": moves.turning_points, "moves": rows}
        about = {"game": match.name, "notes": notes, "opening_moves": moves.opening_moves}
        print_json(about | found)
    else:
        print(*notes, moves, sep="\n")
        if args.all:
            _print_every_move(moves)
    if args.html:
        head = '<!doctype html><meta charset="utf-8"><title>Review</title>'
        body = "".join(f"<p>{html.escape(note)}</p>" for note in notes) + moves._repr_html_()
        page = f'{head}<body style="font-family:sans-serif">{body}</body>\n'
        _native.write_file(args.html, page.encode())
