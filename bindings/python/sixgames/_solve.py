from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _checks, _native
from ._engine import EndgameTables, native_tables
from ._layers import ValueRows
from ._match import Match, native_match
from ._stop import Stop, native_stop
from ._tabular import data_frame, table_html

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
        frame = data_frame(("move", "value", "distance"), _native.ranked_proofs(self._as_row()))
        return frame.astype({"value": "Int64", "distance": "Int64"})

    def _repr_html_(self) -> str:
        caption = f"For the player to move: {_native.value_text(self.value, self.distance)}."
        rows = [(move, text) for move, text, _ in self._value_rows()]
        return table_html(caption, ("move" if self.values else "best move", "value"), rows)

    def _as_row(self) -> _native._Solution:
        proofs = [(move, value, self.distances.get(move)) for move, value in self.values.items()]
        return self.value, self.distance, self.best_moves, proofs

    def _value_rows(self) -> ValueRows:
        return _native.proved_values(self._as_row())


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
