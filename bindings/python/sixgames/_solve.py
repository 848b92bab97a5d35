from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _checks, _native
from ._engine import EndgameTables, native_tables
from ._match import Match, native_match
from ._stop import Stop, native_stop

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class Solution:
    """What a solver proved. It ignores the draw rules of a match: endless play is a draw."""

    value: int | None
    """For the player to move: 1, 0 or -1; None if it was not proved within the limits."""
    distance: int | None
    """The moves to the end if the winner is fastest and the loser slowest; None if unknown."""
    best_moves: list[str]
    """Moves that keep the value, and in a won position make progress."""
    values: dict[str, int | None] = field(default_factory=dict)
    """With `all_moves`, the value of each legal move for its player."""
    distances: dict[str, int | None] = field(default_factory=dict)
    """With `all_moves`, the distance for each legal move, including that move."""

    def to_pandas(self) -> DataFrame:
        """A row for each best move, or with `all_moves` for all: `move`, `value` and `distance`."""
        from ._tabular import solution_frame

        return solution_frame(self)

    def _repr_html_(self) -> str:
        from ._tabular import solution_html

        return solution_html(self)


def solve(
    match: Match,
    seconds: float | None = None,
    tables: EndgameTables | None = None,
    *,
    memory: int | None = None,
    all_moves: bool = False,
    stop: Stop | None = None,
) -> Solution:
    """The value of the match's position under perfect play, if it can be proved.

    It stays within `seconds` and `memory` (in bytes, by default 1 GiB). If that is not enough for a
    proof, the value is None.

    >>> solution = sg.solve(sg.Match("tac_tickle"))
    >>> solution.value, sorted(solution.best_moves)
    (0, ['a1-a2', 'd4-d3'])
    """
    value, distance, best_moves, moves = _native.solve(
        native_match(match),
        _checks.seconds_or_none(seconds),
        _checks.memory_or_none(memory),
        bool(all_moves),
        native_tables(tables),
        native_stop(stop),
    )
    values = {move: value for move, value, _ in moves}
    distances = {move: distance for move, _, distance in moves}
    return Solution(value, distance, best_moves, values, distances)
