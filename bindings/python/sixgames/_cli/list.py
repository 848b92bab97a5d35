import argparse

from .. import Match, _native, names
from .common import add_json_flag, print_json


def configure(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def _defaults(name: str) -> dict[str, object]:
    options = Match(name).options
    if "fleets" in options:
        options["fleets"] = None  # Drawn afresh for each match.
    return options


def _as_typed(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def run(args: argparse.Namespace) -> None:
    games = [_native.about(name) for name in names()]
    if args.json:
        print_json(
            [
                {"name": name, "title": title, "rules": rules, "options": _defaults(name)}
                for name, title, rules in games
            ]
        )
        return
    for name, title, _ in games:
        options = " ".join(f"{key}={_as_typed(value)}" for key, value in _defaults(name).items())
        print(f"{name:18}{title}\n{'':18}{options}")
