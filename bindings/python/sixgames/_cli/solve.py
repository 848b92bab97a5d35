import argparse
from dataclasses import asdict

from .. import InvalidOption, Match, Solution, perft, solve
from ..paratrooper import most_crosses
from ..sixteen_soldiers import Tables
from .common import add_json_flag, add_option_flag, parse_options, print_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", help="see `sixgames list`")
    parser.add_argument("--position", metavar="TEXT", help="default: the start")
    parser.add_argument("--moves", nargs="+", default=[], metavar="MOVE", help="play these first")
    add_option_flag(parser)
    parser.add_argument(
        "--seconds", type=float, default=10, help="give up after this long (default: 10)"
    )
    parser.add_argument("--memory", type=float, metavar="BYTES", help="default: 1 GiB")
    parser.add_argument("--threads", type=int, default=1, help="default: 1")
    parser.add_argument("--log", metavar="FILE", help="keep the proof here, and resume from it")
    parser.add_argument("--tables", metavar="FOLDER", help="endgame tables for Sixteen Soldiers")
    parser.add_argument("--all-moves", action="store_true", help="give the value of every move")
    parser.add_argument(
        "--most-crosses",
        action="store_true",
        help="find the most crosses that the paratrooper can force on the empty board",
    )
    add_json_flag(parser)


def _distance_text(distance: int | None) -> str:
    return "" if distance is None else f" in {distance} move{'s' * (distance != 1)}"


def _verdict(match: Match, solution: Solution) -> str:
    if solution.value is None:
        advice = "More --seconds or --memory may help."
        if solution.at_least < 0 < solution.at_most:
            return f"Not proved within the limits. {advice}"
        safe = match.to_move if solution.at_least == 0 else 1 - match.to_move
        name = match._native.player_name(safe)
        return f"A draw or a win for {name}: the rest was not proved within the limits. {advice}"
    if solution.value == 0:
        return "A draw."
    winner = match.to_move if solution.value > 0 else 1 - match.to_move
    return f"A win for {match._native.player_name(winner)}{_distance_text(solution.distance)}."


def _print_solution(match: Match, solution: Solution) -> None:
    print(match)
    if match.is_over:
        return
    print(_verdict(match, solution))
    if solution.best_moves:
        print("Best:", " ".join(solution.best_moves))
    words = {1: "wins", 0: "draws", -1: "loses", None: "not proved"}
    for move, value in solution.values.items():
        print(f"  {move:8} {words[value]}{_distance_text(solution.distances[move])}")
    if solution.values and (left_out := perft(match, 1) - len(solution.values)):
        print(f"{left_out:,} more moves were left out for lack of time. More --seconds lists them.")


def _report_most_crosses(match: Match, args: argparse.Namespace) -> None:
    if match.name != "paratrooper" or any((args.position, args.moves, args.all_moves, args.tables)):
        raise InvalidOption("--most-crosses is for the paratrooper's empty board, and stands alone")
    board = {key: value for key, value in match.options.items() if key != "turns"}
    low, high = most_crosses(
        seconds=args.seconds, memory=args.memory, threads=args.threads, log=args.log, **board
    )
    if args.json:
        print_json({"game": match.name, "options": board, "at_least": low, "at_most": high})
    elif low == high:
        print(f"The paratrooper can force {low} crosses, and no more.")
    else:
        print(f"The paratrooper can force {low} crosses, and no more than {high}.")


def run(args: argparse.Namespace) -> None:
    match = Match(args.game, args.position, None, **parse_options(args.option))
    if args.most_crosses:
        _report_most_crosses(match, args)
        return
    for move in args.moves:
        match.play(move)
    tables = None if args.tables is None else Tables.open(args.tables)
    solution = solve(
        match,
        args.seconds,
        tables,
        memory=args.memory,
        all_moves=args.all_moves,
        threads=args.threads,
        log=args.log,
    )
    if args.json:
        where = {"game": match.name, "position": match.position, "to_move": match.to_move}
        print_json(where | asdict(solution))
    else:
        _print_solution(match, solution)
