"""Players in other processes: `Isolated`, `Program`, and the commands that use them."""

import csv
import ctypes
import importlib.util
import json
import os
import random
import re
import shutil
import signal
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

import sixgames as sg

SIXGAMES = [sys.executable, "-m", "sixgames"]
LUA_BOT = Path(__file__).parents[2] / "examples/wythoff_bot.lua"


def first_move(view):
    return view.legal_moves()[0]


def histories(result):
    return [game.history for game in result.games]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture(autouse=True)
def no_process_is_left():
    before = set(psutil.Process().children())
    yield
    assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize("name", sg.names())
def test_the_served_engine_plays_as_the_engine_does(name):
    served = sg.Program([*SIXGAMES, "engine", name, "--level", "2"], seconds=600)
    assert histories(sg.arena(name, served, sg.Engine(1), 2)) == histories(
        sg.arena(name, sg.Engine(2), sg.Engine(1), 2)
    )


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("battleship", {"mask": "..~./..../....", "ships": (2, 1), "numbers": False}),
        ("paratrooper", {"width": 5, "height": 6, "growth": "last"}),
        ("sixteen_soldiers", {"capture": "compulsory", "quiet_limit": 9}),
        ("wythoff", {"piles": (30, 7), "misere": True}),
    ],
)
def test_an_isolated_player_sees_what_it_would_see_here(name, options):
    def by_all_that_it_sees(view):
        seen = (str(view), view.history, view.options, view.pieces(), view.time_left)
        return random.Random(repr(seen)).choice(view.legal_moves())

    here, there = (
        sg.arena(name, player, sg.Engine(1), 4, **options)
        for player in (by_all_that_it_sees, sg.Isolated(by_all_that_it_sees))
    )
    assert (histories(there), there.forfeits) == (histories(here), [])


def test_a_program_is_never_sent_the_enemys_fleet(tmp_path):
    served = sg.Program(
        [*SIXGAMES, "engine", "battleship"], options={"Level": 1}, log=tmp_path / "log"
    )
    result = sg.arena("battleship", served, sg.Engine(1), 2)
    sent = (tmp_path / "log").read_text().replace(",", " ")
    for game in result.games:
        fleets = game.match.options["fleets"]
        assert [fleet in sent for fleet in fleets] == [name == "a" for name in game.players]


def test_a_player_can_be_asked_about_unrelated_positions():
    with sg.Isolated(lambda view: f"{view.position} after {len(view.history)}") as player:
        for piles, moves in [((5, 9), ["1,1"]), ((5, 9), ["0,2", "1,0"]), ((3, 3), [])]:
            match = sg.Match("wythoff", piles=piles)
            for move in moves:
                match.play(move)
            assert player.choose(match) == f"{match.position} after {len(moves)}"


def test_a_move_with_a_space_travels_as_one_word(tmp_path):
    with sg.Isolated(lambda view: "3 3", log=tmp_path / "log") as player:
        assert player.choose(sg.Match("wythoff")) == "3 3"
    assert "< bestmove 3_3\n" in (tmp_path / "log").read_text()


def hang(view):
    while True:
        pass


def flood(view):
    while True:
        print("x" * 10_000)


FAULTS = {
    "ran out of time": hang,
    "SystemExit: 2": lambda view: sys.exit(2),
    "exited with status 7": lambda view: os._exit(7),
    "crashed, with signal 11": lambda view: ctypes.string_at(0),
    "flooded its output": flood,
    "is illegal": lambda view: "9,8",
    "'None' is not a move": lambda view: None,
    "1,0 bestmove 1,0": lambda view: "1,0\nbestmove 1,0",
    "EOFError": lambda view: input(),
    f"no mode for empty data ({__file__}, line": lambda view: statistics.mode([]),
}


@pytest.mark.parametrize("cause", FAULTS, ids=lambda cause: cause[:20])
def test_a_fault_costs_one_game_and_the_next_has_a_new_process(cause, tmp_path):
    from concurrent.futures import ThreadPoolExecutor

    marker, fault = tmp_path / "pid", FAULTS[cause]

    def fails_once(view):
        print("bestmove thinking aloud")
        if not marker.exists():
            marker.write_text(str(os.getpid()))
            return fault(view)
        assert marker.read_text() != str(os.getpid())
        return first_move(view)

    player = sg.Isolated(fails_once, timeout=3 if fault is hang else 60, startup=120)
    with ThreadPoolExecutor(1) as one_at_a_time:
        result = sg.arena("wythoff", player, first_move, 4, executor=one_at_a_time)
    assert [game.index for game in result.forfeits] == [0]
    assert cause in result.games[0].reason


def test_a_hang_loses_on_the_clock_and_a_slow_start_is_not_on_it():
    class SlowToLoad:
        def __reduce__(self):
            return self.load, ()

        @staticmethod
        def load():
            time.sleep(1.2)
            return lambda view: hang(view) if view.to_move else "2,2"

        choose = staticmethod(first_move)

    slow = sg.Isolated(SlowToLoad(), startup=120)
    result = sg.arena("wythoff", slow, lambda view: "1,1", 2, clock=sg.Clock(1), position="2 2")
    assert [game.result for game in result.games] == [1, -1]
    assert "ran out of time, with 1 s on its clock" in result.games[1].reason
    late = sg.arena("wythoff", sg.Isolated(SlowToLoad(), startup=0.5), first_move, 2)
    assert "no ugiok came within 0.5 s" in late.games[0].reason


def test_code_from_a_file_that_cannot_be_imported(tmp_path, monkeypatch):
    (tmp_path / "bot.py").write_text(
        "import random\ndef choose(v): return random.choice(v.legal_moves())"
    )
    spec = importlib.util.spec_from_file_location("handed_in", tmp_path / "bot.py")
    monkeypatch.setitem(sys.modules, "handed_in", module := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(module)
    first, again = (sg.arena("wythoff", sg.Isolated(module.choose), first_move, 4) for _ in "12")
    assert (histories(first), first.forfeits) == (histories(again), [])


def test_a_position_that_is_the_start_under_other_options():
    result = sg.arena(
        "wythoff", sg.Isolated(sg.Engine(5)), sg.Engine(5), 2, piles=(5, 9), position="13 21"
    )
    assert (result.wins, result.forfeits) == (1, [])


def test_players_from_a_notebook_with_a_cache_and_on_a_pool_that_spawns():
    script = """
import functools, multiprocessing, sixgames as sg
from concurrent.futures import ProcessPoolExecutor
@functools.cache
def worth(text):
    return worth(text[1:]) + ord(text[0]) if text else 0
class Bot:
    def choose(self, view):
        return max(view.legal_moves(), key=worth) + "\\n"
with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
    result = sg.tournament("wythoff", {"a": Bot(), "b": sg.Isolated(Bot())}, 2, executor=pool)
assert result.forfeits == [] and result.games[0].history == result.games[1].history
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_file_is_a_module_with_seeded_generators(tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit('another student')")
    (tmp_path / "ada.py").write_text("""
import pickle, random, numpy
def choose(view):
    assert pickle.loads(pickle.dumps(choose)) is choose
    return str(numpy.random.choice(random.choices(view.legal_moves(), k=9)))
""")
    first, again = (
        sg.arena("wythoff", sg.Isolated(tmp_path / "ada.py"), first_move, 2) for _ in "12"
    )
    assert (histories(first), first.forfeits) == (histories(again), [])


def test_a_player_that_cannot_load_forfeits_before_the_first_move(tmp_path):
    (tmp_path / "bo.py").write_text("import no_such_module")
    result = sg.arena("wythoff", sg.Isolated(tmp_path / "bo.py"), lambda view: "resign", 2)
    assert result.losses == 2
    assert f"({tmp_path}/bo.py, line 1" in result.games[0].reason


def test_files_of_one_name_are_told_apart_and_saved_games_are_not_replaced(tmp_path):
    for student in ("ann", "ben"):
        (tmp_path / student).mkdir()
        (tmp_path / student / "bot.py").write_text("def choose(v): return v.legal_moves()[0]")

    def run(*arguments):
        command = [*SIXGAMES, "tournament", "wythoff", "--games", "2", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert "ben/bot" in run("ann/bot.py", "ben/bot.py", "--log", "log", "--save", "games").stdout
    assert "another arena" in run("ben/bot.py", "ann/bot.py", "--log", "log").stderr
    assert "another run" in run("1", "2", "--save", "games").stderr


def test_a_log_names_the_file_that_has_changed(tmp_path):
    def play(**settings):
        players = {name: sg.Isolated(tmp_path / f"{name}.py") for name in ("ann", "ben")}
        return sg.tournament("wythoff", players, 2, log=tmp_path / "log", **settings)

    for name in ("ann", "ben"):
        (tmp_path / f"{name}.py").write_text("def choose(v): return v.legal_moves()[0]")
    assert (play().resumed, play().resumed) == (0, 2)
    with pytest.raises(sg.InvalidOption, match='it has "seed 0", where this one has "seed 1"'):
        play(seed=1)
    with pytest.raises(sg.InvalidOption, match='it lacks "at most 9 moves"'):
        play(max_moves=9)
    (tmp_path / "ben.py").write_text("def choose(v): return v.legal_moves()[-1]")
    with pytest.raises(sg.InvalidOption, match=r"ben\.py with settings") as refusal:
        play()
    assert "ann.py" not in str(refusal.value)


@pytest.mark.parametrize(("mode", "advice"), [(0o644, r"chmod \+x"), (0o755, "#! line")])
def test_a_script_that_cannot_start_gets_advice(mode, advice, tmp_path):
    (tmp_path / "bot").write_text("echo ugiok")
    (tmp_path / "bot").chmod(mode)
    with pytest.raises(sg.FileError, match=advice):
        sg.arena("wythoff", sg.Program([tmp_path / "bot"]), first_move, 2)


def test_what_cannot_work_is_refused_before_play(tmp_path):
    lock = threading.Lock()
    with pytest.raises(sg.InvalidOption, match="cannot be sent"):
        sg.Isolated(lambda view: lock)
    for command in ("./engine --fast", [], ["engine", 3], [""]):
        with pytest.raises(sg.InvalidOption, match="command"):
            sg.Program(command)
    with pytest.raises(sg.InvalidOption, match="one line"):
        sg.Program(["engine"], options={"Hash": "1\nquit"})
    (tmp_path / "notes").write_text("not a program")
    for name, error in (("missing", sg.FileMissing), ("notes", sg.FileError)):
        with pytest.raises(error, match="cannot start"):
            sg.arena("focus", sg.Program([tmp_path / name]), first_move, log=tmp_path / "log")
    assert not (tmp_path / "log").exists()


@pytest.mark.parametrize(
    ("ending", "pool"), [(signal.SIGINT, ""), (signal.SIGKILL, ""), (signal.SIGKILL, "pool")]
)
def test_no_player_outlives_a_run_that_is_interrupted_or_killed(ending, pool, tmp_path):
    script = """
import os, subprocess, sys, sixgames as sg
from concurrent.futures import ProcessPoolExecutor
class Bot:
    def choose(self, view, folder=sys.argv[1]):
        for pid in (subprocess.Popen(["sleep", "600"]).pid, os.getpid()):
            open(f"{folder}/{pid}", "w")
        while True:
            pass
players = {"a": sg.Isolated(Bot(), startup=120, timeout=600), "b": sg.Engine(1)}
sg.tournament("focus", players, executor=ProcessPoolExecutor(1) if sys.argv[2] else None)
"""
    with subprocess.Popen(
        [sys.executable, "-c", script, tmp_path, pool], stderr=subprocess.DEVNULL
    ) as run:
        wait_until(lambda: len(os.listdir(tmp_path)) >= 2)
        workers = psutil.Process(run.pid).children() if pool else []
        run.send_signal(ending)
    try:
        wait_until(lambda: all(is_gone(int(pid)) for pid in os.listdir(tmp_path)))
    finally:
        for worker in workers:  # Python's pool leaves its own behind.
            worker.kill()


def test_the_example_bot_plays_perfectly():
    bot = sg.Program([shutil.which("lua5.4") or "lua", LUA_BOT])
    for start in ({}, {"piles": (40, 31)}):
        result = sg.arena("wythoff", bot, sg.Engine(5), 10, **start)
        assert (result.wins, result.forfeits) == (5, [])
    assert len(LUA_BOT.read_text().splitlines()) <= 30


def test_a_tournament_in_the_terminal(tmp_path):
    (tmp_path / "ada.py").write_text("class Bot:\n def choose(s, v): return v.legal_moves()[-1]")
    (tmp_path / "bo.py").write_text("def choose(view)\n")
    engine = f"ugi={sys.executable} -m sixgames engine wythoff,option.Level=5,name=served"
    command = ["tournament", "wythoff", "2", "2", "ada.py", "name=bo,bo.py", engine, "--games", "2"]
    command += ["--clock", "60+1", "--gauntlet", "ada", "--json", "--save", "games"]
    command += ["--csv", "standings.csv", "--opening-moves", "1"]
    found = json.loads(subprocess.check_output([*SIXGAMES, *command], cwd=tmp_path))
    assert set(found["ratings"]) == {"level 2", "level 2 (2)", "ada", "bo", "served"}
    forfeits = [game["reason"] for game in found["games"] if game["forfeit"]]
    assert [reason[:24] for reason in forfeits] == ["bo forfeits: SyntaxError"] * 2
    assert (
        sg.Match.load(tmp_path / "games/game-0007-served-ada.txt").history
        == found["games"][7]["history"]
    )
    with open(tmp_path / "standings.csv", encoding="utf-8-sig") as file:
        wins = {row["player"]: int(row["wins"]) for row in csv.DictReader(file)}
    assert wins == {row["name"]: row["total"]["wins"] for row in found["standings"]}

    forfeited = next(tmp_path.glob("games/*-bo-ada.txt"))
    review = subprocess.check_output([*SIXGAMES, "review", forfeited], text=True)
    assert re.match(r"bo is .*, and ada is .*\nResult: bo forfeits: SyntaxError", review)
    assert review.count(": no moves") == 2


@pytest.mark.parametrize(("command", "sign"), [("arena", "won,"), ("tournament", "95% interval")])
def test_ctrl_c_in_the_terminal_shows_the_standing(command, sign, tmp_path):
    log, table = tmp_path / "log", tmp_path / "standings.csv"
    arguments = [command, "focus", "2", "1", "--games", "1000000", "--log", log]
    if command == "tournament":
        arguments += ["--csv", table]
    with subprocess.Popen([*SIXGAMES, *arguments], stdout=subprocess.PIPE, text=True) as run:
        wait_until(lambda: log.exists() and log.read_text().count("\n") > 9)
        run.send_signal(signal.SIGINT)
        assert sign in run.stdout.read()
    assert run.returncode == 130
    if command == "tournament":
        assert "level 2" in table.read_text(encoding="utf-8-sig")
