"""What the subcommands share."""

import argparse
import json
import math
import sys
from collections.abc import Iterable

from .._errors import InvalidOption


def add_option_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        "-o",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="an option of the game; see `sixgames list`",
    )


def add_algorithm_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--algorithm", default="auto", help="one from `sixgames list`, or from --import"
    )


def add_network_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--network", metavar="FILE", help="one that `sixgames train` has made")


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def parse_options(pairs: Iterable[str], reserved: Iterable[str] = ()) -> dict[str, str]:
    """Parses KEY=VALUE pairs. The values stay as text, which every game accepts.

    `reserved` lists the parameters of the function that will get the options as keywords.
    """
    options = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise InvalidOption(f"write an option as KEY=VALUE, not {pair!r}")
        if key in ("self", "name", "seed", "position", *reserved):
            raise InvalidOption(f"{key} is not an option of a game; see --help")
        options[key] = value
    return options


def _finite(value: object) -> object:
    """JSON has no infinity, so null stands for it."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def print_json(result: object) -> None:
    print(json.dumps(_finite(result)))


def ask(prompt: str) -> str | None:
    """Reads a line, or returns None at the end of input. Echoes piped input, as if typed."""
    if sys.stdin is None:
        return None
    try:
        line = input(prompt).strip().lstrip("\ufeff")
    except EOFError:
        print()
        return None
    if not sys.stdin.isatty():
        print(line[:200])
    return line
