"""Plays and solves six games.

>>> import sixgames as sg
>>> match = sg.Match("tac_tickle")
>>> match.legal_moves()
['a1-a2', 'c1-c2', 'b4-b3', 'd4-d3']
>>> sg.Engine(level=5, seed=1).choose(match) in ("a1-a2", "d4-d3")
True
"""

import importlib as _importlib
import typing as _typing

from . import _native
from ._analysis import Analysis, ChanceModel, Chances, Line
from ._arena import ArenaGame, ArenaResult, arena
from ._calibration import calibrate
from ._clock import Clock, TimeLeft
from ._engine import Engine, algorithms
from ._errors import (
    Contradiction,
    Error,
    FileError,
    FileMissing,
    IllegalMove,
    InvalidOption,
    ParseError,
    Stopped,
    TooLarge,
)
from ._game import DrawRules, Game, Grid
from ._isolated import Isolated
from ._match import Event, Match, names, perft
from ._network import ValueNetwork
from ._program import Program
from ._registration import check_conformance, register
from ._review import PlayerSummary, Review, ReviewedMove, review
from ._serve import serve_ugi
from ._solve import Solution, solve
from ._state import MoveFacts, State
from ._stop import Stop
from ._tournament import tournament
from ._tournament_result import Rating, Standing, Tally, TournamentGame, TournamentResult
from ._trace import SearchNode, SearchTree, trace
from ._training import train
from ._training_history import TrainingGeneration, TrainingHistory

__version__ = _native.version

__all__ = [
    "Analysis",
    "ArenaGame",
    "ArenaResult",
    "ChanceModel",
    "Chances",
    "Clock",
    "Contradiction",
    "DrawRules",
    "Engine",
    "Error",
    "Event",
    "FileError",
    "FileMissing",
    "Game",
    "Grid",
    "IllegalMove",
    "InvalidOption",
    "Isolated",
    "Line",
    "Match",
    "MoveFacts",
    "ParseError",
    "PlayerSummary",
    "Program",
    "Rating",
    "Review",
    "ReviewedMove",
    "SearchNode",
    "SearchTree",
    "Solution",
    "Standing",
    "State",
    "Stop",
    "Stopped",
    "Tally",
    "TimeLeft",
    "TooLarge",
    "TournamentGame",
    "TournamentResult",
    "TrainingGeneration",
    "TrainingHistory",
    "ValueNetwork",
    "algorithms",
    "arena",
    "calibrate",
    "check_conformance",
    "names",
    "perft",
    "register",
    "review",
    "serve_ugi",
    "solve",
    "tournament",
    "trace",
    "train",
]

# These load on first use, so that `import sixgames` stays quick.
_SUBMODULES = ("battleship", "notebook", "paratrooper", "rl", "sixteen_soldiers", "wythoff")

if _typing.TYPE_CHECKING:
    from . import battleship as battleship
    from . import notebook as notebook
    from . import paratrooper as paratrooper
    from . import rl as rl
    from . import sixteen_soldiers as sixteen_soldiers
    from . import wythoff as wythoff
else:

    def __getattr__(name: str) -> object:
        if name in _SUBMODULES:
            return _importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, *_SUBMODULES, "__version__"})
