import base64
import copy
import json
import pickle
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import sixgames as sg

every_game = pytest.mark.parametrize("name", sg.names())
COPIERS = (copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value)))
SAVED_BY_0_1 = json.loads((Path(__file__).parents[1] / "data/open_spiel_0.1.json").read_text())


def load_game(name, **parameters):
    sg.rl.register_open_spiel()
    return pyspiel.load_game(f"sixgames_{name}", parameters)


def after(game, actions):
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


def deserialized(state):
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    return pyspiel.deserialize_game_and_state(text)[1]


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


@pytest.mark.parametrize(
    ("name", "parameters", "length"),
    [
        ("battleship", {"width": 7}, 140),
        ("focus", {}, 5000),
        ("paratrooper", {"width": 16, "height": 9}, 144),
        ("sixteen_soldiers", {"max_steps": 70}, 70),
        ("tac_tickle", {}, 200),
        ("tac_tickle", {"quiet_limit": 0}, 5000),
        ("wythoff", {"position": "3 4 1"}, 7),
    ],
)
def test_the_bound_on_a_games_length(name, parameters, length):
    assert load_game(name, **parameters).max_game_length() == length


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        *((name, {"position": sg.Match(name, seed=1).position}) for name in sg.names()),
        ("battleship", {"mask": "~..\n...", "ships": "1,1", "fleets": "a2,c1|a2,c2"}),
        ("battleship", {"mask": "....", "ships": "[1]", "fleets": "a1|d1"}),
        ("focus", {"captures_to_win": 2, "starter": "green", "mover_plane": True}),
        ("wythoff", {"piles": "(3, 5)", "misere": True}),
    ],
)
def test_every_parameter_comes_back_whole(name, parameters):
    game = load_game(name, **parameters)
    state = game.new_initial_state()
    twins = [pyspiel.load_game(str(game)), load_game(name, **game.get_parameters())]
    twins += [copier(state).get_game() for copier in (*COPIERS, deserialized)]
    for twin in twins:
        assert twin.get_parameters().items() >= parameters.items()
        assert (str(twin), str(twin.new_initial_state())) == (str(game), str(state))


@pytest.mark.parametrize("saved", SAVED_BY_0_1)
def test_states_saved_by_0_1_load_and_play_on(saved):
    sg.rl.register_open_spiel()
    states = [pickle.loads(base64.b64decode(saved["pickle"]))]
    if "serialized" in saved:
        states.append(pyspiel.deserialize_game_and_state(saved["serialized"])[1])
    for state in states:
        assert state.match.position == saved["position"]
        assert state.get_game().max_game_length() == saved["max_game_length"]
        assert [state.information_state_string(p) for p in (0, 1)] == saved["information"]
        child = state.child(state.legal_actions()[0])
        assert child.information_state_string(0).startswith(saved["information"][0])


@pytest.mark.parametrize("fleets", ["None", "null | NONE"])
def test_a_fleet_that_is_none_in_any_spelling_is_left_to_chance(fleets):
    assert load_game("battleship", fleets=fleets).max_chance_nodes_in_history() == 16


def test_a_long_game_is_serialised_and_its_clones_are_independent():
    game = load_game("tac_tickle", repetitions=0, quiet_limit=0)
    moves = ["a1-a2", "a4-a3", "a2-a1", "a3-a4"] * 1000
    state = after(game, map(sg.Match("tac_tickle").action_of, moves))
    child = state.child(0)
    log = "".join(f"{move}; " for move in moves)
    assert deserialized(child).information_state_string(0) == log + "a1-a2; "
    assert state.information_state_string(0) == log


@every_game
def test_the_mover_plane_is_added_last(name):
    plain, marked = (load_game(name, mover_plane=on).new_initial_state() for on in (False, True))
    planes, *board = plain.get_game().observation_tensor_shape()
    assert marked.get_game().observation_tensor_shape() == [planes + 1, *board]
    movers = set()
    while movers != {0, 1}:
        if not plain.is_chance_node():
            mover = plain.current_player()
            movers.add(mover)
            expected = plain.observation_tensor() + [mover] * (board[0] * board[1])
            assert marked.observation_tensor() == expected
        action = plain.legal_actions()[0]
        plain, marked = plain.child(action), marked.child(action)


@pytest.mark.parametrize("player", [0, 1])
def test_resampling_keeps_the_information_state(player):
    state = after(load_game("battleship", max_steps=9), [*range(16), 0, 11, 22, 33, 44, 55])
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    samples = [state.resample_from_infostate(player, sampler) for _ in range(5)]
    assert len({other.information_state_string(1 - player) for other in (state, *samples)}) == 6
    for copier in (lambda same: same, pyspiel.State.clone, deserialized, *COPIERS):
        twin = copier(samples[0])
        assert (str(twin), twin.move_number()) == (str(samples[0]), state.move_number())
        assert twin.information_state_string(player) == state.information_state_string(player)
        assert twin.observation_tensor(player) == state.observation_tensor(player)
        assert twin.legal_actions() == state.legal_actions()
        assert twin.child(97).child(98).child(99).is_terminal()


@pytest.mark.parametrize("enemy_nodes", [3, 8])
def test_a_resampled_state_does_not_depend_on_the_true_secrets(enemy_nodes):
    states = [after(load_game("battleship"), [7] * 8 + [byte] * enemy_nodes) for byte in (1, 2)]
    samples = [s.resample_from_infostate(0, np.random.default_rng(0).random) for s in states]
    assert states[0].serialize() != states[1].serialize()
    assert samples[0].serialize() == samples[1].serialize()


def test_a_game_with_no_secrets_resamples_as_itself():
    state = after(load_game("tac_tickle"), [0])
    assert state.resample_from_infostate(1, lambda: 0.5).serialize() == state.serialize()


@pytest.mark.parametrize("world_samples", [ismcts.UNLIMITED_NUM_WORLD_SAMPLES, 3])
def test_ismcts_plays_battleship(world_samples):
    game = load_game("battleship", width=4, height=4, ships="2 1")
    random = np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, random)
    bot = ismcts.ISMCTSBot(game, evaluator, 1.0, 20, world_samples, random)
    state = after(game, [3, 30])
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert sorted(state.returns()) == [-1, 1]
