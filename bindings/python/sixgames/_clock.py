from __future__ import annotations

import numbers
from dataclasses import dataclass

from . import _checks, _native
from ._errors import InvalidOption


@dataclass(frozen=True)
class Clock:
    """A time control: either `seconds`, with an `increment` if wanted, or `per_move`.

    A player that runs out of time loses the game.

    >>> sg.Clock(seconds=10, increment=0.1)
    Clock(seconds=10, increment=0.1, per_move=None)
    """

    seconds: float | None = None
    """Each player's time for the whole game."""
    increment: float = 0
    """Seconds that are added after each move."""
    per_move: float | None = None
    """Seconds for each move. What is not used is lost."""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
            if not is_number and (value is not None or name == "increment"):
                raise InvalidOption(
                    f"a clock's {name} must be a number, not {_checks.shown(value)}"
                )
        try:
            _native.check_clock((self.seconds, self.increment, self.per_move))
        except TypeError:  # An integer that no float can hold.
            raise InvalidOption("a clock's times must be at most 1e9") from None


@dataclass(frozen=True)
class TimeLeft:
    """What the clock showed when the mover was asked for a move."""

    seconds: float
    increment: float = 0
    opponent_seconds: float = 0
    per_move: bool = False
    """Whether `seconds` is for this move alone."""
