"""Pictures, tables and the printable sheet."""

import random
import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest

import sixgames as sg
from sixgames import _cli, _pictures
from sixgames._pictures import boards, seas

ROOT = Path(__file__).parents[2]
FLEET = "a1-a4 c1-c3 e1-e3 g1-g2 i1-i2 a6-b6 d6 f6 h6 j6"
HOSTILE = "</text><script>alert('&')</script>"


def elements(svg, name):
    return list(ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}" + name))


def texts(svg):
    return [element.text.replace("\xa0", " ") for element in elements(svg, "text")]


def words(svg):
    return " ".join(texts(svg))


def played(name, moves, **options):
    match = sg.Match(name, **options)
    for move in moves.split():
        match.play(move)
    return match


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in ("paratrooper", "sixteen_soldiers", "tac_tickle", "wythoff")),
        ("battleship", {"width": 6, "height": 5, "ships": [3, 2, 1]}),
        ("battleship", {"mask": "..~/.../~..", "ships": [2, 1], "numbers": False}),
        ("battleship", {"width": 1, "height": 16, "ships": [4, 1], "shoot_again": False}),
        ("focus", {"quiet_limit": 30}),
        ("paratrooper", {"width": 3, "height": 16, "growth": "last"}),
        ("tac_tickle", {"height": 5}),
    ],
)
def test_every_position_of_a_game_is_drawn(name, options):
    match, chooser = sg.Match(name, seed=1, **options), random.Random(1)
    while not match.is_over:
        match.play(chooser.choice(match.legal_moves()))
        svg = match.svg()
        assert str(match).splitlines()[-1] in words(svg)
        assert re.search(f"Last move:.* {match.history[-1]}", words(svg))
    assert svg == match._repr_svg_() == match.view().svg()


def test_the_readme_shows_what_the_library_draws(capsys):
    runpy.run_path(str(ROOT / "examples/six_boards.py"))
    assert capsys.readouterr().out == (ROOT / "docs/boards.svg").read_text("utf-8")


def test_the_soldiers_board_has_its_points_and_edges():
    edges = boards._soldiers_edges()
    assert (len({point for edge in edges for point in edge}), len(edges)) == (37, 76)


def test_the_last_turn_is_shown_whole():
    assert "Last move: a1 b1" in texts(played("paratrooper", "d4 a1 b1").svg())
    assert "Last move: e5" in texts(played("paratrooper", "d4 a1 b1 e5").svg())


def test_a_piece_on_an_edge_of_the_torus_is_seen_again():
    def noughts(cell):
        circles = elements(played("paratrooper", f"d4 {cell}").svg(), "circle")
        return sum(circle.get("fill") == "none" for circle in circles) - 1  # The mover's icon.

    assert [noughts(cell) for cell in ("c3", "a3", "c8", "h1")] == [1, 2, 2, 4]


def test_focus_shows_every_piece_and_the_reserves():
    rows = [".,.,.,.", ".,.,.,.,.,g", *[",".join("." * 8)] * 4, "ggrgr,.,.,.,.,.", ".,.,.,."]
    svg = sg.Match("focus", "/".join(rows) + " r 0 3").svg()
    sides = [colours[0] for colours in boards._FOCUS_COLOURS]
    fills = [path.get("fill") for path in elements(svg, "path")]
    # The stack, the lone piece, green's reserve and the mover's icon.
    assert [sides.index(fill) for fill in fills if fill in sides] == [1, 1, 0, 1, 0, 1, 1, 0]
    assert {"Red: 0 in reserve", "Green: 3 in reserve", "has captured 16"} <= set(texts(svg))


def test_red_and_green_differ_in_lightness():
    def lightness(colour):
        red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    for red, green in zip(*boards._FOCUS_COLOURS, strict=True):
        assert lightness(green) / lightness(red) > 4.5


def test_piles_of_any_size():
    assert len(elements(sg.Match("wythoff", piles=(13, 100)).svg(), "circle")) == 113
    huge = played("wythoff", "5,5", piles=(2**62, 7)).svg()
    assert f"First pile: {2**62 - 5:,}" in texts(huge)
    assert len(huge) < 4000


def test_a_battleship_picture_holds_one_players_view():
    def picture(enemy, player):
        match = played("battleship", "a1 j10 j10 b10", fleets=[FLEET, enemy])
        assert match.svg(player=player) == match.view(player).svg()
        return match.svg(player=player, heat=True)

    moved = FLEET.replace("d6", "e8")
    assert picture(FLEET, 0) == picture(moved, 0)
    assert picture(FLEET, 1) != picture(moved, 1)
    with pytest.raises(sg.Error):
        sg.Match("battleship").view(0).svg(player=1)


@pytest.mark.parametrize("again", [True, False])
def test_the_last_shot_is_credited_to_its_shooter(again):
    options = {"width": 4, "height": 3, "ships": [2, 1], "shoot_again": again}
    for seed in range(10):
        match, chooser = sg.Match("battleship", seed=seed, **options), random.Random(seed)
        while not match.is_over:
            shooter, move = match.to_move, chooser.choice(match.legal_moves())
            answer = match.play(move).answer
            note = texts(match.svg())[-1]
            in_doubt = seed % 2 and note == f"Last move: {move}"
            assert in_doubt or note == f"Last move: {move} by player {shooter}, {answer}"
            if seed % 2 and len(match.history) == 3 and not match.is_over:
                match = sg.Match("battleship", match.position, **options)


def test_a_puzzle_with_its_layers():
    puzzle = sg.battleship.Puzzle.parse("ships: 2 1\nrows: 2 ? 1\n....\n...0\n....")
    assert puzzle.svg() == puzzle._repr_svg_()
    assert texts(puzzle.svg()) == [*"abcd", *"123", "0", "2", "1"]
    chances = [text for text in texts(puzzle.svg(heat=True)) if text.endswith("%")]
    table = puzzle.probabilities()
    assert chances == [f"{table[r, c]:.0%}" for r in range(3) for c in range(4) if (r, c) != (1, 3)]
    solved = elements(puzzle.svg("a1-b1 a3"), "path")
    [hulls] = [path for path in solved if path.get("stroke") == seas._SCREEN.hull]
    assert hulls.get("d").count("M") == 2
    assert len(elements(puzzle.svg(highlight=["a1", "B2"]), "rect")) == 2 + len(
        elements(puzzle.svg(), "rect")
    )


@pytest.mark.parametrize("name", sg.names())
def test_every_move_shows_its_value(name):
    match = sg.Match(name, seed=1)
    values = {move: index + 0.25 for index, move in enumerate(match.legal_moves())}
    shown = words(match.svg(values=values))
    assert all(f"+{value}" in shown for value in values.values())
    analysis = sg.Engine(level=2, seed=1).analyze(match)
    assert match.svg() != match.svg(values=analysis) != match.svg(arrows=[analysis.best_move])


def test_arrows_take_moves_as_people_write_them():
    match = sg.Match("tac_tickle")
    same = {match.svg(arrows=arrows) for arrows in ("a1-a2", ["A1 A2"], [("a1", "a2")])}
    assert len(same) == 1
    assert match.svg() not in same
    assert "Marked: stop" in texts(sg.Match("sixteen_soldiers").svg(arrows=["c3xc5", "stop"]))


def test_text_stays_text():
    match, puzzle = sg.Match("tac_tickle"), sg.battleship.Puzzle.empty()
    for svg in (
        match.svg(caption=HOSTILE + "\0\ud800"),
        match.svg(values={"a1-a2": HOSTILE}),
        puzzle.svg(caption=HOSTILE),
    ):
        assert not elements(svg.encode(), "script")
        assert HOSTILE in "".join(texts(svg))


def test_size():
    root = ElementTree.fromstring(sg.Match("focus").svg(size=234))
    _, _, width, height = map(float, root.get("viewBox").split())
    assert (root.get("width"), root.get("height")) == ("234", str(round(height * 234 / width)))


@pytest.mark.parametrize(
    "layer",
    [{"arrows": ["a1-a9"]}, {"arrows": 3}, {"values": [1]}, {"heat": True}, {"size": 0}],
)
def test_bad_layers(layer):
    with pytest.raises(sg.InvalidOption):
        sg.Match("tac_tickle").svg(**layer)


def test_cells_off_a_puzzle():
    puzzle = sg.battleship.Puzzle.parse("ships: 1\n..")
    for layer in ({"solution": "c1"}, {"highlight": ["a2"]}):
        with pytest.raises(sg.InvalidOption, match="not a cell"):
            puzzle.svg(**layer)


def test_a_game_of_unknown_name_shows_its_diagram(monkeypatch):
    monkeypatch.delitem(_pictures._DRAWERS, "tac_tickle")
    match = played("tac_tickle", "a1-a2")
    assert texts(match.svg())[:6] == str(match).splitlines()


def test_an_analysis_as_a_table():
    analysis = sg.Engine(depth=3).analyze(sg.Match("focus"), all_moves=True)
    frame = analysis.to_pandas()
    assert dict(zip(frame["move"], frame["score"], strict=True)) == analysis.scores
    cells = [cell.text for cell in ElementTree.fromstring(analysis._repr_html_()).iter("td")]
    assert (cells[0], cells[-1]) == (analysis.best_move, "and 48 more")


def test_a_solution_as_a_table():
    solution = sg.solve(sg.Match("tac_tickle"), all_moves=True)
    frame = solution.to_pandas()
    assert list(frame["value"]) == [0, 0, -1, -1]
    assert set(frame["move"][:2]) == set(solution.best_moves)
    assert solution._repr_html_().count("<td>loss in ") == 2
    unproved = sg.Solution(None, None, [])
    assert unproved.to_pandas().empty
    assert "not proved" in unproved._repr_html_()


def test_an_arena_result_as_a_table():
    class Rude:
        def choose(self, view):
            raise RuntimeError(HOSTILE)

    result = sg.arena("tac_tickle", sg.Engine(level=1), Rude(), games=4)
    assert list(result.to_pandas()["result"]) == [game.result for game in result.games]
    table = ElementTree.fromstring(result._repr_html_())
    assert next(table.iter("td")).text == str(result.wins)
    assert HOSTILE in table.find("p").text


def test_the_sheet_has_puzzles_then_answers(tmp_path, capsys):
    path = tmp_path / "sheet.html"
    flags = ["generate", "--seed=5", "--difficulty=easy", "--clues=tallies", f"--sheet={path}"]
    assert _cli.main(flags) == 0
    assert str(path) in capsys.readouterr().out
    puzzles, answers = (
        re.findall("<svg.*?</svg>", page, re.DOTALL)
        for page in path.read_text("utf-8").split("<section>")[1:]
    )
    assert len(puzzles) == len(answers) == 6
    last = sg.battleship.generate(10, "tallies", "easy")
    assert puzzles[-1] == seas.puzzle_picture(last, on_paper=True).render()
    assert answers[-1] == seas.puzzle_picture(last, last.solutions()[0], on_paper=True).render()
    assert _cli.main([*flags[:-1], f"--sheet={tmp_path / 'sheet.pdf'}"]) == 2
