"""A person solves a puzzle, in the notebook and in the terminal."""

import io
import re

import pytest

import sixgames as sg
from sixgames import _cli
from sixgames.battleship import Puzzle, generate

# Its answer is a1-c1 a3-b3 d4.
SMALL = Puzzle("ships: 3 2 1\nrows: 3 0 2 1\ncolumns: 2 2 1 1\n<...\n....\n....\n...o")


def send(board, kind, value=None):
    board._handle_custom_msg({"kind": kind, "value": value}, [])
    return board._screen


def label(board, cell):
    return re.search(f'aria-label="{cell}(?:, )?(.*?)"', board._screen["picture"])[1]


def test_clicks_and_drags_mark_cells_and_the_tallies_follow():
    board = sg.notebook.play(SMALL)
    labels = [send(board, "click", "a2") and label(board, "a2") for _ in range(3)]
    assert labels == ["marked as a ship", "marked as water", ""]
    send(board, "drag", ["a1", "d1"])
    assert (label(board, "row 1"), label(board, "column c")) == ("3, broken", "1, met")
    send(board, "undo")
    send(board, "drag", ["a1", "c1"])
    assert board._screen["status"] == "Ships left: 3 2"
    assert send(board, "click", "row 1")["status"] == "Ships left: 2"
    assert (label(board, "row 1"), label(board, "d1")) == ("3, met", "marked as water")
    board.play("SHIP a3, b3")
    assert board.is_solved
    assert board.moves[-3:] == ["ship a1-c1", "water 1", "ship a3 b3"]


def test_a_check_points_at_the_first_mistake_and_no_further():
    board = sg.notebook.play(SMALL)
    board.play("ship b1")
    assert send(board, "press", "Check")["prompt"] == "There is no mistake so far."
    for move in ("water b3", "ship c1", "ship d2"):
        board.play(move)
    assert send(board, "hint")["prompt"] == "There is a mistake in row 3."
    assert send(board, "press", "Which cell?")["prompt"] == "The first mistake is at b3."
    send(board, "press", "Go back to before it")
    assert board.moves == ["ship b1"]


def test_where_several_layouts_fit_any_of_them_is_right():
    board = sg.notebook.play(Puzzle("ships: 2\n...."))
    assert "no other cell is certain" in send(board, "hint")["prompt"]
    board.play("ship d1")
    assert send(board, "press", "Check")["prompt"] == "There is no mistake so far."
    board.play("ship c1")
    assert board.is_solved


@pytest.mark.parametrize("kind", ["numbers", "tallies"])
@pytest.mark.parametrize("grade", ["easy", "hard"])
def test_hints_say_where_then_why_and_lead_to_the_answer(kind, grade):
    puzzle = generate(2, kind, grade, width=7, height=7, ships=[3, 2, 2, 1, 1])
    board, [answer] = sg.notebook.play(puzzle), puzzle.solutions()
    while not board.is_solved:
        where = send(board, "hint")["prompt"]
        assert len(send(board, "press", "Why?")["prompt"]) > 20
        assert board._screen["prompt"] != where
        send(board, "press", "Mark it")
    for mark, *cells in map(str.split, board.moves):
        assert {cell in answer.cells for cell in cells} == {mark == "ship"}


def test_shots_are_answered_and_misses_counted():
    puzzle = generate(1, "numbers", "easy")
    board, shots = sg.notebook.play(puzzle, mode="shoot"), puzzle.sinking_shots()
    water = next(
        cell
        for cell in re.findall('data-spot="(.*?)"', board._screen["picture"])
        if cell not in shots
    )
    send(board, "right_click", water)
    assert send(board, "click", water)["status"] == "Misses: 0"
    assert send(board, "click", water)["status"] == "Misses: 1"
    send(board, "undo")
    for cell in shots:
        send(board, "click", cell)
    assert board._screen["status"] == "Every ship is sunk without a miss!"


def test_the_adviser_proposes_shots_and_refuses_an_impossible_answer():
    board = sg.notebook.play(Puzzle.empty(width=4, height=1, ships=[2]), mode="advise")
    send(board, "click", "a1")
    assert "cannot be" in send(board, "press", "sunk")["message"]
    assert send(board, "press", "hit")["prompt"].startswith("Shoot at b1")
    send(board, "press", "sunk")
    assert (board.moves, board.is_solved) == (["a1 hit", "b1 sunk"], True)


def test_what_is_refused_changes_nothing():
    board = sg.notebook.play(SMALL)
    for move, cause in {
        "ship b1 e1": "'e1'",
        "water a1": "given",
        "ship": "name the",
        "b1": "not a move",
    }.items():
        with pytest.raises(sg.IllegalMove, match=cause):
            board.play(move)
    assert board.moves == []
    with pytest.raises(sg.InvalidOption, match="mode"):
        sg.notebook.play(SMALL, level=5)
    with pytest.raises(sg.Contradiction):
        sg.notebook.play(Puzzle("ships: 1\n0*.~"))


def test_the_terminal_takes_marks_checks_and_hints(tmp_path, monkeypatch, capsys):
    (tmp_path / "p.txt").write_text(str(SMALL))
    typed = "w row 2\ns d1\ncheck\nback\nxyz\nhint\nhint\nmark\ns b1 c1 a3-b3\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert _cli.main(["puzzle", str(tmp_path / "p.txt"), "--play"]) == 0
    shown = capsys.readouterr().out
    for expected in (" 2  -   -   -   -   (0)", "1!", "mistake in row 1", "'xyz' is not a move"):
        assert expected in shown
    assert shown.endswith("Solved!\n")


def test_an_explanation_does_not_begin_with_the_answer(tmp_path, capsys):
    (tmp_path / "p.txt").write_text(str(SMALL))
    assert _cli.main(["puzzle", str(tmp_path / "p.txt"), "--explain"]) == 0
    before, _, after = capsys.readouterr().out.partition(" 1. ")
    assert "*" not in before
    assert "Solution: a1-c1 a3-b3 d4" in after
