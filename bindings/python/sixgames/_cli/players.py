"""Players as they are written on the command line."""

from __future__ import annotations

import itertools
import os
import re
import shlex
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from .. import Engine, InvalidOption, Isolated, Program, ValueNetwork
from .._players import AnyPlayer

HELP = """\
A player is one of these, and may add name=NAME:
  3   mcts   level=5,seconds=0.02   an engine: a level, an algorithm, or settings
  network=FILE,seconds=0.02         an engine with a network from `sixgames train`
  alice.py   python=alice.py        a file with a function choose(view) or a class Bot
  ./bot      'ugi=lua bot.lua'      a program that speaks UGI
  uci=stockfish,option.Hash=64      a program that speaks UCI, with one of its options
"""

_LIMITS = {"seconds": float, "nodes": int, "depth": int}
_ENGINE = {
    "level": int,
    **_LIMITS,
    "threads": int,
    "memory": int,
    "algorithm": str,
    "tables": str,
    "network": str,
}
_PROCESS = {"startup": float, "timeout": float, "log": str}
_KINDS = ("ugi", "uci", "python")


def _typed(settings: dict[str, str], types: dict[str, Any]) -> dict[str, Any]:
    typed = {}
    for key, value in settings.items():
        if key not in types:
            raise InvalidOption(f"unknown setting {key!r}. Choose from: {', '.join(types)}")
        try:
            typed[key] = types[key](value)
        except ValueError:
            raise InvalidOption(f"{key} must be a number, not {value!r}") from None
    return typed


def _read_settings(text: str) -> dict[str, str]:
    if text.endswith(".py") and os.path.isfile(text):
        return {"python": text}
    settings = {}
    # A command or a value may hold commas and spaces, so only a comma before `KEY=` separates.
    for part in re.split(r",(?=\s*[\w. ]+=)", text):
        key, equals, value = (piece.strip() for piece in part.partition("="))
        if not equals and key.endswith(".py"):
            settings["python"] = key
        elif not equals and os.sep in key:
            settings["ugi"] = shlex.quote(key)
        elif key == "name":
            settings[key], _, rest = value.partition(",")
            settings |= _read_settings(rest)
        elif key in ("log", "network", *_KINDS) or key.startswith("option."):
            settings[key] = value
        else:
            for word in part.replace(",", " ").split():
                key, equals, value = word.partition("=")
                if not equals:
                    key, value = "level" if word.isdigit() else "algorithm", word
                settings[key] = value
    return settings


def make_engine(settings: dict[str, Any]) -> Engine:
    if settings.get("tables") is not None:
        from ..sixteen_soldiers import Tables

        settings = {**settings, "tables": Tables.open(settings["tables"])}
    if settings.get("network") is not None:
        network = ValueNetwork.load(settings["network"])
        if not network.is_stronger and settings.get("algorithm") in (None, "auto"):
            print(
                f"Note: {settings['network']} has not beaten the game's own engine, so it is used "
                "only if you name an algorithm, such as alphabeta.",
                file=sys.stderr,
            )
        settings = {**settings, "network": network}
    return Engine(**settings)


def _program(protocol: str, text: str, settings: dict[str, str]) -> tuple[list[str], Program]:
    try:
        command = [os.path.expanduser(word) for word in shlex.split(text)]
    except ValueError as error:
        raise InvalidOption(f"cannot read the command {text!r}: {error}") from None
    keys = [key for key in settings if key.startswith("option.")]
    options = {key.removeprefix("option."): settings.pop(key) for key in keys}
    program = Program(command, protocol, options, **_typed(settings, _LIMITS | _PROCESS))
    return [" ".join(os.path.basename(word) for word in command), text], program


def parse_player(text: str) -> tuple[list[str], AnyPlayer]:
    """Returns names for the player, the shortest first, and the player."""
    settings = _read_settings(text)
    given_name = settings.pop("name", None)
    kind = next((kind for kind in _KINDS if kind in settings), None)
    player: AnyPlayer
    if kind is None:
        names = [f"level {text}" if text.isdigit() else text]
        player = make_engine(_typed(settings, _ENGINE))
    elif kind == "python":
        path = Path(settings.pop(kind))
        names = [path.stem, str(path).removesuffix(".py")]
        player = Isolated(path, **_typed(settings, _PROCESS))
    else:
        names, player = _program(kind, settings.pop(kind), settings)
    return [" ".join(name.split()) for name in ([given_name] if given_name else names)], player


def parse_players(texts: list[str]) -> dict[str, AnyPlayer]:
    """Gives each the shortest of its names that no other has, or else adds a number."""
    parsed = [parse_player(text) for text in texts]
    uses = Counter(name for names, _ in parsed for name in set(names))
    players: dict[str, AnyPlayer] = {}
    for names, player in parsed:
        wanted = next((name for name in names if uses[name] == 1), names[0])
        numbered = (f"{wanted} ({number})" for number in itertools.count(2))
        free = next(name for name in itertools.chain([wanted], numbered) if name not in players)
        players[free] = player
    return players
