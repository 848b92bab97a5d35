import argparse
import csv
import io
from dataclasses import asdict

from .. import TournamentResult, _native, tournament
from .common import print_json
from .matches import add_shared_flags, games_as_json, play_and_report
from .players import parse_players


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game")
    parser.add_argument("players", nargs="+", metavar="PLAYER", help="two or more")
    parser.add_argument(
        "--games", type=int, default=20, help="an even number, for each pairing (default: 20)"
    )
    parser.add_argument(
        "--gauntlet",
        metavar="PLAYER",
        help="only this player, by name or as given, meets the others",
    )
    parser.add_argument("--csv", metavar="FILE", help="also write the standings for a spreadsheet")
    add_shared_flags(parser)


def _print_json(result: TournamentResult) -> None:
    print_json(
        {
            "ratings": {name: asdict(rating) for name, rating in result.ratings.items()},
            "standings": [asdict(row) for row in result.standings],
            "games": games_as_json(result),
            "planned": result.planned,
            "resumed": result.resumed,
        }
    )


def _write_csv(result: TournamentResult, path: str | None) -> None:
    if not path:
        return
    columns, rows = result._standings_table()
    text = io.StringIO()
    rounded = (
        [round(cell, 3) or 0 if isinstance(cell, float) else cell for cell in row] for row in rows
    )
    csv.writer(text).writerows([columns, *rounded])
    _native.write_file(path, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark.


def run(args: argparse.Namespace) -> None:
    players = parse_players(args.players)
    names_by_text = dict(zip(args.players, players, strict=True))
    gauntlet = args.gauntlet
    if gauntlet not in players:
        gauntlet = names_by_text.get(gauntlet, gauntlet)
    play_and_report(
        args,
        tournament,
        {"players": players, "gauntlet": gauntlet},
        _print_json,
        print,
        lambda result: _write_csv(result, args.csv),
    )
