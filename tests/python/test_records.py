import errno
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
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
        ("record 1", "record 3", "line 1: .*newer"),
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


def test_a_file_error_has_the_systems_reason(tmp_path):
    with pytest.raises(sg.FileMissing) as missing:
        sg.Match.load(tmp_path / "none")
    with pytest.raises(sg.FileError) as folder:
        sg.Match("focus").save(tmp_path)
    assert (missing.value.errno, folder.value.errno) == (errno.ENOENT, errno.EISDIR)
    copy = pickle.loads(pickle.dumps(missing.value))
    assert (type(copy), copy.errno, str(copy)) == (sg.FileMissing, errno.ENOENT, str(missing.value))


def test_a_record_may_have_a_chain_on_one_line(tmp_path):
    start = ".../.../...../..b../...b./..b../..w../.../w.b w"
    text = f"sixgames record 1\ngame: 16 soldiers\nstart: {start}\nmoves:\n1. c3xc5xe5\nend\n"
    assert load(tmp_path, text).history == ["c3xc5", "c5xe5"]


def test_another_thread_can_read_the_pipe_that_a_match_is_saved_to(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with ThreadPoolExecutor(1) as pool:
        text = pool.submit(lambda: time.sleep(0.05) or pipe.read_text())
        sg.Match("focus").save(pipe)
    assert text.result().startswith("sixgames record 1")


@pytest.mark.parametrize("read", [sg.Match.load, sg.battleship.Puzzle.load])
def test_a_read_from_a_pipe_outlasts_a_signal_but_not_ctrl_c(tmp_path, read):
    pipe, main = tmp_path / "pipe", threading.main_thread().ident
    os.mkfifo(pipe)
    text = TEXT if read == sg.Match.load else "ships: 1\n..\n..\n"

    def signal_and_write():
        for _ in range(5):
            time.sleep(0.01)
            signal.pthread_kill(main, signal.SIGUSR1)
        pipe.write_text(text)

    usual = signal.signal(signal.SIGUSR1, lambda *_: None)
    threading.Thread(target=signal_and_write).start()
    (tmp_path / "plain").write_text(text)
    assert str(read(pipe)) == str(read(tmp_path / "plain"))
    signal.signal(signal.SIGUSR1, usual)
    threading.Timer(0.1, signal.pthread_kill, (main, signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        read(pipe)
