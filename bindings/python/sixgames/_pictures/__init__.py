"""Matches and puzzles as SVG."""

from collections.abc import Iterable
from typing import Any

from .. import _checks, _native
from .._errors import InvalidOption
from .._match import Match
from ..battleship import Fleet, Puzzle
from . import boards, layers, piles, seas, svg
from .picture import BRIGHT, Picture

_DRAWERS = {
    "focus": boards.focus,
    "paratrooper": boards.paratrooper,
    "sixteen_soldiers": boards.sixteen_soldiers,
    "tac_tickle": boards.tac_tickle,
    "wythoff": piles.wythoff,
}


def _diagram(view: Match) -> Picture:
    """For a game that a user registered."""
    lines = view._native.diagram().replace(" ", "\xa0").splitlines()
    width = max(240, 28 + 10 * max(map(len, lines), default=0))
    picture = Picture(width, 20 * len(lines) + 24)
    rows = (svg.text(14, 22 + 20 * row, line, 16) for row, line in enumerate(lines))
    picture.group(rows, fill=BRIGHT, font_family="monospace", text_anchor="start")
    picture.notes += [f"Last move: {move}" for move in view.history[-1:]]
    return picture


def match_picture(view: Match, **sea_layers: Any) -> Picture:
    """It is given a view, so that no secret can get into it."""
    if view.name == "battleship":
        picture = seas.battleship(view, **sea_layers)
    else:
        picture = _DRAWERS.get(view.name, _diagram)(view)
    picture.title, picture.status = _native.GameEntry(view.name).title(), view._status()
    return picture


def _several(name: str, items: Any) -> list[Any]:
    if isinstance(items, str):
        return [items]
    if not isinstance(items, Iterable):
        raise InvalidOption(f"{name} must be a list, not {_checks.shown(items)}")
    return list(items)


def _finished(picture: Picture, caption: str | None, size: int | None) -> str:
    if caption is not None:
        picture.notes.append(_checks.instance("caption", caption, str))
    return picture.render(_checks.whole_or_none("size", size, 1, 100_000))


def match_svg(
    match: Match,
    player: int | None,
    arrows: Iterable[object],
    values: layers.Values | None,
    heat: bool,
    caption: str | None,
    size: int | None,
) -> str:
    if heat and match.name != "battleship":
        raise InvalidOption("only Battleship has a heat map")
    view = match.view(match._native.viewer() if player is None else player)
    picture = match_picture(view, heat=heat)
    if values is not None:
        layers.draw_values(picture, values)
    layers.draw_arrows(picture, _several("arrows", arrows))
    return _finished(picture, caption, size)


def puzzle_svg(
    puzzle: Puzzle,
    solution: Fleet | str | None,
    heat: bool,
    highlight: Iterable[str],
    caption: str | None,
    size: int | None,
) -> str:
    fleet = solution if solution is None or isinstance(solution, Fleet) else Fleet(solution)
    names = {seas.cell_name((r, c)) for r in range(puzzle.height) for c in range(puzzle.width)}
    cells = sorted({str(cell).lower() for cell in _several("highlight", highlight)})
    for cell in cells + ([] if fleet is None else sorted(fleet.cells)):
        if cell not in names:
            raise InvalidOption(f"{_checks.shown(cell)} is not a cell of this puzzle")
    return _finished(seas.puzzle_picture(puzzle, fleet, heat, cells), caption, size)
