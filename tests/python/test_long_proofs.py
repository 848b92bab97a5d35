import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

import sixgames as sg
from sixgames._cli import main

SAMPLES = Path(__file__).parents[1] / "data" / "formats"
SIX_BY_SIX = {"width": 6, "height": 6}


def wait_for_lines(log, count):
    while not log.exists() or len(log.read_bytes().splitlines()) < count:
        time.sleep(0.002)


class NoJobs(Executor):
    def submit(self, *_):
        future = Future()
        future.set_exception(RuntimeError("a job was run"))
        return future


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_an_executor_proves_a_game_in_python(pool):
    @sg.register
    class Countdown(sg.Game):
        """Take one, two or three. Whoever takes the last wins."""

        def start(self):
            return 14, 0

        def to_move(self, state):
            return state[1]

        def moves(self, state):
            return [str(count) for count in (1, 2, 3) if count <= state[0]]

        def after(self, state, move):
            return state[0] - int(move), 1 - state[1]

        def winner(self, state):
            return 1 - state[1]

    match = sg.Match("countdown")
    with pool(2) as executor:
        solution = sg.solve(match, all_moves=True, executor=executor, job_size=2)
    assert (solution.value, solution.best_moves) == (1, ["2"])
    assert solution.values == {"1": -1, "2": 1, "3": -1}
    assert sg.solve(match, all_moves=True, threads=2, job_size=2) == solution


def test_a_dask_cluster_finishes_though_a_worker_is_killed(tmp_path):
    from distributed import Client, LocalCluster

    log = tmp_path / "proof.log"
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        victim, killed = next(iter(client.run(os.getpid).values())), threading.Event()

        def kill_in_mid_run():
            wait_for_lines(log, 8)
            os.kill(victim, signal.SIGKILL)
            killed.set()

        threading.Thread(target=kill_in_mid_run, daemon=True).start()
        bounds = sg.paratrooper.most_crosses(
            executor=client, log=log, job_size=60_000, **SIX_BY_SIX
        )
        assert killed.is_set()
        assert bounds == (10, 10)
        assert sg.solve(sg.Match("wythoff"), executor=client).best_moves == ["0,13"]
    assert sg.paratrooper.most_crosses(executor=NoJobs(), log=log, **SIX_BY_SIX) == bounds


def test_a_killed_proof_resumes_in_the_terminal(tmp_path, capsys):
    log = tmp_path / "proof.log"
    script = "import sixgames as sg, sys; sg.paratrooper.most_crosses(log=sys.argv[1], threads=2)"
    with subprocess.Popen([sys.executable, "-c", script, log]) as process:
        try:
            wait_for_lines(log, 20)
            with pytest.raises(sg.FileError, match=r"proof\.log"):
                sg.paratrooper.most_crosses(log=log)
        finally:
            process.kill()
    before = log.read_text()
    main(["solve", "paratrooper", "--most-crosses", "--json", "--seconds=1e-9", f"--log={log}"])
    assert json.loads(capsys.readouterr().out)["at_least"] >= 5
    assert log.read_text() == before


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_the_sample_log_still_resumes(tmp_path, encoding, newline):
    log = tmp_path / "proof.log"
    log.write_text((SAMPLES / "proof_log_1.txt").read_text(), encoding, newline=newline)
    match = sg.Match("paratrooper", width=4, height=5, turns=7)
    assert sg.solve(match, log=log, executor=NoJobs()).value == 1
    assert set(sg.solve(match, log=log, all_moves=True).values.values()) == {1}
    assert log.read_text().startswith((SAMPLES / "proof_log_1.txt").read_text())


def test_the_log_of_another_proof_is_refused(tmp_path):
    log = shutil.copy(SAMPLES / "proof_log_1.txt", tmp_path)
    board = {"width": 4, "height": 5}
    moved = sg.Match("paratrooper", turns=7, **board)
    moved.play("a1")
    for match in (moved, sg.Match("paratrooper", turns=8, **board), sg.Match("wythoff")):
        with pytest.raises(sg.InvalidOption, match="the log of another proof"):
            sg.solve(match, log=log)
    with pytest.raises(sg.InvalidOption, match="the log of another proof"):
        sg.paratrooper.most_crosses(log=log, **board)


def test_a_time_limit_ends_the_jobs_of_an_executor():
    with ThreadPoolExecutor(2) as executor:
        low, high = sg.paratrooper.most_crosses(seconds=0.2, executor=executor, width=16)
    assert 1 <= low < high


@pytest.mark.parametrize(
    ("game", "bad", "cause"),
    [
        ("wythoff", {"executor": 2}, "executor"),
        ("wythoff", {"job_size": 0}, "job_size"),
        ("wythoff", {"log": 3}, "path"),
        ("focus", {"job_size": 9}, "can loop"),
        ("battleship", {"job_size": 9}, "secrets"),
    ],
)
def test_bad_arguments_of_a_long_proof(game, bad, cause):
    with pytest.raises(sg.InvalidOption, match=cause):
        sg.solve(sg.Match(game), **bad)
