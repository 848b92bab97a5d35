import copy
import io
import json
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import sixgames as sg
from sixgames._cli import main
from sixgames.battleship import Fleet, Puzzle, generate, random_fleet

SAMPLES = Path(__file__).parents[1] / "data" / "puzzles"
NUMBERS = SAMPLES / "numbers.txt"
LAYOUT = "c6-c9 c2-c4 a6-a8 a1-a2 i3-i4 e9-f9 f2 e5 g7 h9"
X_FOR_WATER = "ships: 2\n- x - 0\n- - - 2\n1 1 0\n"
SMALL = {"width": 6, "height": 5, "ships": [3, 2, 1]}


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_samples_give_their_clean_twins(path):
    clean = (SAMPLES / f"{path.name[:7]}.txt").read_text().strip()
    assert str(Puzzle.load(path)) == str(Puzzle.parse(path.read_bytes())) == clean


@pytest.mark.parametrize("index", [False, True])
@pytest.mark.parametrize("header", [False, True])
@pytest.mark.parametrize("labelled", [False, True])
def test_what_pandas_makes_of_a_grid(index, header, labelled):
    pandas = pytest.importorskip("pandas")
    puzzle = Puzzle.load(NUMBERS)
    labels = {"index": range(1, 11), "columns": list("ABCDEFGHIJ")} if labelled else {}
    marks = pandas.DataFrame(map(list, puzzle.marks), **labels)
    floats = marks.apply(pandas.to_numeric, errors="coerce")
    for frame in (marks, floats, floats.astype("Int64")):
        for text in (
            frame.to_csv(index=index, header=header),
            frame.to_csv(index=index, header=header, sep=";", decimal=",", quoting=1),
            frame.to_string(index=index, header=header),
        ):
            assert Puzzle.parse(text) == puzzle, text


def test_a_unique_puzzle():
    puzzle = Puzzle.load(NUMBERS)
    assert puzzle.solutions() == puzzle.solutions(None) == puzzle.samples(1) == [Fleet(LAYOUT)]
    assert set(puzzle.sure_shots()) == set(puzzle.sinking_shots()) == Fleet(LAYOUT).cells
    assert puzzle.best_shot() in Fleet(LAYOUT).cells
    assert {cell for step in puzzle.explain() for cell in step.ships} == Fleet(LAYOUT).cells
    chances = puzzle.probabilities()
    assert (chances.shape, chances[1, 2], chances[2, 1], chances.sum()) == ((10, 10), 1, 0, 20)


def test_counts_are_exact_integers():
    assert Puzzle.empty(ships=np.array([2, 2])).count() == 13_952
    assert Puzzle.load(SAMPLES / "tallies.txt").count() == 91


def test_puzzles_and_fleets_are_values():
    puzzle = Puzzle.parse("ships: 1 2\nnumbers: no\nmarks: x=hit\nrows: ? 1\n.x..\n...~")
    assert (puzzle.width, puzzle.height, puzzle.ships, puzzle.numbers) == (4, 2, (2, 1), False)
    assert (puzzle.marks, puzzle.row_tallies) == ((".x..", "...~"), (None, 1))
    assert puzzle.column_tallies == (None,) * 4
    for value in (puzzle, random_fleet(1)):
        twins = {pickle.loads(pickle.dumps(value)), copy.deepcopy(value), eval(repr(value))}
        assert twins == {value}
        assert value != str(value)


def test_doubtful_marks_warn_at_the_callers_line(tmp_path):
    path = tmp_path / "foreign.txt"
    path.write_text(X_FOR_WATER)
    for read, source in ((Puzzle, X_FOR_WATER), (Puzzle.parse, X_FOR_WATER), (Puzzle.load, path)):
        with pytest.warns(UserWarning, match="line 2: 'x' at b1 .*'marks: x=water'") as caught:
            assert read(source).marks == (".x.", "...")
        assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.filterwarnings("error")
def test_settled_marks_and_pickles_do_not_warn():
    assert Puzzle.parse(f"marks: x=water\n{X_FOR_WATER}").solutions() == [Fleet("a2-b2")]
    puzzle = Puzzle.parse(f"marks: x=hit\n{X_FOR_WATER}")
    assert pickle.loads(pickle.dumps(puzzle)) == eval(repr(puzzle)) == puzzle


def test_a_view_has_the_puzzle_of_its_answers():
    fleet = random_fleet(3, **SMALL)
    match = sg.Match("battleship", fleets=[None, fleet], seed=1, **SMALL)
    puzzle = Puzzle.empty(**SMALL)
    for cell in sorted(fleet.cells):
        assert match.puzzle == match.view().puzzle == puzzle
        assert fleet in puzzle.solutions(None)
        puzzle = puzzle.after(cell, match.play(cell).answer)
    assert puzzle.is_finished
    assert match.view(1).puzzle == Puzzle.empty(**SMALL)
    assert not hasattr(sg.Match("focus"), "puzzle")


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Puzzle.parse("." * 10**8), sg.TooLarge, "at most"),
        (lambda: Puzzle.parse(None), sg.InvalidOption, "text"),
        (lambda: Puzzle.parse("....\n..\ud800q"), sg.ParseError, "line"),
        (lambda: Puzzle.load(SAMPLES / "missing"), FileNotFoundError, "missing"),
        (lambda: Puzzle.empty(widht=8), sg.InvalidOption, "width"),
        (lambda: Puzzle.empty(width=4, height=4), sg.InvalidOption, "cannot fit"),
        (lambda: Puzzle.empty().solutions(-1), sg.InvalidOption, "limit"),
        (lambda: Puzzle.empty().after("a1", "miss 3"), sg.Contradiction, "a1"),
        (lambda: generate(1, difficulty="hrad"), sg.InvalidOption, "hard"),
        (lambda: generate(1, clues="rows"), sg.InvalidOption, "tallies"),
        (lambda: Fleet("a1 b2"), sg.ParseError, "touch"),
    ],
)
def test_errors_name_the_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_threads_share_a_puzzle_and_a_stop_ends_a_count():
    puzzle = Puzzle.load(SAMPLES / "tallies.txt")
    stop = sg.Stop()
    with ThreadPoolExecutor(3) as pool:
        long = pool.submit(Puzzle.empty(width=12, height=12).probabilities, stop=stop)
        stop.request()
        assert set(pool.map(lambda _: puzzle.count(), range(6))) == {91}
        assert isinstance(long.exception(), sg.Stopped)


@pytest.fixture
def command(capsys, monkeypatch):
    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        status = main([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return run


def test_the_puzzle_command(command):
    status, text = command("puzzle", NUMBERS, "--explain", "--heat-map")
    assert status == 0
    for part in (f"Solution: {LAYOUT}", "Shots: a1 a2 ", "1. The zeros at j1", "100%"):
        assert part in text
    result = json.loads(command("puzzle", SAMPLES / "tallies.txt", "--json", "--heat-map")[1])
    assert (result["count"], result["sinkable"], result["probabilities"][0][0]) == (91, False, 1)
    status, text = command("puzzle", "-", typed="ships: 1\n0*.~")
    assert (status, text.split(": ")[-1]) == (2, "the 0 at a1, the ship cell at b1\n")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["puzzle", "advise"])
def test_commands_tell_how_marks_were_read(command, tmp_path, name):
    path = tmp_path / "foreign.txt"
    path.write_text(X_FOR_WATER)
    assert f"sixgames: warning: {path}: line 2: 'x' at b1 was read as" in command(name, path)[1]
    path.write_text(f"marks: x=water\n{X_FOR_WATER}")
    status, text = command(name, path)
    assert (status, "warning" in text) == (0, False)


def test_generated_puzzles_can_be_read_back(command):
    assert command("generate", "--seed", 5) == (0, f"{generate(5)}\n")
    text = command("generate", "--clues", "tallies", "--difficulty", "easy", "-o", "width=9")[1]
    assert (Puzzle.parse(text).width, Puzzle.parse(text).count()) == (9, 1)
    listed = json.loads(command("generate", "--seed", 5, "--count", 2, "--json")[1])
    assert [entry["puzzle"] for entry in listed] == [str(generate(5)), str(generate(6))]


def test_advice_follows_the_answers(command):
    sea = ("-o", "width=3", "-o", "height=1", "-o", "ships=2")
    typed = "undo\nsunk\nwhat\nhit\nundo\nz9\nA1\nmiss 1\nb1 hit\nsunk\n"
    status, text = command("advise", *sea, "--json", typed=typed)
    events = [json.loads(line) for line in text.splitlines()]
    assert [event.get("shot", "error") for event in events[:4]] == ["b1", "error", "error", "error"]
    assert (status, events[-1]["finished"], events[-1]["puzzle"]) == (0, True, "ships: 2\n1##")
    text = command("advise", *sea, typed=typed)[1]
    assert "the answer at b1 cannot be 'sunk'" in text
    assert text.endswith("Every ship is sunk.\n")
