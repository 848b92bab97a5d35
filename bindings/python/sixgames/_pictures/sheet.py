"""Puzzles to print: one HTML file, with the answers on pages of their own."""

from collections.abc import Sequence

from ..battleship import Puzzle
from .seas import puzzle_picture
from .svg import escape

PUZZLES_ON_A_PAGE = 6

# Three rows of 70 mm fit both A4 and Letter.
_STYLE = """
@page { margin: 12mm }
body { font: 10pt Helvetica, Arial, sans-serif; color: #000; background: #fff; margin: 0 auto;
       max-width: 180mm }
section + section { break-before: page }
h1 { font-size: 16pt; margin: 0; padding: 2mm 0 }
p { margin: 0 0 3mm }
div { display: grid; grid-template-columns: 1fr 1fr; gap: 1mm 6mm }
figure { margin: 0; break-inside: avoid; text-align: center }
svg { display: block; width: 100%; height: 68mm }
"""

_RULES = "Find the ships shown under each sea. They are straight and never touch, even at a corner."
_NUMBERS = "A number in the sea is water, and counts the ship cells among its eight neighbours."
_TALLIES = "A bold number in the margin counts the ship cells in its row or column."


def _pages(heading: str, text: str, figures: list[str]) -> str:
    return "".join(
        f"<section><h1>{heading}</h1><p>{text}</p><div>\n"
        + "\n".join(figures[first : first + PUZZLES_ON_A_PAGE])
        + "\n</div></section>\n"
        for first in range(0, len(figures), PUZZLES_ON_A_PAGE)
    )


def sheet(puzzles: Sequence[tuple[str, Puzzle]]) -> str:
    """Each puzzle comes with its caption, and has one solution."""

    def figures(solved: bool) -> list[str]:
        return [
            f"<figure><figcaption><b>{number}.</b> {escape(caption)}</figcaption>"
            + puzzle_picture(
                puzzle, puzzle.solutions(1)[0] if solved else None, on_paper=True
            ).render()
            + "</figure>"
            for number, (caption, puzzle) in enumerate(puzzles, 1)
        ]

    first = puzzles[0][1]
    tallied = any(count is not None for count in first.row_tallies + first.column_tallies)
    rules = f"{_RULES} {_TALLIES if tallied else _NUMBERS}"
    return (
        '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8">'
        f"<title>Battleship puzzles</title><style>{_STYLE}</style>\n"
        + _pages("Battleship puzzles", rules, figures(solved=False))
        + _pages("Answers", "", figures(solved=True))
        + "</html>\n"
    )
