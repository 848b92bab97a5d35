"""Draws the six games on one sheet: python examples/six_boards.py > docs/boards.svg"""

import re

import sixgames as sg

GAP = 14


def played(name: str, moves: str, **options: object) -> sg.Match:
    match = sg.Match(name, **options)
    for move in moves.split():
        match.play(move)
    return match


fleets = [
    "b2-b5 e1-g1 d8-f8 i3-i4 a9-b9 h6-i6 e4 j1 j9 g10",
    "d3-g3 b6-b8 h7-j7 a1-a2 e9-f9 j2-j3 e6 c10 h10 g1",
]
battleship = played("battleship", "e5 c3 f3 e3 d3 g3 b2 b3 b4 b5 b2 h8 e6 c7 f7 b7", fleets=fleets)
focus = played(
    "focus",
    "f5-e5 c2-c3 g5-g4 c6-d6 e2-f2 b4-b5 d4-d5 f4-e4 g3-g2 "
    "d3-d2 c5-c4 e4-e6 f7-f6 d6-f6 b3-c3 f6-f2 c3-e3",
)
paratrooper = played("paratrooper", "b2 c2 c3 a1 b1 a3 h1 g2 g1 h8 g7 a7 g8")
soldiers = played("sixteen_soldiers", "c4-c5 c6xc4 d4-d5 b6-b5")
tac_tickle = played("tac_tickle", "a1-a2 b1-b2 d4-d3 c4-c3")
wythoff = played("wythoff", "4,4", piles=(34, 47))

rows = [
    [focus.svg(), soldiers.svg(arrows=["c3xc5"]), paratrooper.svg()],
    [battleship.svg(player=0, heat=True), tac_tickle.svg(arrows=["b4-b3"]), wythoff.svg()],
]

WIDTH, top, parts = 1200, 0.0, []
for row in rows:
    shapes = [re.search(r'width="(\d+)" height="(\d+)"', picture) for picture in row]
    ratios = [int(shape[1]) / int(shape[2]) for shape in shapes]
    height, left = (WIDTH - GAP * (len(row) - 1)) / sum(ratios), 0.0
    for picture, shape, ratio in zip(row, shapes, ratios, strict=True):
        place = f'x="{left:.0f}" y="{top:.0f}" width="{height * ratio:.0f}" height="{height:.0f}"'
        parts.append(picture.replace(shape[0], place, 1))
        left += height * ratio + GAP
    top += height + GAP

print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {top - GAP + 1:.0f}">')
print(*parts, "</svg>", sep="\n")
