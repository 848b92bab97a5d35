import copy
import pickle
import random
from pathlib import Path

import pytest
from sample_games import Ring

import sixgames as sg

OPEN_GAMES = [name for name in sg.names() if name != "battleship"]
FLEETS = ["a1-a2 d4", "c1-d1 a4"]
SMALL_SEA = {"width": 4, "height": 4, "ships": [2, 1]}


def random_game(name, **options):
    """Yields the match before each move, with that move."""
    match, chooser = sg.Match(name, **options), random.Random(1)
    while not match.is_over and len(match.history) < 150:
        yield match, (move := chooser.choice(match.legal_moves()))
        match.play(move)


@pytest.mark.parametrize("name", OPEN_GAMES)
def test_a_state_follows_its_match(name):
    state = sg.Match(name).state
    for match, move in random_game(name):
        again = sg.Match(name, match.position).state
        assert state == match.state == again == pickle.loads(pickle.dumps(state))
        assert hash(state) == hash(again)
        assert (state.legal_moves(), state.to_move) == (match.legal_moves(), match.to_move)
        assert (state.pieces(), state.is_over, state.winner) == (match.pieces(), False, None)
        assert sg.Match.from_state(state).position == state.position
        assert state.after(move) != state
        state = state.after(move)
    assert state.winner == match.winner


@pytest.mark.parametrize("name", ["focus", "sixteen_soldiers", "tac_tickle", "paratrooper"])
def test_a_moves_facts_agree_with_the_board(name):
    for match, move in random_game(name):
        before, facts, after = match.pieces(), match.state.describe(move), match.copy()
        assert facts.taken == after.play(move).taken
        changed = {c for c in before | after.pieces() if before.get(c) != after.pieces().get(c)}
        assert changed <= {facts.origin, facts.target, *facts.taken_cells}
        assert facts.origin is None or before[facts.origin][-1] == match.to_move
        assert move == "stop" or after.pieces()[facts.target][-1] == match.to_move
        assert bool(facts.taken) == bool(facts.taken_cells)


def test_counts():
    for match, _ in random_game("focus"):
        counts = match.state.counts()
        on_board = sum(map(len, match.pieces().values()))
        assert on_board + sum(counts["reserve"]) + sum(counts["captured"]) == 36
    assert sum(counts["reserve"]) > 0
    soldiers = sg.Match("sixteen_soldiers").state.after("c4-c5").after("c6xc4")
    assert soldiers.counts() == {"soldiers": (15, 16)}


def test_equality_takes_the_rules_and_leaves_the_history():
    start = sg.Match("tac_tickle", repetitions=2)
    first = start.state
    for move in ("a1-a2", "a4-a3", "a2-a1", "a3-a4"):
        start.play(move)
    assert start.is_over
    assert not start.state.is_over
    assert len({first, start.state, sg.Match("tac_tickle").state, copy.deepcopy(first)}) == 1
    assert sg.Match("wythoff").state != sg.Match("wythoff", misere=True).state
    assert first != first.position


def test_a_state_cannot_be_changed_or_made_from_nothing():
    state = sg.Match("sixteen_soldiers").state
    for name in ("to_move", "anything"):
        with pytest.raises(AttributeError):
            setattr(state, name, 1)
    with pytest.raises(TypeError):
        sg.State()
    for move in ("c4-c6", "zz", None, "\ud800"):
        with pytest.raises(sg.IllegalMove):
            state.after(move)
    with pytest.raises(sg.IllegalMove, match="c6 is not empty"):
        state.describe("c4-c6")
    assert sg.Match("wythoff").state.after((0, 13)).counts() == {"piles": (13, 8)}


def test_no_state_holds_an_unseen_ship():
    match = sg.Match("battleship", fleets=FLEETS, **SMALL_SEA)
    other = sg.Match("battleship", fleets=[FLEETS[0], "b3-b4 d1"], **SMALL_SEA)
    assert match.state == other.state != match.view(1).state
    assert pickle.dumps(match.state) == pickle.dumps(other.state)
    assert str(match.state) == str(match.view())
    with pytest.raises(sg.Error, match="lacks the other player's secrets"):
        match.state.after("a1")
    for move in ("b2", "b2", "c1", "d1", "a4"):
        match.play(move)
        for state in (match.view(0).state, match.view(1).state):
            restored = pickle.loads(pickle.dumps(state))
            assert (restored, restored.legal_moves()) == (state, match.legal_moves())
    assert (restored.winner, restored.counts()) == (0, {"unhit_cells": (3, 0)})


def test_stored_states_open():
    sg.register(Ring)
    stored = pickle.loads((Path(__file__).parents[1] / "data/formats/states_1.pickle").read_bytes())
    waiting = sg.Match("battleship", fleets=FLEETS, **SMALL_SEA).view(1)
    assert stored == [sg.Match("focus").state.after("b7-b6"), waiting.state, sg.Match("ring").state]
