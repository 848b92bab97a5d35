"""Wythoff's game in closed form, for piles of any size."""

import operator as _operator
from typing import SupportsIndex as _SupportsIndex

from . import _checks, _native
from ._errors import InvalidOption as _InvalidOption

__all__ = ["best_move", "grundy", "is_cold"]


def _pile(value: _SupportsIndex) -> bytes:
    # A float is refused even if it is whole: 1e30 is not the pile that was meant.
    try:
        stones = _operator.index(value)
    except TypeError:
        raise _InvalidOption(f"a pile must be an integer, not {_checks.shown(value)}") from None
    if stones < 0:
        raise _InvalidOption("a pile cannot be negative")
    return stones.to_bytes((stones.bit_length() + 7) // 8, "little")


def is_cold(a: _SupportsIndex, b: _SupportsIndex, misere: bool = False) -> bool:
    """Whether the player to move loses. In `misere` play, whoever takes the last stone loses.

    >>> [(a, b) for b in range(11) for a in range(b + 1) if sg.wythoff.is_cold(a, b)]
    [(0, 0), (1, 2), (3, 5), (4, 7), (6, 10)]
    >>> sg.wythoff.is_cold(2, 2, misere=True)
    True
    """
    return _native.wythoff_is_cold(_pile(a), _pile(b), bool(misere))


def best_move(a: _SupportsIndex, b: _SupportsIndex, misere: bool = False) -> tuple[int, int] | None:
    """The stones to take from each pile for the quickest win; None in a lost or finished game.

    >>> sg.wythoff.best_move(13, 21)
    (0, 13)
    >>> sg.wythoff.best_move(6, 10) is None
    True
    """
    taken = _native.wythoff_best_move(_pile(a), _pile(b), bool(misere))
    if taken is None:
        return None
    return int.from_bytes(taken[0], "little"), int.from_bytes(taken[1], "little")


def grundy(a: _SupportsIndex, b: _SupportsIndex) -> int:
    """The Sprague-Grundy value in normal play. A pile of more than 5000 raises `TooLarge`.

    >>> [sg.wythoff.grundy(n, n) for n in range(8)]
    [0, 2, 1, 6, 7, 8, 3, 5]
    """
    return _native.wythoff_grundy(_pile(a), _pile(b))
