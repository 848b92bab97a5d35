"""How far the paratrooper can get on a board."""

import typing as _typing

from . import _checks, _match, _native, _stop

__all__ = ["Bounds", "most_crosses"]


class Bounds(_typing.NamedTuple):
    """Proved lower and upper bounds. They are equal when the board is solved."""

    at_least: int
    at_most: int


def most_crosses(
    *,
    seconds: float | None = None,
    memory: int | None = None,
    stop: _stop.Stop | None = None,
    **options: _typing.Any,
) -> Bounds:
    """The most crosses that the paratrooper can force, whatever `turns` says.

    The options are the game's. The bounds close in until they meet, or until `seconds` or `memory`
    (in bytes, by default 1 GiB) is spent.

    >>> sg.paratrooper.most_crosses(width=5, height=6)
    Bounds(at_least=9, at_most=9)
    """
    board = _match.Match("paratrooper", None, None, **options).options
    return Bounds(
        *_native.most_crosses(
            board["width"],
            board["height"],
            board["neighbours"],
            board["growth"] == "last",
            _checks.seconds_or_none(seconds),
            _checks.memory_or_none(memory),
            _stop.native_stop(stop),
        )
    )
