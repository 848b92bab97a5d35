"""Rows of results as a table, for notebooks and for pandas."""

from __future__ import annotations

import html
from collections.abc import Sequence
from typing import TYPE_CHECKING

from . import _checks

if TYPE_CHECKING:
    from pandas import DataFrame


def table_html(
    caption: str, headings: Sequence[str], rows: Sequence[Sequence[object]], max_rows: int = 20
) -> str:
    def row(kind: str, cells: Sequence[object]) -> str:
        return f"<tr>{''.join(f'<{kind}>{html.escape(str(cell))}</{kind}>' for cell in cells)}</tr>"

    body = "".join(row("td", cells) for cells in rows[:max_rows])
    if (more := len(rows) - max_rows) > 0:
        body += f'<tr><td colspan="{len(headings)}">and {more} more</td></tr>'
    table = f"<table><thead>{row('th', headings)}</thead><tbody>{body}</tbody></table>"
    return f"<div><p>{html.escape(caption)}</p>{table if rows else ''}</div>"


def data_frame(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> DataFrame:
    frame: DataFrame = _checks.require("pandas", "notebook").DataFrame(rows, columns=columns)
    return frame
