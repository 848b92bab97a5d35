"""Run by scripts/check-packages, with the module of examples/breakthrough on the path."""

import shutil
import subprocess
from pathlib import Path

import breakthrough
import pytest

import sixgames as sg

ENGINE = Path(breakthrough.__file__).with_name("breakthrough_engine")
FAIRY = shutil.which("fairy-stockfish") or "/usr/games/fairy-stockfish"


def fairy(**settings):
    return sg.Program([FAIRY], "uci", {"UCI_Variant": "breakthrough"}, **settings)


def test_it_plays_whole_games_against_fairy_stockfish():
    players = {
        "fairy": fairy(nodes=20_000),
        "served": sg.Program([ENGINE], options={"Level": 2}),
        "isolated": sg.Isolated(lambda view: view.legal_moves()[0]),
    }
    result = sg.tournament("breakthrough", players, games=4)
    assert result.forfeits == []
    assert list(result.ratings) == ["fairy", "served", "isolated"]
    assert all(game.match.winner == game.winner for game in result.games)


def test_fairy_stockfish_takes_a_clock_and_a_position():
    position = "8/p7/8/8/8/1P6/8/8 w"  # The pawn that moves first is a step ahead.
    for clock in (sg.Clock(30, 0.1), sg.Clock(per_move=30)):
        result = sg.arena(
            "breakthrough", fairy(depth=14), fairy(depth=14), 2, clock=clock, position=position
        )
        assert [(game.winner, game.forfeit) for game in result.games] == [(0, False)] * 2


def test_both_count_the_same_moves_from_the_positions_of_a_game():
    match = sg.arena("breakthrough", sg.Engine(2), sg.Engine(1), 2).games[0].match
    script, counts = "setoption name UCI_Variant value breakthrough\n", []
    for _ in range(3):  # Fairy-Stockfish's perft counts moves in a game that has just ended.
        match.undo()
    while match.history:
        match.undo()
        script += f"position fen {match.position}\ngo perft 1\n"
        counts.append(sg.perft(match, 1))
    output = subprocess.check_output([FAIRY], input=script + "isready\n", text=True)
    assert [int(line.split()[-1]) for line in output.splitlines() if "Nodes" in line] == counts


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"UCI_Variant": "breakthru"}, "Did you mean 'breakthrough'"),
        ({"UCI_Varient": "breakthrough"}, "Did you mean 'UCI_Variant'"),
        ({"Threads": 0}, "from 1 to 512"),
    ],
)
def test_an_option_that_fairy_stockfish_would_ignore_is_refused(options, cause):
    with pytest.raises(sg.InvalidOption, match=cause):
        sg.arena("breakthrough", sg.Program([FAIRY], "uci", options), sg.Engine(1), 2)


def test_a_short_training_beats_tree_search():
    network = sg.train("breakthrough", generations=5, seed=1)
    assert network.is_stronger
    trained, untrained = sg.Engine(nodes=500, network=network), sg.Engine(nodes=200)
    assert sg.arena("breakthrough", trained, untrained, 20).score > 0.75


def test_a_network_that_was_trained_by_type_plays_by_name(tmp_path):
    subprocess.run([ENGINE.with_name("breakthrough_train"), "0.2"], cwd=tmp_path, check=True)
    engine = sg.Engine(nodes=50, network=sg.ValueNetwork.load(tmp_path / "breakthrough.network"))
    assert engine.choose(sg.Match("breakthrough")) in sg.Match("breakthrough").legal_moves()
    with pytest.raises(sg.InvalidOption, match="it reads 2 planes of 8 x 8, not 2 planes of 4 x 4"):
        engine.choose(sg.Match("tac_tickle"))
