"""Run by scripts/check-packages, with the modules of both examples on the path."""

import json
import pickle
import subprocess
import sys
import threading

import connect_four  # noqa: F401  (it registers a game)
import flat_monte_carlo  # noqa: F401  (it registers the algorithm)
import pytest

import sixgames as sg

BUILT_IN = [name for name in sg.names() if name not in ("breakthrough", "connect_four")]


def terminal(*arguments, typed=""):
    command = [sys.executable, "-m", "sixgames", *arguments, "--import", "flat_monte_carlo"]
    return subprocess.check_output(command, input=typed, text=True)


@pytest.mark.parametrize("name", BUILT_IN)
def test_it_plays_each_built_in_game(name):
    match = sg.Match(name, seed=1)
    found = sg.Engine(seed=1, nodes=20, algorithm="flat").analyze(match, all_moves=True)
    assert found.nodes == 20
    assert sorted(found.scores) == sorted(match.legal_moves())
    assert found.scores[found.best_move] == max(found.scores.values())


def test_it_finds_the_only_win():
    match = sg.Match("wythoff", piles=(2, 3))
    assert sg.Engine(seed=1, nodes=2000, algorithm="flat").choose(match) == "1,1"


def test_an_engine_keeps_the_name():
    assert sg.algorithms()[-1] == "flat"
    engine = sg.Engine(2, seed=1, algorithm="Flat")
    assert repr(engine) == "Engine(level=2, seed=1, algorithm='flat')"
    match = sg.Match("tac_tickle")
    assert pickle.loads(pickle.dumps(engine)).analyze(match) == engine.analyze(match)


def test_a_stop_ends_it():
    stop = sg.Stop()
    threading.Timer(0.05, stop.request).start()
    match = sg.Match("tac_tickle")
    assert match.is_legal(sg.Engine(nodes=10**15, algorithm="flat").choose(match, stop))


def test_a_game_that_it_was_not_compiled_for_is_named():
    with pytest.raises(sg.InvalidOption, match="add<ConnectFour, ConnectFourExpert>"):
        sg.Engine(algorithm="flat").choose(sg.Match("connect_four"))
    with pytest.raises(sg.InvalidOption, match="not compiled for this game"):
        sg.arena("connect_four", sg.Engine(1), sg.Engine(algorithm="flat"))
    with pytest.raises(subprocess.CalledProcessError) as refused:
        terminal("play", "connect_four", "--algorithm", "flat", "--import", "connect_four")
    assert (refused.value.returncode, refused.value.output) == (2, "")


def test_it_works_in_the_terminal():
    assert "random, flat" in terminal("list")
    arena = terminal("arena", "tac_tickle", "flat,nodes=100", "random", "--games", "20", "--json")
    assert json.loads(arena)["score"] > 0.8
    flags = ["--algorithm", "flat", "--level", "2", "--seed", "1", "--player0", "engine"]
    assert "Player 0: 1,1" in terminal("play", "wythoff", "-o", "piles=2,3", *flags)
