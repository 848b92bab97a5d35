"""The clickable board, driven by the messages that its page sends."""

import copy
import json
import pickle
import random
import re
import subprocess
import sys
import time

import pytest

import sixgames as sg
from sixgames.notebook import _table

FLEET = "a1-a4 c1-c3 e1-e3 g1-g2 i1-i2 a6-b6 d6 f6 h6 j6"
OTHER_FLEET = "b2-b5 e1-g1 d8-f8 i3-i4 a9-b9 h6-i6 e4 j1 j9 g10"
CHAIN = ".../.../b..../..b../...../..b../..w../.../w.. w"


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(_table, "_PAUSE_SECONDS", 0)
    monkeypatch.setattr(_table, "_HINT_SECONDS", 0.02)


def send(board, kind, value):
    board._handle_custom_msg({"kind": kind, "value": value}, [])
    board.wait()


def click(board, *names):
    for name in names:
        assert name in spots(board)
        send(board, "spot", name)


def press(board, label):
    assert label in board._screen["buttons"] + board._screen["tools"]
    send(board, "button" if label in board._screen["buttons"] else "tool", label)


def spots(board):
    return re.findall('data-spot="([^"]+)"', board._screen["picture"])


@pytest.mark.parametrize("name", sg.names())
def test_clicks_alone_finish_a_game(name):
    small = {
        "battleship": {"width": 5, "height": 4, "ships": [2, 1]},
        "focus": {"captures_to_win": 1, "quiet_limit": 20},
        "sixteen_soldiers": {"quiet_limit": 6},
        "tac_tickle": {"quiet_limit": 20},
        "paratrooper": {"turns": 4},
    }
    board = sg.notebook.play(name, level=2, seed=1, **small.get(name, {}))
    chooser = random.Random(1)
    for _ in range(500):
        if board.match.is_over:
            break
        clicks = [("spot", spot) for spot in spots(board)]
        send(board, *chooser.choice(clicks + [("button", b) for b in board._screen["buttons"]]))
    assert board.match.is_over
    assert not spots(board)
    assert board._screen["history"] == board.match.history


@pytest.mark.parametrize("name", ["focus", "sixteen_soldiers", "tac_tickle"])
def test_two_clicks_reach_exactly_the_legal_moves(name):
    board, chooser = sg.notebook.play(name, side=None), random.Random(3)
    for _ in range(6):
        board.match.play(chooser.choice(board.match.legal_moves()))
    legal, reached = board.match.legal_moves(), []
    for start in spots(board):
        click(board, start)
        for end in [spot for spot in spots(board) if f"{start}-{spot}" in legal] + [
            spot for spot in spots(board) if f"{start}x{spot}" in legal
        ]:
            send(board, "spot", "")
            click(board, start, end)
            reached.append(board.match.history[-1])
            board.match.undo()
        send(board, "spot", "")
    assert sorted(reached) == sorted(legal)


def test_a_chain_goes_on_with_one_click_or_stops():
    board = sg.notebook.play("sixteen_soldiers", side=None, position=CHAIN)
    click(board, "c3", "c5")
    assert spots(board) == ["c5", "c7"]
    click(board, "c7")
    press(board, "Undo")
    press(board, "Stop jumping")
    assert board.match.history == ["c3xc5", "stop"]


def test_a_compulsory_chain_cannot_be_stopped():
    board = sg.notebook.play("sixteen_soldiers", side=None, position=CHAIN, capture="compulsory")
    click(board, "c5")
    assert (board.match.history, board._screen["buttons"]) == (["c3xc5"], [])


def test_part_of_a_stack_and_a_reserve():
    rows = [".,.,.,.", ".,.,.,.,.,g", *[",".join("." * 8)] * 4, "ggr,.,.,.,.,.", ".,.,.,."]
    board = sg.notebook.play("focus", side=None, position="/".join(rows) + " r 1 0")
    click(board, "b2")
    assert "how many pieces" in board._screen["prompt"]
    click(board, "d2", "g7", "f7", "reserve 0", "f7")
    assert board.match.pieces() == {"b2": (1,), "d2": (1, 0), "f7": (1, 0)}


def test_the_guards_draw_two_noughts_before_the_engine_answers():
    board = sg.notebook.play("paratrooper", level=1, seed=1, side=1)
    board.wait()
    click(board, spots(board)[0])
    assert len(board.match.history) == 2
    click(board, spots(board)[0])
    assert len(board.match.history) == 4


def test_taking_stones():
    board = sg.notebook.play("wythoff", side=None)
    click(board, "15 from the second pile")
    assert board._screen["buttons"] == ["Take 15 from the second pile"]
    click(board, "2 from the first pile")
    press(board, "Take 2 from both piles")
    click(board, "3 from the first pile", "3 from the first pile")
    assert board.match.history == ["2,2", "3,0"]


def test_huge_piles_are_clicked_or_typed():
    board = sg.notebook.play("wythoff", side=None, piles=(2**62, 2**61 + 1))
    click(board, spots(board)[1], spots(board)[1])
    assert board.match.history == [f"{2**62 - 2**62 // 25},0"]
    send(board, "entry", "many")
    assert "how many" in board._screen["complaint"]
    send(board, "entry", f"{2**61 + 1:,}")
    press(board, f"Take {2**61 + 1:,} from the second pile")
    assert board.match.position == f"{2**62 // 25} 0"


def test_placing_a_fleet():
    board = sg.notebook.play("battleship", seed=1, width=5, height=4, ships=[3, 2, 1])
    enemy = board.match.options["fleets"][1]
    press(board, "Clear the sea")
    click(board, "own d1")
    assert "does not fit" in board._screen["complaint"]
    press(board, "Stand it upright")
    click(board, "own a1", "own b2")
    assert "does not fit" in board._screen["complaint"]
    assert "c3" not in spots(board)
    click(board, "own c1", "own e4")
    assert board.match.options["fleets"] == ["a1-a3 c1-d1 e4", enemy]
    click(board, "own d1", "own d2")
    assert board.match.options["fleets"] == ["a1-a3 d2-e2 e4", enemy]
    press(board, "Random fleet")
    assert board.match.options["fleets"][0] != "a1-a3 d2-e2 e4"
    click(board, "c3")
    assert not any(spot.startswith("own") for spot in spots(board))


def test_the_engine_shoots_first_only_once_the_fleet_is_placed():
    board = sg.notebook.play("battleship", level=1, seed=1, side=1)
    press(board, "Random fleet")
    assert board.match.history == []
    press(board, "Start")
    assert board.match.history
    assert board.match.to_move == 1


def test_the_page_is_told_the_same_wherever_the_unseen_ships_are():
    def everything_sent(enemy):
        board = sg.notebook.play("battleship", level=1, seed=987654321, fleets=[OTHER_FLEET, enemy])
        sent = [board.get_state(), repr(board)]
        board.comm.send = lambda data, **_: sent.append(data)
        click(board, "own e4", "own e5", "a1", "a2", "b10", "j10")
        for kind, value in [("step", 2), ("step", 99), ("tool", "Undo"), ("level", 2), ("?", 0)]:
            send(board, kind, value)
        return json.dumps(sent).replace(board.layout.model_id, "")

    sent = everything_sent(FLEET)
    assert sent.count("<svg") > 10
    assert sent == everything_sent(FLEET.replace("g1-g2", "g3-g4").replace("d6", "e8"))
    assert "987654321" not in sent


def test_changing_sides_never_shows_the_enemys_fleet():
    board = sg.notebook.play("battleship", seed=1, fleets=[None, FLEET])
    send(board, "side", 2)
    assert board.side == 0
    send(board, "side", 1)
    assert board.side == 1
    assert board.match.options["fleets"][1] != FLEET


def test_the_engines_fleet_follows_its_level_until_the_first_shot():
    board = sg.notebook.play("battleship", level=5, seed=1)
    own, uniform = sg.Match("battleship", seed=1).options["fleets"]
    assert board.match.options["fleets"] == [own, str(sg.battleship.hard_fleet(1))]
    send(board, "level", 2)
    assert board.match.options["fleets"] == [own, uniform]
    board.match.play(uniform.split("-")[0])
    send(board, "level", 5)
    assert board.match.options["fleets"] == [own, uniform]
    given = sg.notebook.play("battleship", level=5, fleets=[None, FLEET])
    assert given.match.options["fleets"][1] == FLEET


def test_undo_hint_stepping_and_a_new_game():
    board = sg.notebook.play("tac_tickle", level=1, seed=1)
    assert "Undo" not in board._screen["tools"]
    press(board, "Hint")
    [label] = board._screen["buttons"]
    assert board.match.history == []
    press(board, label)
    assert label == f"Play the hint: {board.match.history[0]}"
    first_two, picture = board.match.history, board._screen["picture"]

    board.match.play(board.match.legal_moves()[0])
    board.wait()
    assert len(board._screen["history"]) == 4
    send(board, "step", 1)
    assert (board._screen["shown"], len(board.match.history), spots(board)) == (1, 4, [])
    press(board, "Back to the game")
    press(board, "Undo")
    assert (board.match.history, board._screen["picture"]) == (first_two, picture)

    send(board, "step", 0)
    press(board, "Play on from here")
    assert board.match.history == []
    send(board, "side", 1)
    assert len(board.match.history) == 1
    earlier = board.match
    board.side, board.level = 0, 4
    press(board, "New game")
    assert (board.match.history, board._screen["level"]) == ([], 4)
    assert earlier.history


def test_the_board_answers_while_the_engine_thinks(monkeypatch):
    class Endless(sg.Engine):
        def choose(self, match, stop):
            while not stop.requested:
                time.sleep(0.001)
            return match.legal_moves()[0]

    monkeypatch.setattr(_table, "Engine", Endless)
    board = sg.notebook.play("tac_tickle")
    board.match.play("a1-a2")
    assert board._screen["thinking"]
    assert not spots(board)
    press(board, "Undo")
    assert board.match.history == []
    board.match.play("a1-a2")
    board.close()
    board.wait()
    assert board.match.history == ["a1-a2"]


def test_copies_of_the_live_match_are_plain_matches():
    board = sg.notebook.play("focus", side=None)
    click(board, "b7", "c7")
    match = board.match
    for twin in (copy.copy(match), copy.deepcopy(match), pickle.loads(pickle.dumps(match))):
        assert (type(twin), twin.history) == (sg.Match, ["b7-c7"])


def test_a_game_of_unknown_name_is_played_by_buttons_or_typing(monkeypatch):
    monkeypatch.delitem(_table._HANDS, "tac_tickle")
    board = sg.notebook.play("tac_tickle", side=None)
    press(board, "a1-a2")
    send(board, "entry", "b1 b2")
    assert board.match.history == ["a1-a2", "b1-b2"]


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("chess", {}),
        ("focus", {"level": 6}),
        ("focus", {"side": 2}),
        ("battleship", {"side": None}),
    ],
)
def test_bad_settings(name, settings):
    with pytest.raises(sg.InvalidOption):
        sg.notebook.play(name, **settings)


def test_a_missing_extra_is_named():
    code = "import sys, sixgames; sys.modules['anywidget'] = None; sixgames.notebook.play('focus')"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "pip install 'sixgames[notebook]'" in run.stderr
