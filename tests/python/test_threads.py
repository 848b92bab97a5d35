"""One object shared between threads gives a right result or a clear error."""

import contextlib
import copy
import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import sixgames as sg
from sixgames.battleship import Puzzle
from sixgames.rl import Batch, self_play
from sixgames.sixteen_soldiers import Tables


@pytest.fixture(autouse=True)
def _switch_threads_often():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


def at_once(*jobs, times):
    """What each job gave, each time."""
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: [job() for _ in range(times)], jobs))


@pytest.mark.parametrize("game", sg.names())
def test_a_match_is_played_while_others_read_and_search_it(game):
    match, engine, rng = sg.Match(game, seed=1), sg.Engine(level=2), random.Random(1)
    played = []

    def play():
        if match.is_over or (played and rng.random() < 0.4):
            match.undo()
            played.pop()
        else:
            played.append(rng.choice(match.legal_moves()))
            match.play(played[-1])

    def search():
        with contextlib.suppress(sg.IllegalMove):  # The game may be over.
            engine.analyze(match)
        snapshot = copy.copy(match)
        assert snapshot.is_over or snapshot.is_legal(engine.choose(snapshot))

    def read():
        sg.perft(match, 2), match.observation(), str(match), pickle.dumps(engine)
        loaded = pickle.loads(pickle.dumps(match))
        assert sg.perft(loaded, 1) == len(loaded.legal_moves()) or loaded.is_over

    at_once(play, search, search, read, times=60)
    assert match.history == played


def test_a_puzzle_gives_every_thread_the_same_answers():
    puzzle = Puzzle.empty(width=6, height=6, ships=[3, 2, 1]).after("b2", "miss 3")

    def answers():
        return puzzle.count(), puzzle.best_shot(), puzzle.explain(), puzzle.samples(3, seed=1)

    assert at_once(answers, answers, answers, times=3) == [[answers()] * 3] * 3


def test_a_batch_is_stepped_while_others_reset_copy_and_read_it():
    batch = Batch("tac_tickle", size=16, max_steps=12, threads=2)

    def step():
        with contextlib.suppress(sg.IllegalMove):  # Another thread may have moved first.
            batch.step(batch.legal_mask.argmax(axis=1))

    def network(observations):
        return np.ones((len(observations), batch.shapes.actions)), np.zeros(len(observations))

    def check(taken):
        replayed = [taken.match(index).observation() for index in range(taken.size)]
        assert np.array_equal(taken.observations, replayed)

    at_once(
        step,
        step,
        lambda: batch.reset(np.arange(16) % 2),
        lambda: check(copy.copy(batch)),
        lambda: check(pickle.loads(pickle.dumps(batch))),
        lambda: self_play(batch, network, simulations=1),
        times=30,
    )
    check(batch)


def test_tables_are_built_and_probed_by_several_threads(tmp_path):
    def build():
        return Tables.build(tmp_path, pieces=3, progress=False)

    [tables], [other] = at_once(build, build, times=1)
    assert tables.statistics() == other.statistics()
    match = sg.Match("sixteen_soldiers", "b../.../...../...../...../w..../...../.../w.. w")

    def probe():
        return sg.solve(match, tables=tables).distance

    *distances, counts = at_once(probe, probe, lambda: tables.verify(progress=False), times=5)
    assert distances == [[31] * 5] * 2
    assert set(counts) == {other.verify(progress=False)}


@pytest.mark.parametrize(
    "work",
    [
        "sg.Engine(level=3).choose(match)",
        "sg.Engine(evaluate=lambda view: 0).choose(match)",
        "sg.solve(match, seconds=60)",
        "batch.step(batch.legal_mask.argmax(axis=1))",
    ],
)
def test_python_exits_cleanly_while_a_daemon_thread_works(work):
    script = f"""
import threading, time, sixgames as sg
match, batch = sg.Match("focus"), sg.rl.Batch("focus", auto_reset=True)
def work():
    while True:
        {work}
class SlowToDie:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
last = SlowToDie()
threading.Thread(target=work, daemon=True).start()
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")


@pytest.mark.parametrize("pause", [0.002, 0.01, 0.03])
def test_a_child_forked_while_a_table_is_made_makes_its_own(pause):
    script = f"""
import os, signal, threading, time, sixgames as sg
match = sg.Match("tac_tickle", height=5)
threading.Thread(target=sg.solve, args=(match,)).start()
time.sleep({pause})
if os.fork() == 0:
    signal.alarm(60)
    os._exit(sg.solve(match).value != 0)
assert os.wait()[1] == 0
"""
    subprocess.run([sys.executable, "-c", script], check=True)
