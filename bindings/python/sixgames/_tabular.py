"""Analyses, solutions and arena results as tables, for notebooks and for pandas."""

from __future__ import annotations

import dataclasses
import html
from collections.abc import Sequence
from typing import TYPE_CHECKING

from . import _checks
from ._arena import ArenaGame, ArenaResult
from ._engine import Analysis, score_text
from ._solve import Solution

if TYPE_CHECKING:
    from pandas import DataFrame

_MAX_ROWS = 20


def _html(caption: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    def row(kind: str, cells: Sequence[object]) -> str:
        return f"<tr>{''.join(f'<{kind}>{html.escape(str(cell))}</{kind}>' for cell in cells)}</tr>"

    body = "".join(row("td", cells) for cells in rows[:_MAX_ROWS])
    if (more := len(rows) - _MAX_ROWS) > 0:
        body += f'<tr><td colspan="{len(headings)}">and {more} more</td></tr>'
    table = f"<table><thead>{row('th', headings)}</thead><tbody>{body}</tbody></table>"
    return f"<div><p>{html.escape(caption)}</p>{table if rows else ''}</div>"


def _frame(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> DataFrame:
    frame: DataFrame = _checks.require("pandas", "notebook").DataFrame(rows, columns=columns)
    return frame


def _scored_moves(analysis: Analysis) -> list[tuple[str, float]]:
    return list(analysis.scores.items()) or [(analysis.best_move, analysis.score)]


def analysis_html(analysis: Analysis) -> str:
    line = " ".join(analysis.line) or analysis.best_move
    caption = f"Depth {analysis.depth}, {analysis.nodes:,} nodes. Best line: {line}"
    rows = [(move, score_text(score)) for move, score in _scored_moves(analysis)]
    return _html(caption, ("move", "score"), rows)


def analysis_frame(analysis: Analysis) -> DataFrame:
    return _frame(("move", "score"), _scored_moves(analysis))


def value_text(value: int | None, distance: int | None) -> str:
    if value is None:
        return "not proved"
    result = ("loss", "draw", "win")[value + 1]
    return f"{result} in {distance}" if value and distance else result


def proved_moves(solution: Solution) -> list[tuple[str, int | None, int | None]]:
    """Lists each move with its value and distance, from the best moves to the quickest losses."""
    if not solution.values:
        # A best move keeps the value, but need not be the quickest.
        only = len(solution.best_moves) == 1
        distance = solution.distance if only else None
        return [(move, solution.value, distance) for move in solution.best_moves]
    best = set(solution.best_moves)
    rows = [(move, value, solution.distances[move]) for move, value in solution.values.items()]
    return sorted(rows, key=lambda r: (-(r[1] or 0), r[0] not in best, (r[1] or 0) * (r[2] or 0)))


def solution_html(solution: Solution) -> str:
    caption = f"For the player to move: {value_text(solution.value, solution.distance)}."
    rows = [(move, value_text(*proof)) for move, *proof in proved_moves(solution)]
    return _html(caption, ("move" if solution.values else "best move", "value"), rows)


def solution_frame(solution: Solution) -> DataFrame:
    frame = _frame(("move", "value", "distance"), proved_moves(solution))
    return frame.astype({"value": "Int64", "distance": "Int64"})


def arena_html(result: ArenaResult) -> str:
    low, high = result.interval
    cells = {
        "wins": result.wins,
        "draws": result.draws,
        "losses": result.losses,
        "score": f"{result.score:.1%}",
        "Elo": f"{result.elo:+.0f}",
        "95% interval": f"{low:+.0f} to {high:+.0f}",
    }
    caption = f"{len(result.games)} games, as the first player named fared."
    if result.verdict is not None:
        caption += f" The test chose the {'larger' if result.verdict else 'smaller'} difference."
    if forfeits := result.forfeits:
        caption += f" {len(forfeits)} by forfeit; first, {forfeits[0].reason}"
    return _html(caption, list(cells), [list(cells.values())])


def arena_frame(result: ArenaResult) -> DataFrame:
    columns = [field.name for field in dataclasses.fields(ArenaGame)]
    return _frame(columns, [dataclasses.astuple(game) for game in result.games]).set_index("index")
