"""A board in its frame, with the lines of text beneath it."""

import re
import string
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from . import svg
from .svg import Box

# The frame is opaque, so a picture looks the same on a light page and on a dark one.
FRAME, RIM, BRIGHT, DIM = "#27313d", "#5b6775", "#f4f6f8", "#b4bec9"
WOOD, DARK_WOOD, INK = "#f1dfba", "#e2c897", "#22262b"
LAST_MOVE, ACCENT = "#f5b81f", "#1668c7"

MARGIN = 26
LETTERS = string.ascii_lowercase


def cells_in(move: str) -> list[str]:
    """The cells that a move names: two in `c6xc4`, one in `@d4`, none in `stop`."""
    return re.findall(r"[a-p]\d+", move.lower())


@dataclass
class Picture:
    width: float
    height: float
    """Of the board and its margins. The text beneath adds to it."""
    title: str = ""
    status: str = ""
    icon: Callable[[float, float], str] | None = None
    """Draws a piece of the player whom the status names."""
    notes: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    cells: dict[str, Box] = field(default_factory=dict)
    """Whatever a layer or a click can name."""
    on_paper: bool = False

    def add(self, *parts: str) -> None:
        self.parts += parts

    def group(self, parts: Iterable[str], **style: svg.Attribute) -> None:
        if content := "".join(parts):
            self.add(svg.tag("g", content, **style))

    def label(self, labels: Iterable[tuple[float, float, str]]) -> None:
        """Coordinates, in the margin."""
        colour = RIM if self.on_paper else DIM
        self.group((svg.text(x, y, words, 12) for x, y, words in labels), fill=colour)

    def lay_out(self, files: int, ranks: int, side: float, inset: float = 0) -> Box:
        """Names and labels a centred grid with rank 1 at the bottom, and gives its outline."""
        left, top = (self.width - files * side) / 2, MARGIN / 2 + inset
        xs = {LETTERS[file]: left + (file + 0.5) * side for file in range(files)}
        ys = {str(ranks - row): top + (row + 0.5) * side for row in range(ranks)}
        for rank, y in ys.items():
            self.cells |= {file + rank: Box(x, y, side, side) for file, x in xs.items()}
        self.label((x, top + ranks * side + inset + 12, file) for file, x in xs.items())
        self.label((left - inset - 12, y, rank) for rank, y in ys.items())
        return svg.box_at(left, top, files * side, ranks * side)

    def _wrapped(self, words: str, size: float, indent: float) -> list[str]:
        room = int((self.width - indent - 10) / svg.text_width("n", size))
        return [
            line
            for paragraph in words.splitlines()
            for line in textwrap.wrap(paragraph, room, break_on_hyphens=False)
        ]

    def _footer(self) -> tuple[str, float]:
        """Its markup, and where it ends."""
        parts, y = [], self.height + 12
        indent = 14 if self.icon is None else 42
        if self.icon is not None:
            parts.append(self.icon(24, y))
        for line in self._wrapped(self.status, 14, indent):
            parts.append(svg.text(indent, y, line, 14, fill=BRIGHT, font_weight="bold"))
            y += 20
        for line in self._wrapped("\n".join(self.notes), 12, indent):
            parts.append(svg.text(indent, y, line, 12, fill=DIM))
            y += 17
        return (svg.tag("g", "".join(parts), text_anchor="start") if parts else ""), y - 2

    def render(self, size: int | None = None) -> str:
        footer, height = self._footer()
        outline = svg.box_at(0, 0, self.width, height).grown(-0.5)
        frame = "" if self.on_paper else svg.rect(outline, rx=8, fill=FRAME, stroke=RIM)
        title = svg.tag("title", svg.escape(". ".join(filter(None, (self.title, self.status)))))
        scale = 1 if size is None else size / self.width
        return svg.tag(
            "svg",
            "\n".join(filter(None, (title, frame, *self.parts, footer))),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {self.width:g} {height:g}",
            width=round(self.width * scale),
            height=round(height * scale),
            role="img",
            font_family="Helvetica,Arial,sans-serif",
            text_anchor="middle",
            stroke_linecap="round",
        )
