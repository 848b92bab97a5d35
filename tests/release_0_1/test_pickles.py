import copy
import dataclasses
import pickle
import subprocess
import sys

import numpy as np
import pytest

import sixgames as sg

from . import pickling
from .contents import contents, losses
from .stored import FILES, read

CONTENTS = read(FILES / "contents.json")
NAMES = [file[8:].removesuffix(".pickle") for file in CONTENTS if file.startswith("pickles/")]

pytestmark = pytest.mark.usefixtures("in_files")


def load(name):
    return pickling.load(FILES / f"pickles/{name}.pickle")


def each(prefix):
    names = [name for name in NAMES if name.startswith(prefix)]
    assert names
    return pytest.mark.parametrize("name", names)


@each("")
def test_a_pickle_is_whole_and_pickles_again(name):
    old, thing = CONTENTS[f"pickles/{name}.pickle"], load(name)
    assert losses(old, contents(thing)) == []
    assert losses(old, contents(pickle.loads(pickle.dumps(thing)))) == []
    assert losses(old, contents(copy.deepcopy(thing))) == []


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("analysis", sg.Analysis),
        ("arena_game", sg.ArenaGame),
        ("arena_result", sg.ArenaResult),
        ("event", sg.Event),
        ("reviewed_move", sg.ReviewedMove),
        ("shapes", sg.rl.Shapes),
        ("solution", sg.Solution),
        ("step", sg.battleship.Step),
        ("table_statistics", sg.sixteen_soldiers.TableStatistics),
    ],
)
def test_a_result_equals_a_new_one(name, kind):
    result = load(name)
    assert isinstance(result, kind)
    assert dataclasses.replace(result) == result


def test_results_keep_their_methods():
    assert len(load("analysis").to_pandas()) == len(load("solution").to_pandas()) == 4
    assert len(load("arena_result").to_pandas()) == len(load("arena_result").forfeits) == 2
    assert load("bounds").at_most == 6
    assert len(load("samples")) == 4
    assert sorted(load("symmetry").turn_actions(np.arange(48))) == list(range(48))


@each("error_")
def test_an_error_is_caught_as_its_kind(name):
    kind = "InvalidOption" if name == "error_no_puzzle" else name.removeprefix("error_")
    with pytest.raises(getattr(sg, kind)):
        raise load(name)


@each("match_")
def test_a_match_plays_on(name):
    match = load(name)
    moves = match.history
    match.play(move := match.legal_moves()[0])
    assert match.history == [*moves, move]


@each("engine")
def test_an_engine_plays(name):
    match = sg.Match("sixteen_soldiers", "b../.../...../...../...../w..../...../.../w.. w")
    assert match.is_legal(load(name).choose(match))
    assert match.is_legal(load(name).reseeded(1).choose(match))


def test_an_engine_keeps_its_evaluation():
    assert load("engine_evaluate").analyze(sg.Match("tac_tickle")).score == -2


def test_tables_solve():
    match = sg.Match("sixteen_soldiers", "b../.../...../...../...../w..../...../.../w.. w")
    assert sg.solve(match, tables=load("tables")).distance == 31


def test_a_puzzle_has_its_fleet():
    assert load("puzzle").solutions() == [load("fleet")]


def test_a_guided_search_plays():
    match = sg.Match("tac_tickle")
    assert match.is_legal(load("guided_search").reseeded(1).choose(match))


@each("batch")
def test_a_batch_steps(name):
    batch = load(name)
    match, action = batch.match(0), batch.legal_mask[0].argmax()
    batch.step(batch.legal_mask.argmax(axis=1))
    match.play(match.move_of(action))
    assert batch.match(0).history == match.history


def test_a_batch_keeps_its_settings():
    limited, endless = load("batch"), load("batch_auto_reset")
    for _ in range(6):
        for batch in (limited, endless):
            batch.step(batch.legal_mask.argmax(axis=1))
    assert limited.truncated.all()
    assert endless.match(0).position == "2 0"


@each("gymnasium_")
def test_a_gymnasium_environment_plays_to_the_end(name):
    env, over = load(name), False
    while not over:
        seen, _, terminated, truncated, info = env.step(env.action_masks().argmax())
        assert seen in env.observation_space
        assert not info["illegal_action"]
        over = terminated or truncated
    assert env.render()
    assert env.reset()[0] in env.observation_space
    assert env.spec.make().reset()[0] in env.observation_space


@each("pettingzoo_")
def test_a_pettingzoo_environment_plays_to_the_end(name):
    env = load(name)
    for agent in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        assert seen in env.observation_space(agent)
        env.step(None if terminated or truncated else seen["action_mask"].argmax())
    assert env.match.is_over or len(env.match.history) == 40
    env.reset()
    assert env.match.history == []


@each("open_spiel_")
def test_open_spiel_plays_to_the_end(name):
    state = load(name) if "state" in name else load(name).new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert sorted(state.returns()) == [-1, 1]


def test_open_spiel_needs_no_registering_first():
    script = "import pickle, sys; print(len(pickle.load(sys.stdin.buffer).history()))"
    saved = (FILES / "pickles/open_spiel_state_wythoff.pickle").read_bytes()
    assert subprocess.check_output([sys.executable, "-c", script], input=saved).strip() == b"1"
