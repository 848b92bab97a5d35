import argparse

from .. import Match, _native, algorithms, names
from .common import add_json_flag, print_json


def configure(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def _defaults(game: _native.GameEntry) -> dict[str, object]:
    options = Match(game.name()).options
    if secret_option := game.secret_option():
        options[secret_option] = None  # Drawn afresh for each match.
    return options


def _option_text(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def _as_json(game: _native.GameEntry) -> dict[str, object]:
    return {
        "name": game.name(),
        "title": game.title(),
        "rules": game.rules(),
        "options": _defaults(game),
        "aliases": game.aliases(),
    }


def run(args: argparse.Namespace) -> None:
    games = [_native.GameEntry(name) for name in names()]
    if args.json:
        print_json([_as_json(game) for game in games])
        return
    for game in games:
        options = " ".join(f"{key}={_option_text(value)}" for key, value in _defaults(game).items())
        print(f"{game.name():18}{game.title()}\n{'':18}{options}")
        if aliases := game.aliases():
            print(f"{'':18}also called: {', '.join(aliases)}")
    print(f"\nAlgorithms: {', '.join(algorithms())}")
