"""SVG elements as text. None has an id or a style sheet, so pictures can share a page."""

import html
import math
import re
from typing import NamedTuple

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

Attribute = str | float | None


class Box(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float

    def grown(self, margin: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * margin, self.height + 2 * margin)

    def overlaps(self, other: "Box") -> bool:
        return (
            2 * abs(self.x - other.x) < self.width + other.width
            and 2 * abs(self.y - other.y) < self.height + other.height
        )


def box_at(left: float, top: float, width: float, height: float) -> Box:
    return Box(left + width / 2, top + height / 2, width, height)


def escape(words: str) -> str:
    return html.escape(_NOT_XML.sub("\ufffd", words))


def _shown(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 2):g}"


def tag(name: str, content: str = "", /, **attributes: Attribute) -> str:
    """`content` is markup. `stroke_width` stands for `stroke-width`, and None for no attribute."""
    opening = name + "".join(
        f' {key.replace("_", "-")}="{_shown(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{opening}>{content}</{name}>" if content else f"<{opening}/>"


def rect(box: Box, content: str = "", /, **style: Attribute) -> str:
    left, top = box.x - box.width / 2, box.y - box.height / 2
    return tag("rect", content, x=left, y=top, width=box.width, height=box.height, **style)


def circle(x: float, y: float, radius: float, **style: Attribute) -> str:
    return tag("circle", cx=x, cy=y, r=radius, **style)


def path(*steps: str | float, **style: Attribute) -> str:
    return tag("path", d=re.sub(" ?([A-Za-z]) ?", r"\1", " ".join(map(_shown, steps))), **style)


def stroke(*steps: str | float, colour: str, width: float, **style: Attribute) -> str:
    return path(*steps, stroke=colour, stroke_width=width, fill="none", **style)


def cross(x: float, y: float, reach: float, colour: str, width: float) -> str:
    side = 2 * reach
    steps = ("M", x - reach, y - reach, "l", side, side, "m", 0, -side, "l", -side, side)
    return stroke(*steps, colour=colour, width=width)


def text(x: float, y: float, words: str, size: float, **style: Attribute) -> str:
    """Centred on `y` by hand, since not every viewer knows `dominant-baseline`."""
    return tag("text", escape(words), x=x, y=y + 0.35 * size, font_size=size, **style)


def text_width(words: str, size: float) -> float:
    """An estimate: the reader's fonts are not known."""
    return 0.56 * size * len(words)


def arrow(start: Box, end: Box, width: float, **style: Attribute) -> str:
    """From near the centre of one box to near that of the other."""
    across, down = end.x - start.x, end.y - start.y
    tail, tip = 0.18 * start.width, math.hypot(across, down) - 0.1 * end.width
    neck, half = tip - 2 * width, width / 2
    outline = (
        *("M", tail, -half, "H", neck, "V", -3 * half, "L", tip, 0),
        *("L", neck, 3 * half, "V", half, "H", tail, "Z"),
    )
    angle = _shown(math.degrees(math.atan2(down, across)))
    place = f"translate({_shown(start.x)} {_shown(start.y)}) rotate({angle})"
    return path(*outline, transform=place, **style)
