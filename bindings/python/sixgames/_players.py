"""Players that are written in Python: how they are checked, copied, named and called."""

from __future__ import annotations

import copy
import os
from collections.abc import Callable
from types import TracebackType
from typing import Any, Protocol, TypeAlias

from . import _checks, _native
from ._engine import Engine
from ._errors import InvalidOption
from ._match import Match
from ._stop import Stop


class Player(Protocol):
    def choose(self, view: Match, /) -> str: ...


AnyPlayer: TypeAlias = Player | Callable[[Match], str]
Chooser: TypeAlias = Callable[[_native.Match, _native.Stop], str]

_MAX_FAILURE_LENGTH = 500


def choose_of(player: AnyPlayer) -> Any:
    return getattr(player, "choose", player)


def _fresh_copy(player: AnyPlayer, seed: int) -> tuple[AnyPlayer, list[Engine]]:
    """Copies the player. Also returns the engines inside the copy, each given its own seed."""
    if hasattr(player, "reseeded"):
        return player.reseeded(seed), []
    copies: dict[int, Any] = {}
    fresh = copy.deepcopy(player, copies)
    engines = [value for value in copies.values() if isinstance(value, Engine)]
    for number, engine in enumerate(engines):
        engine.__setstate__({**engine.__getstate__(), "seed": seed ^ number, "calls": 0})
    return fresh, engines


def check_is_player(name: str, player: AnyPlayer) -> None:
    if isinstance(player, type):
        raise InvalidOption(f"{name} is the class {player.__name__}: give an object of it")
    if not callable(choose_of(player)):
        raise InvalidOption(
            f"{name} must be a function of a view, or have a choose(view) method, "
            f"but is {_checks.shown(player)}"
        )


def check_can_be_copied(name: str, player: AnyPlayer) -> None:
    try:
        _fresh_copy(player, 0)
    except Exception as error:
        if hasattr(player, "reseeded"):
            cause = failure_text(error, error.__traceback__)
            raise InvalidOption(f"the reseeded(seed) method of {name} failed: {cause}") from error
        raise InvalidOption(
            f"each game needs its own copy of {name}, which cannot be copied ({error}); "
            "give it a reseeded(seed) method that returns a fresh player"
        ) from error


def is_plain_engine(player: object) -> bool:
    """Whether it is an engine that runs no Python, and so can play without the GIL."""
    return (
        type(player) is Engine
        and "evaluate" not in player._settings
        and "choose" not in vars(player)
    )


def label_of(player: AnyPlayer) -> str:
    """Names a player in a log. It leaves out seeds, so that a later run can resume the log."""
    if isinstance(player, Engine):
        unseeded = player.reseeded(0)
        del unseeded._settings["seed"]
        return repr(unseeded)
    is_function = not hasattr(player, "choose") and hasattr(player, "__qualname__")
    return str(getattr(player if is_function else type(player), "__qualname__"))  # noqa: B009


class ChooserMaker:
    """Makes each game's copy of a player, in the form that the native module calls."""

    def __init__(self, player: AnyPlayer) -> None:
        self._player = player
        self._engines: list[Engine] = []

    def __call__(self, seed: int) -> Chooser:
        self.free_memory()
        fresh, self._engines = _fresh_copy(self._player, seed)
        if type(fresh) is Engine:
            return lambda view, stop: fresh.choose(Match._wrap(view), Stop._wrap(stop))
        choose = choose_of(fresh)
        return lambda view, stop: _checks.move_text(choose(Match._wrap(view)))

    def free_memory(self) -> None:
        """Empties the last copy's engines.

        A player in a reference cycle lives until the garbage collector runs, and the collector does
        not know how much native memory it holds.
        """
        for engine in self._engines:
            engine._forget()


def failure_text(error: BaseException, trace: TracebackType | None) -> str:
    """An exception, with the file and line in the player's own code that it came from."""
    import traceback

    hidden = (os.path.dirname(__file__) + os.sep, "<frozen ")
    standard_library = os.path.dirname(os.__file__) + os.sep
    places = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(trace)
        if not frame.f_code.co_filename.startswith(hidden)
    ]
    own = [
        place
        for place in places
        if not place[0].startswith(standard_library) and "site-packages" not in place[0]
    ]
    try:
        text = f"{type(error).__name__}: {error}".removesuffix(": ")
    except Exception:
        text = type(error).__name__
    if len(text) > _MAX_FAILURE_LENGTH:
        text = text[:_MAX_FAILURE_LENGTH] + "..."
    return "{} ({}, line {}, in {})".format(text, *(own or places)[-1]) if places else text
