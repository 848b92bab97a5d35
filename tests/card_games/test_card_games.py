"""Run by scripts/check-packages, with the module of this folder on the path."""

import json
import pickle
import subprocess
import sys

import card_games  # noqa: F401  (it registers the games)
import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import sixgames as sg

PEEK = 8
Information, ChanceMode = pyspiel.GameType.Information, pyspiel.GameType.ChanceMode

sg.rl.register_open_spiel()


def dealt(name, seed):
    state = pyspiel.load_game(f"sixgames_{name}").new_initial_state()
    for byte in seed.to_bytes(8, "little"):
        assert len(state.chance_outcomes()) == 256
        state.apply_action(byte)
    return state


def cards(match):
    return tuple(map(int, match.position.split()[:2]))


def holding(name, *hands):
    seed = next(seed for seed in range(10_000) if cards(sg.Match(name, seed=seed)) == hands)
    return dealt(name, seed)


@pytest.mark.parametrize(
    ("name", "information", "length"),
    [
        ("hidden_cards", Information.IMPERFECT_INFORMATION, 18),
        ("open cards", Information.PERFECT_INFORMATION, 5000),
    ],
)
def test_open_spiel_declares_and_deals_as_the_entry_says(name, information, length):
    game = pyspiel.load_game(f"sixgames_{name}")
    assert game.get_type().information == information
    assert game.get_type().chance_mode == ChanceMode.EXPLICIT_STOCHASTIC
    assert game.max_game_length() == length
    for seed in (0, 1, 2**64 - 1):
        assert dealt(name, seed).match.position == sg.Match(name, seed=seed).position
    pyspiel.random_sim_test(game, 3, serialize=True, verbose=False)


def test_a_state_pickled_by_0_1_is_still_dealt_from_seed_0():
    module = "sixgames.rl._open_spiel"
    game = f"c{module}\n_load_game\n(Vhidden_cards\n(dtR"
    state = pickle.loads(f"c{module}\n_replay\n({game}(I{PEEK}\nltR.".encode())
    assert str(state) == str(dealt("hidden_cards", 0).child(PEEK))


def test_a_position_leaves_nothing_to_chance():
    game = pyspiel.load_game("sixgames_hidden_cards", {"position": "3 4 0 0 1"})
    assert game.new_initial_state().current_player() == 1


@pytest.mark.parametrize("method", ["information_state_string", "observation_string"])
def test_a_player_is_shown_what_that_player_knows_and_no_more(method):
    def count_distinct(states, player):
        return len({getattr(state, method)(player) for state in states})

    states = [holding("hidden_cards", 0, enemy) for enemy in (1, 2, 3)]
    assert (count_distinct(states, 0), count_distinct(states, 1)) == (1, 3)
    assert count_distinct([state.child(PEEK) for state in states], 0) == 2
    assert count_distinct([holding("open cards", 0, enemy) for enemy in (1, 2, 3)], 0) == 3


def test_resampling_draws_every_card_that_fits_the_view():
    state = holding("hidden_cards", 2, 5).child(PEEK).child(0).child(1).child(7)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    samples = [state.resample_from_infostate(0, sampler) for _ in range(50)]
    assert {cards(sample.match) for sample in samples} == {(2, 3), (2, 5), (2, 7)}
    for sample in samples:
        for twin in (sample, sample.clone(), pickle.loads(pickle.dumps(sample))):
            assert twin.information_state_string(0) == state.information_state_string(0)
            assert twin.observation_string(0) == state.observation_string(0)
            assert cards(twin.match) == cards(sample.match)


def test_ismcts_names_the_only_card_that_is_left():
    state = holding("hidden_cards", 7, 6)
    for action in (PEEK, 0, 0, 1, 2, 2, 4, 3):
        state.apply_action(action)
    random = np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, random)
    bot = ismcts.ISMCTSBot(state.get_game(), evaluator, 1.0, 300, random_state=random)
    assert bot.step(state) == 6


@pytest.mark.parametrize(
    "label", ["a,b", "a=b", "(a)", ")", "12", "-", "1.5", "true", "False", "a\n#b", "50%", "я", ""]
)
def test_any_text_comes_back_from_a_game_string(label):
    game = pyspiel.load_game("sixgames_hidden_cards", {"label": label, "position": "3 4 0 0 1"})
    for twin in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert twin.get_parameters()["label"] == label
        assert twin.new_initial_state().match.options["label"] == label


def test_text_that_looks_escaped_is_decoded_only_once():
    game = pyspiel.load_game("sixgames_hidden_cards", {"label": "%252C", "position": "3 4 0 0 1"})
    for twin in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert twin.new_initial_state().match.options["label"] == "%2C"


def test_a_search_does_not_imagine_with_the_numbers_that_dealt_a_batch():
    def imagines_the_true_card(seed):
        shown = set()

        def network(observations):
            shown.update(observations[:, 0, 0].argmax(axis=1).tolist())
            return np.ones((len(observations), 9)), np.zeros(len(observations))

        match = sg.rl.Batch("hidden_cards", size=1, seed=seed).match(0)
        sg.rl.GuidedSearch(network, 16, seed).choose(match)
        return cards(match)[1] in shown

    # The network sees the mover's card and two guesses, so chance alone gives about a third.
    assert sum(map(imagines_the_true_card, range(100))) < 50


def test_gymnasium_takes_a_name_with_a_space():
    assert sg.rl.gymnasium_env("open cards").spec.id == "sixgames/open_cards-v1"


def test_a_name_wins_over_an_alias():
    assert sg.Match("Guess-the-Card").name == "hidden_cards"
    assert sg.Match("Domination").name == "domination"
    command = [sys.executable, "-m", "sixgames", "list", "--json", "--import", "card_games"]
    aliases = {
        game["name"]: game["aliases"] for game in json.loads(subprocess.check_output(command))
    }
    assert (aliases["focus"], aliases["hidden_cards"]) == ([], ["guess the card"])


def test_secrets_with_no_notation_for_views_are_not_sent_to_another_process():
    with pytest.raises(sg.InvalidOption, match="format_view and parse_view"):
        sg.arena("hidden_cards", sg.Isolated(sg.Engine(1)), sg.Engine(1), 2)
    assert sg.arena("open cards", sg.Isolated(sg.Engine(1)), sg.Engine(1), 2).forfeits == []
