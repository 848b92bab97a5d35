"""Wythoff's two piles: stones while they can be counted by eye, and bars beyond that."""

from .._match import Match
from . import svg
from .picture import BRIGHT, INK, LAST_MOVE, WOOD, Picture
from .svg import Box

PILE_NAMES = ("first", "second")

_MOST_STONES = 100
_IN_A_ROW = 10
_SIDE = 30
_BAR_PARTS = 25
_STONE = "#56626f"
_LEFT, _TRAY = 14, 330


def piles_of(match: Match) -> list[int]:
    return [int(size) for size in match.position.split()[:2]]


def handful(pile: int, count: int) -> str:
    """The name of the place to click to take `count` stones from a pile."""
    return f"{count} from the {PILE_NAMES[pile]} pile"


def _stones(picture: Picture, top: float, pile: int, size: int, taken: int) -> None:
    def place(index: int) -> Box:
        row, column = divmod(index, _IN_A_ROW)
        left = _LEFT + 10 + column * _SIDE + 10 * (column // 5)
        return svg.box_at(left, top + row * _SIDE, _SIDE, _SIDE)

    picture.cells |= {handful(pile, size - index): place(index) for index in range(size)}
    stones = [svg.circle(*place(index)[:2], 12) for index in range(size + taken)]
    picture.group(stones[:size], fill=_STONE, stroke=INK)
    picture.group(
        stones[size:], fill=LAST_MOVE, fill_opacity=0.4, stroke=INK, stroke_dasharray="1 4"
    )


def _bar(picture: Picture, top: float, pile: int, size: int, taken: int, longest: int) -> None:
    def part(start: int, end: int) -> Box:
        scale = (_TRAY - 20) / longest
        return svg.box_at(_LEFT + 10 + start * scale, top, max(2, (end - start) * scale), _SIDE)

    if taken:
        picture.add(svg.rect(part(size, size + taken), fill=LAST_MOVE, opacity=0.6))
    if size:
        picture.add(svg.rect(part(0, size), fill=_STONE))
    for index in range(_BAR_PARTS):
        start, end = (size * at // _BAR_PARTS for at in (index, index + 1))
        if start < end:
            picture.cells[handful(pile, size - start)] = part(start, end)


def wythoff(match: Match) -> Picture:
    moves = [[int(count) for count in move.split(",")] for move in match.history]
    sizes, last = piles_of(match), moves[-1] if moves else [0, 0]
    longest = max(size + taken for size, taken in zip(sizes, last, strict=True))
    picture = Picture(_TRAY + 2 * _LEFT, 6)
    for pile, (size, taken) in enumerate(zip(sizes, last, strict=True)):
        heading = f"{PILE_NAMES[pile].capitalize()} pile: {size:,}"
        y, top = picture.height + 16, picture.height + 36
        picture.add(svg.text(_LEFT, y, heading, 14, fill=BRIGHT, text_anchor="start"))
        # The tray keeps its first size, so that the stones do not move under the mouse.
        start = size + sum(move[pile] for move in moves)
        room = start if start <= _MOST_STONES else size + taken
        rows = max(1, -(-room // _IN_A_ROW)) if room <= _MOST_STONES else 1
        picture.add(svg.rect(svg.box_at(_LEFT, top - 6, _TRAY, rows * _SIDE + 12), rx=6, fill=WOOD))
        if room <= _MOST_STONES:
            _stones(picture, top, pile, size, taken)
        else:
            _bar(picture, top, pile, size, taken, longest)
        picture.height = top + rows * _SIDE + 8
    picture.height += 8
    if moves:
        picture.notes.append(f"Last move: {match.history[-1]}")
    result = "loses" if match.options["misere"] else "wins"
    picture.notes.append(f"Whoever takes the last stone {result}.")
    return picture
