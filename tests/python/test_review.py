import json
import pickle
import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import sixgames as sg

FLEETS = ["a1-a2 d4", "c1-d1 a4"]


def played(name, moves, position=None, **options):
    match = sg.Match(name, position, **options)
    for move in moves.split():
        match.play(move)
    return match


@pytest.mark.parametrize("name", ["tac_tickle", "wythoff"])
def test_in_a_solved_game_exactly_the_moves_that_lose_value_are_blunders(name):
    match, chooser, expected = sg.Match(name), random.Random(4), []
    while not match.is_over and len(expected) < 14:
        solution, move = sg.solve(match, all_moves=True), chooser.choice(match.legal_moves())
        expected.append("blunder" if solution.values[move] < solution.value else "good")
        match.play(move)
    review = sg.review(match)
    assert [move.grade for move in review] == expected
    assert [move.is_mistake for move in review] == [grade == "blunder" for grade in expected]
    assert (
        sum(review.summary(player).blunders for player in (0, 1)) == expected.count("blunder") > 0
    )


def test_the_slips_that_lose_soldiers_are_flagged_and_the_hopeless_end_is_not():
    match, chooser = sg.Match("sixteen_soldiers"), random.Random(1)
    strong, behind = sg.Engine(nodes=20_000, seed=1), []
    while not match.is_over:
        ours, theirs = match.state.counts()["soldiers"]
        behind.append(theirs - ours)
        match.play(strong.choose(match) if match.to_move else chooser.choice(match.legal_moves()))
    review = sg.review(match, sg.Engine(nodes=20_000, seed=1))
    flagged = [index for index, move in enumerate(review) if move.is_mistake and move.player == 0]
    assert match.winner == 1
    assert flagged[0] < behind.index(2)
    assert max(behind[index] for index in flagged) < 8
    assert len(str(review).splitlines()) < 100 < len(review) * 3


def test_no_move_is_blamed_where_every_move_loses():
    position = (
        ".,.,.,./.,.,.,g,r,r/.,g,g,r,r,gr,g,./.,r,.,.,g,.,r,./.,.,.,.,.,g,g,./"
        ".,r,.,gr,grrrg,.,r,./.,grgrg,.,.,g,g/.,.,.,. r 0 1"
    )
    match = played("focus", "d3-e3", position, captures_to_win=4)
    assert sg.review(match, sg.Engine(nodes=100_000, seed=0))[0].grade == "good"


def test_a_review_explains_itself():
    match = played("tac_tickle", "c1-c2 a4-a3 a1-a2")
    review = sg.review(match)
    first = review[0]
    assert isinstance(review, list)
    assert (first.chances, first.best_chances, first.loss) == ((0, 0, 1), (0, 1, 0), 0.5)
    played("tac_tickle", " ".join([first.move, *first.refutation]))
    assert (len(first.refutation), first.best_line[0]) == (9, first.best_move)
    assert review.turning_points[0] == 0
    assert f"Better was {first.best_move}" in review.explain(0)
    assert str(review).index("White: accuracy") < str(review).index("Move 1: White played c1-c2")
    assert ">played<" in review.picture(0)
    assert review._repr_html_().count("<svg") == 1 + len(review.turning_points)
    assert len(pd.DataFrame(review)) == 3

    text = str(review)
    review.sort(key=lambda move: move.move)
    assert str(pickle.loads(pickle.dumps(review))) == text
    assert "No move gave away" in str(sg.review(sg.Match("focus")))


def test_the_graph_is_drawn_from_one_side():
    review = sg.review(played("wythoff", "0,1 0,12 3,0"))

    def shares(side):
        titles = ElementTree.fromstring(review.svg(side)).itertext()
        return [int(share) for share in re.findall(r": (\d+)%", " ".join(titles))]

    assert shares(0) == [100, 0, 0, 0]
    assert shares(1) == [0, 100, 100, 100]


def test_any_player_with_analyze_can_review():
    class Solver:
        def analyze(self, view):
            solution = sg.solve(view)
            move = solution.best_moves[0]
            return sg.Analysis(move, 5.0 * solution.value, 1, 1, [move])

    def knows_nothing(observations):
        return np.ones((len(observations), 12)), np.zeros(len(observations))

    match = played("wythoff", "1,0 1,1", piles=(4, 2))
    for player in (Solver(), sg.rl.GuidedSearch(knows_nothing, 2000)):
        assert [move.grade for move in sg.review(match, player)] == ["blunder", "good"]
    with pytest.raises(sg.InvalidOption, match="method analyze"):
        sg.review(match, lambda view: "1,0")


def test_a_review_of_battleship_judges_by_knowledge_and_shows_no_unseen_ship():
    def review_with(enemy):
        fleets = [FLEETS[0], enemy]
        moves = "c1 c2 b4 b2"  # The last shot ignores a wounded ship.
        match = played("battleship", moves, fleets=fleets, width=4, height=4, ships=[2, 1])
        return sg.review(match, sg.Engine(seed=1))

    review = review_with("c1-d1 a4")
    assert (review[-1].best_move, review[-1].grade) == ("b1", "inaccuracy")
    assert review.picture(3) == review_with("c1-d1 c4").picture(3)


def test_the_board_offers_the_review_when_the_game_ends():
    board = sg.notebook.play("wythoff", level=5, piles=(4, 6))

    def press(label):
        board._handle_custom_msg({"kind": "press", "value": label}, [])
        board.wait()

    assert "Review" not in board._screen["buttons"]
    _ = board.match.play("0,6")
    board.wait()
    press("Review")
    assert board._screen["moves"][0]["outcome"].endswith("blunder")
    assert board._screen["review_summary"][0].startswith("You: accuracy")
    assert 'data-step="2"' in board._screen["review_graph"]
    press("Move 1: blunder")
    assert "Better was" in board._screen["prompt"]
    press("Play on from here")
    assert not board._screen["review_graph"]


def test_the_terminal_lists_every_move_only_on_request(tmp_path):
    played("wythoff", "0,1 0,12 3,0").save(tmp_path / "game.txt")

    def shown(*flags):
        command = [sys.executable, "-m", "sixgames", "review", "game.txt", *flags]
        return subprocess.check_output(command, text=True, cwd=tmp_path)

    assert "3,0      " not in shown("--html", "game.html")
    assert re.search(r"3,0 +100%", shown("--all", "--side", "1"))
    assert "<svg" in (tmp_path / "game.html").read_text()


def test_moves_of_an_opening_are_not_held_against_a_player():
    match = played("wythoff", "0,1 0,12 3,0")
    whole, later = sg.review(match), sg.review(match, opening_moves=2)
    assert whole.turning_points == [0]
    assert later.turning_points == []
    assert [later.summary(player).moves for player in (0, 1)] == [1, 0]
    assert later.explain(1).endswith("as part of the opening.")
    assert "1. 0,1, blunder" in whole.svg()
    assert "blunder" not in later.svg()
    with pytest.raises(sg.InvalidOption, match="opening_moves"):
        sg.review(match, opening_moves=-1)


@pytest.mark.parametrize(
    ("title", "line", "encoding"),
    [
        ("", "{}\n", "utf-32"),
        ("", "{}\r\n", "cp1251"),
        ("", "{}\n", "utf-16-le"),
        ("Round 3\n\n", "> {}\n", "utf-8"),
        ("", '"{}",,\n', "utf-8-sig"),
    ],
)
def test_the_notes_of_a_saved_game_survive_an_editor(title, line, encoding, tmp_path):
    notes = ["sixgames record of Аня and Ян", "Opening moves that the players did not choose: 2"]
    record = tmp_path / "game.txt"
    played("wythoff", "0,1 0,12 3,0").save(record)
    lines = [f"# {note}" for note in notes] + record.read_text().splitlines() + ["# Not a note."]
    text = title + "".join(map(line.format, lines)).replace("Opening ", "Opening\N{NO-BREAK SPACE}")
    record.write_bytes(text.encode(encoding))
    command = [sys.executable, "-m", "sixgames", "review", record, "--json"]
    found = json.loads(subprocess.check_output(command))
    assert (found["notes"], found["opening_moves"], found["turning_points"]) == (notes, 2, [])
