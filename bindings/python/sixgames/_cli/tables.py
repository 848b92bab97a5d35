import argparse
from dataclasses import asdict

from ..sixteen_soldiers import Tables, TableStatistics
from .common import add_json_flag, print_json

_ACTIONS = {
    "build": "build the parts that the folder lacks; run it again to resume",
    "verify": "check every entry against its successors",
    "show": "say how many soldiers beat how many",
}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    for name, summary in _ACTIONS.items():
        action = actions.add_parser(name, help=summary, description=summary.capitalize() + ".")
        action.add_argument("folder")
        if name == "build":
            size = action.add_mutually_exclusive_group()
            size.add_argument("--pieces", type=int, default=5, help="2 to 7 soldiers (default: 5)")
            size.add_argument("--part", help="one part, such as 4v3, and those that it needs")
            action.add_argument(
                "--capture", default="optional", help="optional (the default) or compulsory"
            )
        if name != "show":
            action.add_argument("--threads", type=int, help="(default: all cores)")
        add_json_flag(action)


def _print_statistics(rows: list[TableStatistics]) -> None:
    print(f"\n{'':5}{'won':>13}{'drawn':>13}{'lost':>13}  longest win")
    for row in rows:
        counts = f"{row.won:13,}{row.drawn:13,}{row.lost:13,}"
        print(f"{row.own} v {row.enemy}{counts}  {row.longest_win:3}  {row.longest_win_from}")


def run(args: argparse.Namespace) -> None:
    if args.action == "build":
        tables = Tables.build(
            args.folder, args.pieces, capture=args.capture, part=args.part, threads=args.threads
        )
    else:
        tables = Tables.open(args.folder)
    verified = tables.verify(threads=args.threads) if args.action == "verify" else None
    rows = tables.statistics() if args.action == "show" else None

    if args.json:
        result = {
            "folder": str(tables.folder),
            "capture": tables.capture,
            "pieces": tables.pieces,
            "parts": tables.parts,
            "verified": verified,
            "statistics": None if rows is None else [asdict(row) for row in rows],
        }
        print_json({key: value for key, value in result.items() if value is not None})
        return
    print(f"{tables.folder}: up to {tables.pieces} soldiers, {tables.capture} captures")
    print("Parts:", *tables.parts)
    if verified is not None:
        print(f"All {verified:,} entries follow from their successors.")
    if rows is not None:
        _print_statistics(rows)
