"""The proof that Sixteen Soldiers is a draw, and its checker."""

import random
import runpy
from pathlib import Path

import pytest

import sixgames as sg

ROOT = Path(__file__).parents[2]
CHECKER = runpy.run_path(str(ROOT / "scripts/check-soldiers-draw.py"))
ROWS = (ROOT / "tests/data/soldiers_draw.tsv").read_text().splitlines()[1:]
STRATEGY = dict(row.split("\t") for row in ROWS)


def test_each_side_reaches_a_fortress():
    assert [CHECKER["check"](side, STRATEGY) for side in "wb"] == [4, 5]


@pytest.mark.parametrize("turn", ["a4-a5", "c4-c6"])
def test_a_wrong_strategy_is_refused(turn):
    with pytest.raises(SystemExit, match="fails in"):
        CHECKER["check"]("w", STRATEGY | {sg.Match("sixteen_soldiers").position: turn})


def test_a_fortress_needs_every_soldier_of_the_smallest_and_no_enemy_inside():
    own = frozenset({"a1", "b2", "c2", "d2", "b3", "c3"})
    is_fortress = CHECKER["is_fortress"]
    assert is_fortress("w", own, frozenset({"c4"}))
    assert not is_fortress("w", own, frozenset({"e1"}))
    assert not any(is_fortress("w", own - {point}, frozenset({"c4"})) for point in own)


def ends_of_turns(state):
    for move in state.legal_moves():
        after = state.after(move)
        yield from ends_of_turns(after) if after.to_move == state.to_move else [after.position]


def test_the_checker_has_the_rules_of_the_library():
    chooser, points = random.Random(1), sorted(CHECKER["POINTS"])
    for _ in range(100):
        chooser.shuffle(points)
        own, enemy = frozenset(points[:10]), frozenset(points[10:22])
        match = sg.Match("sixteen_soldiers", position=CHECKER["position"]("w", own, enemy))
        ends = [CHECKER["position"]("b", b, w) for _, w, b in CHECKER["turns"](own, enemy)]
        assert sorted(ends) == sorted(ends_of_turns(match.state))
