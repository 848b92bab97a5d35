import subprocess
import sys
from pathlib import Path

import pytest

import sixgames as sg

SAMPLES = Path(__file__).parents[1] / "data" / "formats"
TEXT = (SAMPLES / "record_1_soldiers.txt").read_text()


def load(tmp_path, content):
    path = tmp_path / "game.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return sg.Match.load(path)


def test_version_1_still_opens():
    match = sg.Match.load(SAMPLES / "record_1_soldiers.txt")
    assert (match.history, match.legal_moves()) == (["c2xc4"], ["c4xc6", "stop"])
    assert (match.seed, match.options["quiet_limit"]) == (5, 40)
    sea = sg.Match.load(SAMPLES / "record_1_battleship.txt")
    assert (sea.options["fleets"], sea.play("b1").answer) == (["a3-b3", "a1-b1"], "sunk")


def test_repetition_counts_survive_a_save(tmp_path):
    match = sg.Match("tac_tickle")
    for move in ["a1-a2", "a4-a3", "a2-a1", "a3-a4", "a1-a2", "a4-a3", "a2-a1"]:
        match.play(move)
    match.save(tmp_path / "game.txt")
    loaded = sg.Match.load(tmp_path / "game.txt")
    loaded.play("a3-a4")
    assert "repetition" in loaded.reason


@pytest.mark.parametrize(
    "content",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode("utf-16"),
        TEXT.upper().encode("utf-16-le"),
        ("# Моя партия\n" + TEXT).encode("cp1251"),
        "```\n" + "".join(f">  {line} \n\n" for line in TEXT.splitlines()) + "```",
        TEXT.replace("c2xc4", "1. c2xc4"),
        TEXT.replace("c2xc4", "1)c2xc4"),
        "From the club\nRound 2\nsixgames, at last\n" + TEXT,
        "My best game\n\n" + TEXT.rstrip(),
    ],
)
def test_records_as_people_save_them(tmp_path, content):
    assert load(tmp_path, content).__getstate__() == TEXT


def test_every_cut_is_refused_with_a_line(tmp_path):
    for length in range(len(TEXT.rstrip())):
        with pytest.raises(sg.ParseError, match=r"game.txt: line \d"):
            load(tmp_path, TEXT[:length])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("record 1", "record 2", "line 1: .*newer"),
        ("optional", "sometimes", "line 3: unknown capture"),
        (" b../", " bb../", "line 7: rank 9"),
        ("c2xc4", "c2-c1\nc2-c1", "line 10: c2-c1 is illegal"),
        ("end\n", "end\nstop\n", "line 11: .*after"),
    ],
)
def test_a_damaged_record_names_its_line(tmp_path, old, new, words):
    with pytest.raises(sg.ParseError, match=words):
        load(tmp_path, TEXT.replace(old, new))


def test_a_missing_file_is_both_kinds_of_error(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        sg.Match.load(tmp_path / "none.txt")
    assert isinstance(raised.value, sg.Error)


def test_a_full_disk_leaves_the_old_file(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(TEXT)
    script = (
        "import resource, sys, sixgames as sg;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50));"
        "sg.Match('focus').save(sys.argv[1])"
    )
    run = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert "cannot write" in run.stderr
    assert path.read_text() == TEXT
    assert list(tmp_path.iterdir()) == [path]
