"""Analyses, solutions and the results of matches as tables, for notebooks and for pandas."""

from __future__ import annotations

import dataclasses
import html
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from . import _checks
from ._arena import ArenaGame, ArenaResult
from ._engine import Analysis, score_text
from ._errors import InvalidOption
from ._solve import Solution
from ._tournament import TournamentResult

if TYPE_CHECKING:
    from pandas import DataFrame


def _html(
    caption: str, headings: Sequence[str], rows: Sequence[Sequence[object]], max_rows: int = 20
) -> str:
    def row(kind: str, cells: Sequence[object]) -> str:
        return f"<tr>{''.join(f'<{kind}>{html.escape(str(cell))}</{kind}>' for cell in cells)}</tr>"

    body = "".join(row("td", cells) for cells in rows[:max_rows])
    if (more := len(rows) - max_rows) > 0:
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


def tournament_html(result: TournamentResult) -> str:
    standings, names = result.standings, list(result.ratings)
    headings = (
        "",
        "player",
        "Elo",
        "95% interval",
        "score",
        "won-drawn-lost",
        "seat 0",
        "seat 1",
        "forfeits",
    )
    summary = [
        (
            rank,
            row.name,
            f"{round(row.rating.elo):+}",
            " to ".join(f"{round(end):+}" for end in row.rating.interval),
            f"{row.total.score:.1%}" if row.total.games else "",
            row.total,
            *row.by_seat,
            row.forfeits,
        )
        for rank, row in enumerate(standings, 1)
    ]
    cross_table = [(row.name, *(row.against.get(name, "") for name in names)) for row in standings]
    count, *forfeits = result._notes()
    parts = (
        _html(count, headings, summary, len(names)),
        _html(
            "Won, drawn and lost by the player of each row.", ("", *names), cross_table, len(names)
        ),
        *(_html(note, (), ()) for note in forfeits),
    )
    return f"<div>{''.join(parts)}</div>"


def tournament_frame(result: TournamentResult, table: str) -> DataFrame:
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    if table == "standings":
        columns = (
            *("player", "elo", "low", "high", "games", "wins", "draws", "losses"),
            *("score", "seat_0_score", "seat_1_score", "forfeits"),
        )
        rows = [
            (
                row.name,
                row.rating.elo,
                *row.rating.interval,
                row.total.games,
                *dataclasses.astuple(row.total),
                *(tally.score for tally in (row.total, *row.by_seat)),
                row.forfeits,
            )
            for row in result.standings
        ]
        return _frame(columns, rows).set_index("player")
    if table == "cross_table":
        names = list(result.ratings)
        rows = [
            [row.against[name].score if name in row.against else math.nan for name in names]
            for row in result.standings
        ]
        return _frame(names, rows).set_axis(names).rename_axis("player")
    if table == "games":
        columns = ("index", "seat_0", "seat_1", "winner", "moves", "forfeit", "reason")
        rows = [(g.index, *g.players, g.winner, g.moves, g.forfeit, g.reason) for g in result.games]
        return _frame(columns, rows).astype({"winner": "Int64"}).set_index("index")
    raise InvalidOption(
        f"table must be 'standings', 'cross_table' or 'games', not {_checks.shown(table)}"
    )
