import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import sixgames as sg
from sixgames.rl import gymnasium_env, pettingzoo_env

every_game = pytest.mark.parametrize("name", sg.names())
COPIERS = (copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value)))


@every_game
@pytest.mark.filterwarnings("ignore:.*all zeros")
def test_pettingzoo_passes_its_own_tests(name):
    api_test(pettingzoo_env(name), num_cycles=200)
    api_test(pettingzoo_env(name, max_steps=3))
    seed_test(lambda: pettingzoo_env(name), num_cycles=50)
    render_test(lambda render_mode: pettingzoo_env(name, render_mode=render_mode))


def test_the_guards_move_twice_and_a_limit_truncates():
    env, agents = pettingzoo_env("paratrooper", max_steps=4), []
    env.reset(seed=0)
    for move in ("a1", "c3", "c4", "a2"):
        agents.append(env.agent_selection)
        with pytest.raises(sg.IllegalMove):
            env.step(64)
        env.step(env.match.action_of(move))
    assert agents == ["player_0", "player_1", "player_1", "player_0"]
    assert env.last()[1:4] == (0, False, True)


def test_wins_and_draws_terminate():
    env = pettingzoo_env("wythoff", piles=(1, 1), max_steps=1)
    env.step(env.match.action_of("1,1"))
    assert (env.rewards, env.last()[1:4]) == ({"player_0": 1, "player_1": -1}, (-1, True, False))
    env = pettingzoo_env("tac_tickle", quiet_limit=1)
    env.step(env.match.action_of("a1-a2"))
    assert env.last()[1:4] == (0, True, False)


@every_game
def test_pettingzoo_copies_play_on_alike(name):
    def play(env, moves):
        for _ in range(moves):
            env.step(env.last()[0]["action_mask"].argmax())
        return env.last()

    env = pettingzoo_env(name)
    play(env, 2)
    twins = [copier(env) for copier in COPIERS]
    expected = play(env, 2)
    env.reset()
    for twin in twins:
        assert data_equivalence(play(twin, 2), expected)
        twin.reset()
        assert twin.match.position == env.match.position


@every_game
@pytest.mark.parametrize("seat", [0, 1, None])
@pytest.mark.filterwarnings("error")
def test_gymnasium_passes_its_own_test(name, seat):
    check_env(gymnasium_env(name, seat=seat))


@every_game
def test_gymnasium_episodes_follow_from_the_seed_and_survive_copying(name):
    def play(env, steps):
        results = []
        while len(results) < steps and env.action_masks().any():
            results.append(env.step(env.action_masks().argmax()))
        return tuple(results)

    env = gymnasium_env(name, sg.Engine(level=2), seat=1)
    env.reset(seed=5)
    opening = play(env, 1)
    twins = [copier(env) for copier in COPIERS]
    rest = play(env, 10)
    assert all(data_equivalence(play(twin, 10), rest) for twin in twins)
    env.reset(seed=5)
    assert data_equivalence(play(env, 11), opening + rest)


def test_gymnasium_endings():
    env = gymnasium_env("tac_tickle", max_steps=1)
    for action, expected in [(1, (-1, True, False, True)), (0, (0, False, True, False))]:
        env.reset()
        _, *ending, info = env.step(action)
        assert (*ending, info["illegal_action"]) == expected
        with pytest.raises(sg.Error, match="reset"):
            env.step(1)

    env = gymnasium_env("wythoff", sg.Engine(level=5), seat=1, piles=(1, 1))
    env.reset()
    _, *ending, info = env.step(0)
    assert (*ending, info["illegal_action"]) == (-1, True, False, False)


def test_the_opponent_gets_only_its_view_and_its_errors_come_out():
    class Peeker:
        def choose(self, view):
            return view.position

    env = gymnasium_env("battleship", Peeker(), shoot_again=False)
    env.reset()
    with pytest.raises(sg.Error, match="secrets"):
        env.step(0)
    assert env.match.history == []


def test_a_failed_opponent_leaves_none_of_its_moves():
    class FailsSecond:
        def choose(self, view):
            return {1: "c3"}[len(view.history)]

    env = gymnasium_env("paratrooper", FailsSecond())
    env.reset()
    with pytest.raises(KeyError):
        env.step(0)
    assert env.match.history == []


def test_a_step_does_not_read_the_history(monkeypatch):
    envs = [gymnasium_env("tac_tickle"), pettingzoo_env("tac_tickle")]
    with monkeypatch.context() as patch:
        patch.delattr(sg.Match, "history")
        for env in envs:
            env.reset(seed=0)
            env.step(0)
    assert [len(env.match.history) for env in envs] == [2, 1]


def test_the_opponents_seeds_are_no_outputs_of_the_generator_that_deals():
    seeds = []

    class Recorder:
        def reseeded(self, seed):
            seeds.append(seed)
            return self

        def choose(self, view):
            return view.legal_moves()[0]

    env = gymnasium_env("battleship", Recorder(), shoot_again=False)
    env.reset(seed=1)
    for action in range(5):
        env.step(action)
    outputs = np.random.default_rng(1).bit_generator.random_raw(100).tolist()
    assert env.match.seed == outputs[0]
    assert len(set(seeds) - set(outputs)) == 5


@pytest.mark.parametrize("make", [pettingzoo_env, gymnasium_env])
def test_seeds_are_read_as_in_a_match(make):
    envs = [make("battleship", seed=seed) for seed in (3, 3.0, np.int8(3))]
    for env in envs:
        env.reset()
    assert len({env.match.position for env in envs}) == 1
    with pytest.raises(sg.InvalidOption, match="seed must be a whole number"):
        make("battleship", seed=3.5)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        *(
            (name, {"opponent": sg.Engine(seed=1, nodes=50, algorithm="mcts")})
            for name in sg.names()
        ),
        ("wythoff", {"piles": np.array([30, 50]), "seat": np.int64(1), "seed": 3.0}),
        ("battleship", {"fleets": [sg.battleship.random_fleet(1), None]}),
    ],
)
def test_a_spec_comes_back_from_json(name, arguments):
    def play(env):
        _, info = env.reset(seed=2)
        env.step(info["action_mask"].argmax())
        return env.unwrapped.match.position, repr(env.unwrapped.opponent)

    env = gymnasium_env(name, **arguments)
    for spec in (env.spec, gymnasium.make(env.spec).spec):
        assert play(gymnasium.make(EnvSpec.from_json(spec.to_json()))) == play(env)


def test_a_plain_spec_equals_its_json():
    spec = gymnasium_env("focus").spec
    assert EnvSpec.from_json(spec.to_json()) == spec


@pytest.mark.parametrize(
    ("opponent", "cause"),
    [
        (sg.Engine(depth=1, evaluate=lambda view: 0), "opponent's evaluate"),
        (sg.rl.GuidedSearch(print), "only a plain Engine"),
    ],
)
def test_an_opponent_with_no_json_form_is_named(opponent, cause):
    spec = gymnasium_env("tac_tickle", opponent).spec
    assert type(gymnasium.make(spec).unwrapped.opponent) is type(opponent)
    with pytest.raises(sg.InvalidOption, match=cause):
        spec.to_json()
