"""Checks and converts the arguments of `svg`. The drawing is done in C++."""

import math
import numbers
from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypeAlias, runtime_checkable

from . import _checks, _native
from ._errors import InvalidOption

ValueRows: TypeAlias = list[tuple[str, str, bool]]
"""Each move with its text, and whether it is one of the best."""


@runtime_checkable
class AnalysisOrSolution(Protocol):
    def _value_rows(self) -> ValueRows: ...


Values: TypeAlias = Mapping[str, float | str] | AnalysisOrSolution


def value_rows(values: Values | None) -> ValueRows:
    if values is None:
        return []
    if isinstance(values, AnalysisOrSolution):
        return values._value_rows()
    if not hasattr(values, "items"):
        raise InvalidOption(
            f"values must be an Analysis, a Solution or a dict by move, not {_checks.shown(values)}"
        )
    given = {_checks.move_text(move): value for move, value in values.items()}
    scores = {
        move: float(value)
        for move, value in given.items()
        if isinstance(value, numbers.Real) and math.isfinite(value)
    }
    texts = [(move, str(value), False) for move, value in given.items() if move not in scores]
    return _native.scored_values(list(scores.items())) + texts


def several(name: str, items: Any) -> list[Any]:
    """One text stands for a list of itself."""
    if isinstance(items, str):
        return [items]
    if not isinstance(items, Iterable):
        raise InvalidOption(f"{name} must be a list, not {_checks.shown(items)}")
    return list(items)


def caption_and_size(caption: str | None, size: int | None) -> tuple[str | None, int | None]:
    return (
        None if caption is None else _checks.instance("caption", caption, str),
        _checks.whole_or_none("size", size, 1, 100_000),
    )
