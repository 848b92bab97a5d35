import shutil

import pytest

import sixgames as sg

from . import encoding
from .contents import contents, losses
from .logged_arenas import ARENAS, LOGGED_GAMES
from .stored import FILES, read

CONTENTS = read(FILES / "contents.json")
ENCODINGS = read(FILES / "encodings.json")


def files_in(folder):
    return [name for name in CONTENTS if name.startswith(f"{folder}/")]


@pytest.mark.parametrize("file", files_in("records"))
def test_a_record_is_whole_and_plays_on(file, tmp_path):
    match = sg.Match.load(FILES / file)
    assert losses(CONTENTS[file], contents(match)) == []
    if not match.is_over:
        match.play(sg.Engine(level=1).choose(match))
    match.save(tmp_path / "again.txt")
    assert contents(sg.Match.load(tmp_path / "again.txt")) == contents(match)


@pytest.mark.parametrize("file", files_in("records"))
def test_a_position_and_its_options_start_a_match(file):
    old = CONTENTS[file]
    assert sg.Match(old["name"], old["position"], **old["options"]).position == old["position"]


@pytest.mark.parametrize("file", ENCODINGS)
def test_encoding_1(file):
    assert sg.rl.ENCODING_VERSION == 1
    match = sg.Match.load(FILES / file)
    assert losses(ENCODINGS[file], encoding.describe(match)) == []
    moves = ENCODINGS[file]["moves_by_action"].split()
    assert [match.action_of(move) for move in moves] == list(range(len(moves)))


@pytest.mark.parametrize("file", files_in("puzzles"))
def test_a_puzzle_is_whole(file):
    puzzle = sg.battleship.Puzzle.load(FILES / file)
    assert losses(CONTENTS[file], {"puzzle": contents(puzzle), "count": puzzle.count()}) == []


@pytest.mark.parametrize("folder", files_in("tables"))
def test_tables_are_whole_and_can_be_extended(folder, tmp_path):
    tables = sg.sixteen_soldiers.Tables.open(FILES / folder)
    found = {"tables": contents(tables), "entries": tables.verify(progress=False)}
    assert losses(CONTENTS[folder], found) == []

    copy = shutil.copytree(FILES / folder, tmp_path / "tables")
    more = tables.build(copy, tables.pieces + 1, capture=tables.capture, progress=False)
    assert more.verify(progress=False) > found["entries"]


def games_in(log):
    """Read as docs/formats.md describes, and not by the library."""
    rows = [line.split(" ", 4) for line in log.read_text("utf-8").splitlines()[2:]]
    return [
        {
            "index": int(index),
            "result": {"win": 1, "draw": 0, "loss": -1}[result],
            "moves": int(moves),
            "forfeit": ending == "forfeit",
            "reason": reason,
        }
        for index, result, moves, ending, reason in sorted(rows)
    ]


@pytest.mark.parametrize("file", ARENAS)
def test_an_arena_log_goes_on_and_keeps_its_games(file, tmp_path):
    log = shutil.copy(FILES / "logs" / file, tmp_path)
    total = LOGGED_GAMES + 2
    result = ARENAS[file](log, total)
    assert (result["resumed"], len(result["games"])) == (LOGGED_GAMES, total)
    assert losses(games_in(FILES / "logs" / file), result["games"][:LOGGED_GAMES]) == []
    assert ARENAS[file](log, total)["resumed"] == total


def test_losses_are_named_and_additions_pass():
    old = {"moves": ["a1", "b2"], "options": {"width": 4}}
    assert losses(old, {**old, "options": {"width": 4, "new": 1}}) == []
    assert losses(old, {"moves": ["a1", "c3"], "options": {}}) == [
        ".moves[1] was 'b2', and is now 'c3'",
        ".options.width is gone",
    ]
    assert losses(old, {**old, "moves": ["a1"]}) == [".moves was ['a1', 'b2'], and is now ['a1']"]
