"""Battleship: a puzzle's sea, and the two seas of one player's view."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from .._match import Match
from ..battleship import Fleet, Puzzle
from . import svg
from .picture import ACCENT, BRIGHT, INK, LAST_MOVE, LETTERS, MARGIN, Picture
from .svg import Box

Cell = tuple[int, int]  # Row and column.

OWN = "own "  # Before the names of the cells of the viewer's own sea.

_SIDE = 32
_FIRE, _LAND = "#ff9d2e", "#a08d5f"
_HEAT = ((255, 250, 232), (250, 176, 80), (140, 29, 64))  # Ever darker, so it reads without hue.
_END_TURNS = {">": 0, "v": 90, "<": 180, "^": 270}


class _Colours(NamedTuple):
    unknown: str
    water: str
    grid: str
    hull: str
    text: str


_SCREEN = _Colours("#b7d9f0", "#f3f9fd", "#7fa9c7", "#66778a", BRIGHT)
_PAPER = _Colours("#fff", "#e8e8e8", "#555", "#888", INK)


def cell_name(cell: Cell) -> str:
    return f"{LETTERS[cell[1]]}{cell[0] + 1}"


def cell_at(name: str) -> Cell:
    return int(name[1:]) - 1, LETTERS.index(name[0])


def _runs(cells: Collection[Cell]) -> list[list[Cell]]:
    """The cells, ship by ship."""
    ships = []
    for row, column in sorted(cells):
        if (row - 1, column) not in cells and (row, column - 1) not in cells:
            down = int((row + 1, column) in cells)
            ship = [(row, column)]
            while (following := (ship[-1][0] + down, ship[-1][1] + 1 - down)) in cells:
                ship.append(following)
            ships.append(ship)
    return ships


def _heat_colour(share: float) -> str:
    low, high, part = (*_HEAT[:2], 2 * share) if share < 0.5 else (*_HEAT[1:], 2 * share - 1)
    return "#" + "".join(f"{round(a + (b - a) * part):02x}" for a, b in zip(low, high, strict=True))


class _Sea:
    """One grid of marks, drawn a layer at a time."""

    def __init__(
        self, picture: Picture, left: float, top: float, rows: Sequence[str], prefix: str = ""
    ) -> None:
        self.picture, self.left, self.top = picture, left, top
        self.width, self.height = len(rows[0]) * _SIDE, len(rows) * _SIDE
        self.colours = _PAPER if picture.on_paper else _SCREEN
        self.marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
        picture.cells |= {prefix + cell_name(cell): self.box(cell) for cell in self.marks}
        picture.label((self.box((0, c)).x, top - 11, LETTERS[c]) for c in range(len(rows[0])))
        picture.label((left - 12, self.box((r, 0)).y, str(r + 1)) for r in range(len(rows)))
        outline = svg.box_at(left, top, self.width, self.height)
        picture.add(svg.rect(outline, fill=self.colours.unknown))
        self.fill(self.marked("~012345678"), self.colours.water)

    def box(self, cell: Cell) -> Box:
        return svg.box_at(self.left + cell[1] * _SIDE, self.top + cell[0] * _SIDE, _SIDE, _SIDE)

    def marked(self, marks: str) -> list[Cell]:
        return [cell for cell, mark in self.marks.items() if mark in marks]

    def fill(self, cells: Iterable[Cell], colour: str) -> None:
        self.picture.group((svg.rect(self.box(cell)) for cell in cells), fill=colour)

    def land(self, mask: str | None) -> None:
        rows = [] if mask is None else mask.split("/")
        cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "."]
        self.fill(cells, _LAND)
        for cell in cells:
            del self.marks[cell]

    def heat(self, puzzle: Puzzle) -> None:
        table = puzzle.probabilities()
        chances = {cell: float(table[cell]) for cell in self.marked(".")}
        hottest = max(chances.values(), default=0) or 1
        for cell, chance in chances.items():
            # Only certainty shows as 0% or 100%.
            percent = round(100 * (chance if chance in (0, 1) else min(max(chance, 0.01), 0.99)))
            box, share = self.box(cell), (chance / hottest) ** 1.5
            colour = "#fff" if share > 0.78 else INK if chance else "#a39d8c"
            self.picture.add(
                svg.rect(box, fill=_heat_colour(share))
                + svg.text(box.x, box.y, f"{percent}%", 10.5, fill=colour)
            )

    def hulls(self, cells: Collection[Cell], colour: str) -> None:
        steps: list[str | float] = []
        for ship in _runs(set(cells)):
            bow, stern = self.box(ship[0]), self.box(ship[-1])
            steps += ("M", bow.x, bow.y, "L", stern.x + 0.01, stern.y)
        if steps:
            self.picture.add(svg.stroke(*steps, colour=colour, width=24))

    def _glyph(self, cell: Cell, mark: str) -> str:
        x, y = self.box(cell)[:2]
        if mark.isdigit():
            return svg.text(x, y, mark, 17, font_weight="bold")
        if mark in _END_TURNS:
            place = f"translate({x:g} {y:g}) rotate({_END_TURNS[mark]})"
            return svg.path("M-12-12H0a12 12 0 0 1 0 24H-12z", transform=place)
        match mark:
            case "~":
                return svg.stroke("M", x - 9, y, "q4.5-6 9 0t9 0", colour="#4d7fa5", width=2)
            case "x":
                return svg.circle(x, y, 12, fill="#c92f12") + svg.cross(x, y, 5, "#fff", 2.5)
            case "#":
                return svg.cross(x, y, 4.5, _FIRE, 2.5)
            case "o":
                return svg.circle(x, y, 12)
            case "+":
                return svg.rect(Box(x, y, 24, 24))
            case "*":
                return svg.path("M", x, y - 11, "l11 11-11 11-11-11z")
        return ""

    def finish(self, ships: Collection[Cell] = ()) -> None:
        """The grid, the ships and the marks, over whatever has been filled."""
        lines: list[str | float] = []
        for x in range(0, self.width + 1, _SIDE):
            lines += ("M", self.left + x, self.top, "v", self.height)
        for y in range(0, self.height + 1, _SIDE):
            lines += ("M", self.left, self.top + y, "h", self.width)
        self.picture.add(svg.stroke(*lines, colour=self.colours.grid, width=1))
        self.hulls(ships, self.colours.hull)
        self.hulls(self.marked("#"), INK)
        self.picture.group((self._glyph(*item) for item in self.marks.items()), fill=INK)

    def ring(self, cells: Iterable[Cell], colour: str) -> None:
        rings = (svg.rect(self.box(cell).grown(-1), rx=3) for cell in cells)
        self.picture.group(rings, fill="none", stroke=colour, stroke_width=3)

    def tallies(self, rows: Sequence[int | None], columns: Sequence[int | None]) -> None:
        right, bottom = self.left + self.width + 14, self.top + self.height + 14
        places = [(right, self.box((r, 0)).y, count) for r, count in enumerate(rows)]
        places += [(self.box((0, c)).x, bottom, count) for c, count in enumerate(columns)]
        counts = (svg.text(x, y, str(count), 16) for x, y, count in places if count is not None)
        self.picture.group(counts, fill=self.colours.text, font_weight="bold")

    def roster(self, lengths: Iterable[int], top: float, room: float) -> float:
        """The fleet in small, with sunk ships hollow. Gives the height at which it ends."""
        sunk = Counter(len(ship) for ship in _runs(set(self.marked("#"))))
        x, hulls = 0, []
        for length in lengths:
            if x > 0 and x + 10 * length > room:
                x, top = 0, top + 15
            fill, opacity = ("none", 0.5) if sunk[length] > 0 else (None, None)
            sunk[length] -= 1
            for part in range(length):
                box = svg.box_at(self.left + x + 10 * part, top, 8, 8)
                hulls.append(svg.rect(box, fill=fill, opacity=opacity))
            x += 10 * length + 13
        self.picture.group(hulls, fill=self.colours.text, stroke=self.colours.text)
        return top + 16


def puzzle_picture(
    puzzle: Puzzle,
    solution: Fleet | None = None,
    heat: bool = False,
    highlight: Iterable[str] = (),
    on_paper: bool = False,
) -> Picture:
    room = max(puzzle.width * _SIDE, 6 * _SIDE)
    picture = Picture(room + 2 * MARGIN + 4, 0, "Battleship puzzle", on_paper=on_paper)
    sea = _Sea(picture, MARGIN, MARGIN, puzzle.marks)
    if heat:
        sea.heat(puzzle)
    sea.finish([] if solution is None else [cell_at(name) for name in solution.cells])
    sea.ring(map(cell_at, highlight), ACCENT)
    sea.tallies(puzzle.row_tallies, puzzle.column_tallies)
    tallied = any(count is not None for count in puzzle.column_tallies)
    picture.height = sea.roster(puzzle.ships, MARGIN + sea.height + (34 if tallied else 12), room)
    return picture


def _latest_shots(view: Match, seas: dict[int, _Sea]) -> dict[int, Cell]:
    """By the owner of the sea, the later last. A view's history does not say who fired each."""
    again, shots = view.options["shoot_again"], [cell_at(move) for move in view.history]
    readings = []
    for shooter in (0, 1):
        unread = {(owner, c) for owner, sea in seas.items() for c in sea.marked("~x#012345678")}
        latest: dict[int, Cell] = {}
        for cell in shots:
            owner = 1 - shooter
            if (owner, cell) not in unread:
                break
            unread.remove((owner, cell))
            latest.pop(owner, None)
            latest[owner] = cell
            shooter = shooter if again and seas[owner].marks[cell] in "x#" else owner
        else:
            if shooter == view.to_move:
                readings.append(latest)
    # Only a match that began from a position, and so has older shots, can leave it in doubt.
    return readings[0] if len(readings) == 1 or (readings and not unread) else {}


def battleship(view: Match, heat: bool = False, afloat: Collection[Cell] | None = None) -> Picture:
    """`afloat` stands in for the viewer's fleet while it is being placed."""
    viewer, puzzle = view._native.viewer(), view.puzzle
    assert viewer is not None
    room = max(puzzle.width * _SIDE, 5 * _SIDE)
    picture = Picture(2 * (room + MARGIN + 14), 0)
    # Only the diagram has the answers that the viewer gave.
    lines = view._native.diagram().splitlines()[2 : 2 + puzzle.height]
    own_marks = [line[3 : 2 + 2 * puzzle.width : 2].replace("*", ".") for line in lines]
    top = MARGIN + 26
    own = _Sea(picture, MARGIN, top, own_marks, OWN)
    enemy = _Sea(picture, 2 * MARGIN + room + 14, top, puzzle.marks)
    seas = {viewer: own, 1 - viewer: enemy}

    for sea, heading in ((own, f"Your sea (player {viewer})"), (enemy, "Enemy's sea")):
        picture.add(svg.text(sea.left, 18, heading, 14, fill=BRIGHT, text_anchor="start"))
        sea.land(view.options["mask"])
        picture.height = sea.roster(puzzle.ships, top + sea.height + 12, room)
    if heat:
        enemy.heat(puzzle)
    latest = _latest_shots(view, seas)
    for owner, cell in latest.items():
        seas[owner].fill([cell], LAST_MOVE)
    own.finish([cell_at(name) for name in view.pieces()] if afloat is None else afloat)
    enemy.finish()
    if latest:
        owner, cell = latest.popitem()
        seas[owner].ring([cell], INK)
        answer = {"x": "hit", "#": "sunk", "~": "miss"}.get(mark := seas[owner].marks[cell])
        shot = f"{cell_name(cell)} by player {1 - owner}"
        picture.notes.append(f"Last move: {shot}, {answer or f'miss {mark}'}")
    elif view.history:
        picture.notes.append(f"Last move: {view.history[-1]}")
    return picture
