"""The arenas behind files/logs/python_*.txt.

The release played the first games of each, and the tests play on, so both use this set-up.
"""

import dataclasses
import json
from functools import partial
from pathlib import Path
from typing import Any

import sixgames as sg

from . import terminal
from .pickling import evaluate

LOGGED_GAMES = 4


class Resigner:
    def choose(self, view: sg.Match) -> str:
        raise RuntimeError("out of ideas")


def _arena(name: str, a: Any, b: Any, log: Path, games: int, **options: Any) -> dict[str, Any]:
    return dataclasses.asdict(sg.arena(name, a, b, games, 5, log=log, progress=False, **options))


def _from_the_terminal(log: Path, games: int) -> dict[str, Any]:
    command = ["arena", "tac_tickle", "2", "mcts,nodes=20", "--games", games, "--log", log]
    return json.loads(terminal.run([*command, "--json"]))


_LEVELS = sg.Engine(level=2), sg.Engine(level=1)
_EVERY_SETTING = sg.Engine(
    4, 1, seconds=9.5, nodes=99, depth=1, memory=2**20, algorithm="alphabeta", evaluate=evaluate
)
_SEA = {"width": 5, "height": 4, "ships": (2, 1)}

# A log names all of its game's options, so each game has one.
ARENAS = {
    "python_battleship.txt": partial(_arena, "battleship", *_LEVELS, **_SEA),
    "python_battleship_fixed_fleet.txt": partial(
        _arena, "battleship", *_LEVELS, fleets=["a1-a2 c3", None], **_SEA
    ),
    "python_focus.txt": partial(_arena, "focus", *_LEVELS, captures_to_win=1, quiet_limit=10),
    "python_forfeits.txt": partial(_arena, "wythoff", _LEVELS[1], Resigner(), opening_moves=0),
    "python_paratrooper.txt": partial(_arena, "paratrooper", *_LEVELS, width=5, height=5),
    "python_settings.txt": partial(_arena, "tac_tickle", _EVERY_SETTING, _LEVELS[1]),
    "python_sixteen_soldiers.txt": partial(_arena, "sixteen_soldiers", *_LEVELS, quiet_limit=4),
    "python_terminal.txt": _from_the_terminal,
    "python_wythoff.txt": partial(_arena, "wythoff", *_LEVELS, misere=True),
}
