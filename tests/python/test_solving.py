import json
import math

import numpy as np
import pytest

import sixgames as sg
from sixgames._cli import main


def cold_pair(k):
    lower = (k + math.isqrt(5 * k * k)) // 2
    return lower, lower + k


# Doubles first go wrong at 102,334,155, and Python will not print 10**5000.
# The last is multiplied in pieces.
@pytest.mark.parametrize(
    "k", [3, 102_334_155, 2**62, 2**64, 10**5000, 3**90_000], ids=int.bit_length
)
@pytest.mark.parametrize("misere", [False, True])
def test_wythoff_at_any_size(k, misere):
    a, b = cold_pair(k)
    assert sg.wythoff.is_cold(a, b, misere)
    assert sg.wythoff.is_cold(b, a, misere=misere)
    assert sg.wythoff.best_move(a, b, misere) is None
    for x, y in [(a + 1, b), (a, b + 1), (a + 7, b + 7), (b - 1, a)]:
        assert not sg.wythoff.is_cold(x, y, misere)
        from_x, from_y = sg.wythoff.best_move(x, y, misere)
        assert 0 in (from_x, from_y) or from_x == from_y
        assert sg.wythoff.is_cold(x - from_x, y - from_y, misere)


def test_wythoff_arguments():
    assert sg.wythoff.best_move(np.int8(13), np.uint64(21)) == (0, 13)
    assert sg.wythoff.best_move(0, 0) is sg.wythoff.best_move(0, 0, misere=True) is None
    for bad in (-1, -(10**5000), 2.0, "3", None):
        with pytest.raises(sg.InvalidOption, match="pile"):
            sg.wythoff.is_cold(bad, 1)
    with pytest.raises(sg.TooLarge, match="5000"):
        sg.wythoff.grundy(1, 10**5000)


def test_solve_plays_out_in_its_distance():
    for match in (
        sg.Match("wythoff", piles=(30, 41), misere=True),
        sg.Match("paratrooper", width=5, height=5, turns=9),
        sg.Match("paratrooper", width=4, height=5, turns=5, growth="last"),
    ):
        first = sg.solve(match)
        for left in range(first.distance, 0, -1):
            solution = sg.solve(match)
            assert solution.distance == left
            match.play(solution.best_moves[-1])
        assert match.winner == (0 if first.value == 1 else 1)


def test_most_crosses_gives_bounds_when_stopped():
    stop = sg.Stop()
    stop.request()
    assert sg.paratrooper.most_crosses(stop=stop) == (1, 22)
    with pytest.raises(sg.InvalidOption, match="width"):
        sg.paratrooper.most_crosses(width=2)


def solve_command(capsys, *arguments):
    assert main(["solve", *arguments]) == 0
    return capsys.readouterr().out


def test_solve_command(capsys):
    text = solve_command(capsys, "wythoff", "--position", "2 2", "--all-moves")
    assert "in 1 move.\nBest: 2,2\n" in text
    assert "1,1      loses in 2 moves" in text
    assert "Not proved" in solve_command(capsys, "focus", "--memory", "1e6")

    result = json.loads(solve_command(capsys, "tac_tickle", "--all-moves", "--json"))
    assert result["value"] == 0
    assert result["values"] == {"a1-a2": 0, "d4-d3": 0, "c1-c2": -1, "b4-b3": -1}

    board = ["-o", "width=5", "-o", "height=5", "--most-crosses", "--json"]
    result = json.loads(solve_command(capsys, "paratrooper", *board))
    assert result["at_least"] == result["at_most"] == 8


@pytest.mark.parametrize(
    "arguments",
    [
        ["battleship"],
        ["wythoff", "--position", "many"],
        ["wythoff", "--seconds", "nan"],
        ["wythoff", "--most-crosses"],
        ["sixteen_soldiers", "--tables", "no such folder"],
    ],
)
def test_solve_command_refuses(capsys, arguments):
    assert main(["solve", *arguments]) == 2
    assert capsys.readouterr().err.startswith("sixgames: ")


def test_a_limit_on_time_bounds_a_long_list_of_moves():
    match = sg.Match("wythoff", piles=(300_000, 300_001))
    solution = sg.solve(match, seconds=0.05, all_moves=True)
    scores = sg.Engine(seconds=0.05).analyze(match, all_moves=True).scores
    assert 20_000 <= len(solution.values) <= 20_001
    assert 20_000 <= len(scores) <= 20_001
    assert solution.values[solution.best_moves[0]] == solution.value == 1
    assert next(iter(scores)) == solution.best_moves[0]
    assert len(sg.solve(sg.Match("wythoff", piles=(9000, 9001)), all_moves=True).values) == 27_001


def test_the_terminal_says_when_moves_are_left_out(capsys):
    main(["solve", "wythoff", "-o", "piles=9000,9001", "--seconds", "0.05", "--all-moves"])
    assert "more moves were left out" in capsys.readouterr().out


def test_a_review_scores_a_move_that_is_not_listed_as_one_that_is():
    match = sg.Match("wythoff", piles=(30_000, 1001))
    match.play("29999,0")
    [hurried], [whole] = (sg.review(match, sg.Engine(seconds=s)) for s in (0.05, 60))
    assert hurried.score == whole.score == -999_996


def test_a_solution_has_bounds():
    assert (sg.solve(sg.Match("wythoff")).at_least, sg.solve(sg.Match("wythoff")).at_most) == (1, 1)
    unproved = sg.solve(sg.Match("focus"), memory=1 << 20)
    assert (unproved.value, unproved.at_least, unproved.at_most) == (None, -1, 1)
    assert sg.Solution(0, None, []).at_most == 0
    assert "draw or win" in sg.Solution(None, None, [], at_least=0)._repr_html_()


def test_threads_give_the_same_solution():
    match = sg.Match("sixteen_soldiers", position=".../.../...../...../..w../...../ww.../.../..b w")
    alone, shared = (sg.solve(match, threads=threads) for threads in (1, 2))
    assert (shared.value, shared.distance) == (alone.value, alone.distance)
    assert alone.value == 1
    for threads in (0, 257, 1.5):
        with pytest.raises(sg.InvalidOption, match="threads"):
            sg.solve(match, threads=threads)


def test_solve_command_plays_moves_first(capsys):
    text = solve_command(capsys, "wythoff", "-o", "piles=3,5", "--moves", "3,0", "--threads", "2")
    assert "in 1 move.\nBest: 0,5\n" in text
