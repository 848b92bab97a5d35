import copy
import pickle

import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from open_spiel.python.observation import make_observation
from pettingzoo.test import api_test, render_test, seed_test

import sixgames as sg
from sixgames.rl import gymnasium_env, pettingzoo_env

every_game = pytest.mark.parametrize("name", sg.names())
COPIERS = (copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value)))


def load_game(name, **parameters):
    sg.rl.register_open_spiel()
    return pyspiel.load_game(f"sixgames_{name}", parameters)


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


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        *((name, {"max_steps": 300}) for name in sg.names()),
        ("battleship", {"mask": "~../...", "ships": "2"}),
        ("battleship", {"width": 3, "height": 3, "ships": "2,1", "fleets": "a1-a2 c3|none"}),
        ("paratrooper", {"width": 5, "turns": 3}),
        ("wythoff", {"position": "3 4 1", "misere": True}),
    ],
)
def test_open_spiel_passes_its_own_test(name, parameters):
    pyspiel.random_sim_test(load_game(name, **parameters), 1, serialize=True, verbose=False)


def test_open_spiel_keeps_fleets_secret():
    game = load_game("battleship")
    assert game.get_type().information == pyspiel.GameType.Information.IMPERFECT_INFORMATION
    states = [game.new_initial_state(), game.new_initial_state()]
    for enemy, state in enumerate(states):
        for outcome in [7] * 8 + [enemy] * 8:
            state.apply_action(outcome)
    ships = [state.match.observation(1)[5] for state in states]
    alike = [
        action
        for action in range(100)
        if len({state.match.copy().play(state.match.move_of(action)) for state in states}) == 1
    ]
    assert not np.array_equal(*ships)
    states = [state.child(alike[0]) for state in states]
    for method in ("observation_tensor", "observation_string", "information_state_string"):
        first, second = ([getattr(s, method)(player) for s in states] for player in (0, 1))
        assert (first[0] == first[1], second[0] == second[1]) == (True, False)
    nobody = pyspiel.PrivateInfoType.NONE
    public = make_observation(game, pyspiel.IIGObservationType(True, False, nobody))
    assert public.string_from(states[0], 1) == public.string_from(states[1], 1)


def test_a_small_sea_has_one_chance_node_a_fleet():
    state = load_game("battleship", width=3, height=2, ships="2").new_initial_state()
    assert [chance for _, chance in state.chance_outcomes()] == [1 / 7] * 7
    assert state.child(0).child(6).current_player() == 0


@every_game
def test_open_spiel_states_copy(name):
    state = load_game(name).new_initial_state()
    while state.move_number() < 3 or state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    for copier in COPIERS:
        twin = copier(state)
        assert (str(twin), twin.history()) == (str(state), state.history())
        twin.apply_action(twin.legal_actions()[0])
        assert str(twin) != str(state)
