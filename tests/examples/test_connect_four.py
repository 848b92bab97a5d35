"""Run by scripts/check-packages, with the module of examples/connect_four on the path."""

import pickle
import subprocess
import sys

import connect_four  # noqa: F401  (it registers the game)
import pytest

import sixgames as sg


def test_the_rules_work_by_name():
    match = sg.Match("Connect Four")
    assert sg.perft(match, 7) == 823_536
    match.play("1")
    assert pickle.loads(pickle.dumps(match)).position == match.position
    assert "Last move: 1" in match.svg()
    assert not match.is_legal("9")


def test_its_board_gives_a_diagram_with_the_winning_line():
    match = sg.Match("connect_four", width=5, height=2)
    for move in "1122334":
        match.play(move)
    rows = [" o o o . .", " X X X X .", " 1 2 3 4 5", "x Red   o Yellow", "Won by Red"]
    assert str(match).splitlines() == rows


def test_engines_and_the_solver_play_it():
    match = sg.Match("connect_four")
    for move in "112233":
        match.play(move)
    assert sg.Engine(level=3).choose(match) == "4"
    assert sg.solve(sg.Match("connect_four", width=4, height=4)).value == 0
    assert sg.arena("connect_four", sg.Engine(level=3), sg.Engine(level=1), 20).score > 0.7


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    ("moves", "value", "distance"),  # From bitbully 0.0.79.
    [("45644456", 1, 29), ("644136424", -1, 22), ("4433363554214", 0, None)],
)
def test_its_expert_solves_openings(moves, value, distance, threads):
    match = sg.Match("connect_four")
    for move in moves:
        match.play(move)
    solution = sg.solve(match, threads=threads)
    assert (solution.value, solution.distance) == (value, distance)


def test_the_terminal_lists_it():
    command = [sys.executable, "-m", "sixgames", "list", "--import", "connect_four"]
    assert "connect_four" in subprocess.check_output(command, text=True)
