"""The four games of pieces on cells."""

import functools
import re
from collections.abc import Callable, Iterable

from .._match import Match
from . import svg
from .picture import (
    BRIGHT,
    DARK_WOOD,
    DIM,
    FRAME,
    INK,
    LAST_MOVE,
    LETTERS,
    MARGIN,
    WOOD,
    Picture,
    cells_in,
)
from .svg import Box

_GRID = "#8a7148"

# Side and top. Red is dark and green is pale, so they differ without their hues.
_FOCUS_COLOURS = (("#a01d17", "#c02a22"), ("#93d9a3", "#c9f5d0"))


def _last_turn(match: Match) -> tuple[list[str], Match]:
    """The latest run of moves by one player, and the match before it."""
    before, history = match.copy(), match.history
    movers: list[int] = []
    for _ in history:
        before.undo()
        if movers and before.to_move != movers[0]:
            before.play(history[-len(movers) - 1])
            break
        movers.append(before.to_move)
    return history[len(history) - len(movers) :], before


def _show_turn(picture: Picture, turn: list[str], mark: Callable[[Box], str]) -> None:
    cells = dict.fromkeys(cell for move in turn for cell in cells_in(move))
    picture.group((mark(picture.cells[cell]) for cell in cells), fill=LAST_MOVE, opacity=0.75)
    if turn:
        picture.notes.append(f"Last move: {' '.join(turn)}")


def _set_icon(picture: Picture, match: Match, piece: Callable[[float, float, int], str]) -> None:
    player = match.winner if match.is_over else match.to_move
    if player is not None:
        picture.icon = lambda x, y: svg.circle(x, y, 11, fill=WOOD) + piece(x, y, player)


def _chequer(picture: Picture, cells: Iterable[str]) -> None:
    outlines: tuple[list[str | float], ...] = ([], [])
    for cell in cells:
        x, y, side, _ = picture.cells[cell]
        square = ("M", x - side / 2, y - side / 2, "h", side, "v", side, "h", -side, "z")
        outlines[(LETTERS.index(cell[0]) + int(cell[1:])) % 2].extend(square)
    picture.add(svg.path(*outlines[0], fill=WOOD), svg.path(*outlines[1], fill=DARK_WOOD))


def _man(x: float, y: float, player: int, radius: float = 8) -> str:
    fill, ring = (("#fff", "#c3c8ce"), ("#30353c", "#666e78"))[player]
    disc = svg.circle(x, y, radius, fill=fill, stroke=INK, stroke_width=1.5)
    return disc + svg.circle(x, y, 0.62 * radius, fill="none", stroke=ring)


def _put_men(picture: Picture, match: Match, radius: float) -> None:
    for cell, (owner,) in match.pieces().items():
        picture.add(_man(*picture.cells[cell][:2], owner, radius))
    _set_icon(picture, match, _man)


def tac_tickle(match: Match) -> Picture:
    side, ranks = 66, match.options["height"]
    picture = Picture(4 * side + 2 * MARGIN, ranks * side + 1.5 * MARGIN)
    picture.lay_out(4, ranks, side)
    _chequer(picture, picture.cells)
    _show_turn(picture, match.history[-1:], svg.rect)
    _put_men(picture, match, 24)
    return picture


@functools.cache
def _soldiers_edges() -> list[list[str]]:
    """Asked of the rules: the steps of a lone soldier on each point, the enemy at either end."""
    start = Match("sixteen_soldiers").position.split()[0]
    empty = re.sub("[wb]", ".", start)
    points = [index for index, letter in enumerate(empty) if letter == "."]
    steps = set()
    for white in points:
        for black in {points[0], points[-1]} - {white}:
            board = list(empty)
            board[white], board[black] = "w", "b"
            moves = Match("sixteen_soldiers", "".join(board) + " w").legal_moves()
            steps |= {move for move in moves if "-" in move}
    return [ends for ends in map(cells_in, sorted(steps)) if ends[0] < ends[1]]


def sixteen_soldiers(match: Match) -> Picture:
    side = 50
    picture = Picture(5 * side + 2 * MARGIN + 16, 9 * side + 1.5 * MARGIN + 16)
    picture.add(svg.rect(picture.lay_out(5, 9, side, inset=8).grown(8), rx=4, fill=WOOD))
    points = {point for edge in _soldiers_edges() for point in edge}
    at = picture.cells = {name: box for name, box in picture.cells.items() if name in points}
    lines = (step for a, b in _soldiers_edges() for step in ("M", *at[a][:2], "L", *at[b][:2]))
    picture.add(svg.stroke(*lines, colour=_GRID, width=2))
    turn, before = _last_turn(match)
    _show_turn(picture, turn, lambda box: svg.circle(box.x, box.y, 23))
    pieces = match.pieces()
    dots = (step for name in at if name not in pieces for step in ("M", *at[name][:2], "h", 0.01))
    picture.add(svg.stroke(*dots, colour=_GRID, width=9))
    for point, (owner,) in before.pieces().items():
        if owner != before.to_move and pieces.get(point) != (owner,):
            x, y = at[point][:2]
            picture.add(svg.circle(x, y, 11, fill=WOOD), svg.cross(x, y, 6, "#a3231b", 3))
    _put_men(picture, match, 17)
    if jumper := match.position.split()[2:]:
        picture.notes.append(f"The soldier on {jumper[0]} is jumping.")
    owners = list(pieces.values())
    picture.notes.append(f"White has {owners.count((0,))}, Black has {owners.count((1,))}.")
    return picture


def _cross_or_nought(x: float, y: float, player: int, reach: float = 5) -> str:
    if player == 0:
        return svg.cross(x, y, reach, "#b3261e", 0.45 * reach)
    return svg.circle(x, y, 1.15 * reach, fill="none", stroke=INK, stroke_width=0.36 * reach)


def paratrooper(match: Match) -> Picture:
    files, ranks = match.options["width"], match.options["height"]
    side = min(56, max(30, 320 // max(files, ranks)))
    rim = 2 * round(0.3 * side)
    width = max(300, files * side + 2 * rim + 2 * MARGIN)
    picture = Picture(width, ranks * side + 2 * rim + 1.5 * MARGIN)
    board = picture.lay_out(files, ranks, side, inset=rim)
    picture.add(svg.rect(board.grown(rim), rx=4, fill="#b5ad9c"), svg.rect(board, fill="#fbf4e2"))
    _show_turn(picture, _last_turn(match)[0], svg.rect)

    left, top = board.x - board.width / 2, board.y - board.height / 2
    lines: list[str | float] = []
    for file in range(files + 1):
        lines += ("M", left + file * side, top - rim, "v", board.height + 2 * rim)
    for rank in range(ranks + 1):
        lines += ("M", left - rim, top + rank * side, "h", board.width + 2 * rim)
    picture.add(svg.stroke(*lines, colour="#998d73", width=1))
    picture.add(svg.rect(board, fill="none", stroke=FRAME, stroke_width=2, stroke_dasharray="6 5"))

    def places(at: float, centre: float, extent: float) -> list[float]:
        """A cell on an edge is seen again beyond the opposite one."""
        if abs(at - centre) < extent / 2 - side:
            return [at]
        return [at, centre + (extent + rim) / (2 if at < centre else -2)]

    echoes, pieces = [], match.pieces()
    for cell, (owner,) in pieces.items():
        x, y = picture.cells[cell][:2]
        picture.add(_cross_or_nought(x, y, owner, side / 4))
        seen = [
            (across, down)
            for across in places(x, board.x, board.width)
            for down in places(y, board.y, board.height)
        ]
        echoes += [_cross_or_nought(*place, owner, rim / 4) for place in seen[1:]]
    picture.group(echoes, opacity=0.7)
    _set_icon(picture, match, _cross_or_nought)
    crosses = list(pieces.values()).count((0,))
    picture.notes.append(f"Crosses: {crosses} of {match.options['turns']}.")
    picture.notes.append("The edges join: the rim shows the far side.")
    return picture


def _stack(x: float, y: float, owners: tuple[int, ...], radius: float = 19) -> str:
    """Seen from the side and a little above, so that every piece shows."""
    depth, thickness = 0.42 * radius, 0.33 * radius
    top = y + len(owners) * thickness / 2
    parts = []
    for owner in owners:
        top -= thickness
        band = ("M", x - radius, top, "v", thickness, "a", radius, depth, 0, 0, 0, 2 * radius, 0)
        parts.append(svg.path(*band, "v", -thickness, fill=_FOCUS_COLOURS[owner][0]))
    face = _FOCUS_COLOURS[owners[-1]][1]
    parts.append(svg.tag("ellipse", cx=x, cy=top, rx=radius, ry=depth, fill=face))
    stack = svg.tag("g", "".join(parts), stroke=INK)
    if len(owners) > 1:
        colour = (BRIGHT, INK)[owners[-1]]
        stack += svg.text(x, top, str(len(owners)), 12, fill=colour, font_weight="bold")
    return stack


def reserve_of(player: int) -> str:
    return f"reserve {player}"


def focus(match: Match) -> Picture:
    side = 52
    picture = Picture(8 * side + 2 * MARGIN, 8 * side + 1.5 * MARGIN + 56)
    picture.lay_out(8, 8, side)
    for row, stacks in enumerate(match.position.split()[0].split("/")):
        cut = (8 - len(stacks.split(","))) // 2
        for file in LETTERS[:cut] + LETTERS[8 - cut : 8]:
            del picture.cells[f"{file}{8 - row}"]
    _chequer(picture, picture.cells)
    _show_turn(picture, match.history[-1:], svg.rect)
    for cell, owners in match.pieces().items():
        picture.add(_stack(*picture.cells[cell][:2], owners))

    tallies = re.findall(r"(\w+): (\d+) in reserve, (\d+) captured", match._native.diagram())
    for player, (name, reserve, captured) in enumerate(tallies):
        left, y = MARGIN + player * 4 * side, picture.height - 33
        tray = picture.cells[reserve_of(player)] = Box(left + side / 2, y, side, 40)
        picture.add(svg.rect(tray, rx=6, fill=DARK_WOOD, opacity=None if int(reserve) else 0.25))
        if int(reserve):
            picture.add(_stack(tray.x, y, (player,)))
        lines = (
            svg.text(left + side + 8, y - 8, f"{name}: {reserve} in reserve", 13, fill=BRIGHT),
            svg.text(left + side + 8, y + 9, f"has captured {captured}", 12, fill=DIM),
        )
        picture.group(lines, text_anchor="start")
    _set_icon(picture, match, lambda x, y, player: _stack(x, y, (player,), 8))
    return picture
