"""Calls a user's evaluation from a search."""

import numbers
from collections.abc import Callable

from . import _checks, _native
from ._errors import InvalidOption
from ._match import Match


def score_view(evaluate: Callable[[Match], float], view: _native.Match) -> float:
    value = evaluate(Match._wrap(view))
    if not isinstance(value, numbers.Real) and not hasattr(value, "__float__"):
        raise InvalidOption(f"evaluate must return a number, not {_checks.shown(value)}")
    return float(value)
