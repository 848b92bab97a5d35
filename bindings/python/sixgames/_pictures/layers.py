"""What can be drawn over any board: arrows, and the value of each move."""

import math
import numbers
from collections.abc import Iterable, Mapping

from .. import _checks
from .._engine import Analysis, score_text
from .._errors import InvalidOption
from .._match import move_text
from .._solve import Solution
from .._tabular import proved_moves, value_text
from . import svg
from .picture import ACCENT, INK, Picture, cells_in
from .svg import Box

Values = Mapping[str, float | str] | Analysis | Solution

_MOST_ARROWS = 12  # More would hide the board, so the other values are listed beneath it.
_MOST_LISTED = 400


def _places(picture: Picture, move: str) -> list[Box]:
    """Where a move is on the board. Some are nowhere: `stop`, or any in Wythoff's game."""
    names = cells_in(move)
    if 1 <= len(names) <= 2 and all(name in picture.cells for name in names):
        return [picture.cells[name] for name in dict.fromkeys(names)]
    if not names or not picture.cells:
        return []
    raise InvalidOption(f"{_checks.shown(move)} is not on this board")


def draw_arrows(picture: Picture, arrows: Iterable[object]) -> None:
    elsewhere = []
    for move in map(move_text, arrows):
        match _places(picture, move):
            case [start, end]:
                picture.add(svg.arrow(start, end, 9, fill=ACCENT, stroke="#fff", opacity=0.9))
            case [cell]:
                picture.add(
                    svg.rect(cell.grown(-2), rx=6, fill="none", stroke=ACCENT, stroke_width=4)
                )
            case _:
                elsewhere.append(move)
    if elsewhere:
        picture.notes.append(f"Marked: {' '.join(elsewhere)}")


def _labels(values: Values) -> tuple[dict[str, str], set[str]]:
    """Each move's text, the best first, and which are the best."""
    if isinstance(values, Solution):
        rows = proved_moves(values)
        return {move: value_text(*proof) for move, *proof in rows}, set(values.best_moves)
    if isinstance(values, Analysis):
        values = values.scores or {values.best_move: values.score}
    if not hasattr(values, "items"):
        raise InvalidOption(
            f"values must be an Analysis, a Solution or a dict by move, not {_checks.shown(values)}"
        )
    given = {move_text(move): value for move, value in values.items()}
    scores = {
        move: float(value)
        for move, value in given.items()
        if isinstance(value, numbers.Real) and math.isfinite(value)
    }
    labels = {move: score_text(scores[move]) for move in sorted(scores, key=lambda m: -scores[m])}
    labels |= {move: str(value) for move, value in given.items() if move not in scores}
    highest = max(scores.values(), default=0)
    return labels, {move for move, score in scores.items() if score == highest}


def _tag_place(places: list[Box], width: float, taken: list[Box]) -> Box | None:
    """On the move's cell, or as near the head of its arrow as is free."""
    start, end = places[0], places[-1]
    length = math.hypot(end.x - start.x, end.y - start.y) or 1
    for back in (-0.08, 0.25, 0.55):
        share = back * end.width / length
        x, y = end.x + (start.x - end.x) * share, end.y + (start.y - end.y) * share
        box = Box(x, y, width, 15)
        if not any(map(box.overlaps, taken)):
            return box
    return None


def draw_values(picture: Picture, values: Values) -> None:
    labels, best = _labels(values)
    taken: list[Box] = []
    arrows: list[str] = []
    tags, listed = [], []
    for move, label in labels.items():
        places = _places(picture, move)
        box, size = None, 0.0
        if len(places) == 1 or (places and len(arrows) < _MOST_ARROWS):
            size = min(11, (places[-1].width - 4) / svg.text_width(label or " ", 1))
            box = _tag_place(places, svg.text_width(label, size) + 4, taken)
        if box is None or size < 6:
            listed.append(f"{move}: {label}".replace(" ", "\xa0"))
            continue
        taken.append(box)
        paper, ink = (ACCENT, "#fff") if move in best else ("#fff", INK)
        if len(places) == 2:
            colour = ACCENT if move in best else "#66717d"
            arrows.append(svg.arrow(places[0], places[1], 6, fill=colour, stroke="#fff"))
        tags.append(svg.rect(box, rx=4, fill=paper, stroke=INK, stroke_width=0.6))
        tags.append(svg.text(box.x, box.y, label, size, fill=ink))
    picture.add(*reversed(arrows), *tags)
    if len(listed) > _MOST_LISTED:
        listed[_MOST_LISTED:] = [f"and {len(listed) - _MOST_LISTED} more"]
    if listed:
        picture.notes.append("\xa0· ".join(listed))
