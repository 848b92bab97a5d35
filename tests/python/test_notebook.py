"""The clickable board, driven by the messages that its page sends."""

import copy
import json
import pickle
import random
import re
import subprocess
import sys
import threading

import pytest

import sixgames as sg
from sixgames.notebook import _host

FLEET = "a1-a4 c1-c3 e1-e3 g1-g2 i1-i2 a6-b6 d6 f6 h6 j6"
OTHER_FLEET = "b2-b5 e1-g1 d8-f8 i3-i4 a9-b9 h6-i6 e4 j1 j9 g10"
CHAIN = ".../.../b..../..b../...../..b../..w../.../w.. w"


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(_host, "_PAUSE_SECONDS", 0)
    monkeypatch.setattr(_host, "_HINT_SECONDS", 0.02)


def send(board, kind, value=None):
    board._handle_custom_msg({"kind": kind, "value": value}, [])
    board.wait()


def click(board, *names):
    for name in names:
        assert name in spots(board)
        send(board, "click", name)


def press(board, label):
    assert label in board._screen["buttons"]
    send(board, "press", label)


def words(board):
    return " ".join(re.findall(">([^<]+)</text>", board._screen["picture"]))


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
        clicks = [("click", spot) for spot in spots(board)]
        send(board, *chooser.choice(clicks + [("press", b) for b in board._screen["buttons"]]))
    assert board.match.is_over
    assert not spots(board)
    assert [row["move"] for row in board._screen["moves"]] == board.match.history
    assert "player" not in words(board).lower()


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
            send(board, "click", "")
            click(board, start, end)
            reached.append(board.match.history[-1])
            board.match.undo()
        send(board, "click", "")
    assert sorted(reached) == sorted(legal)


def test_a_chain_goes_on_with_one_click_or_stops():
    board = sg.notebook.play("sixteen_soldiers", side=None, position=CHAIN)
    click(board, "c3", "c5")
    assert sorted(spots(board)) == ["c5", "c7"]
    click(board, "c7")
    send(board, "undo")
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
    for text in ("many", "0"):
        send(board, "type", text)
        assert "how many" in board._screen["message"]
    send(board, "type", "3,0")
    assert board._screen["buttons"] == ["Take 3,0"]
    send(board, "type", f"{2**61 + 1:,}")
    press(board, f"Take {2**61 + 1:,} from the second pile")
    assert board.match.position == f"{2**62 // 25} 0"


def test_placing_a_fleet():
    board = sg.notebook.play("battleship", seed=1, width=5, height=4, ships=[3, 2, 1])
    enemy = board.match.options["fleets"][1]
    press(board, "Clear the sea")
    click(board, "own d1")
    assert "does not fit" in board._screen["message"]
    press(board, "Stand it upright")
    click(board, "own a1", "own b2")
    assert "does not fit" in board._screen["message"]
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
        for kind, value in [("step", 2), ("step", 99), ("undo", None), ("level", 2), ("?", 0)]:
            send(board, kind, value)
        return json.dumps(sent).replace(board.layout.model_id, "")

    sent = everything_sent(FLEET)
    assert sent.count("<svg") > 10
    assert sent == everything_sent(FLEET.replace("g1-g2", "g3-g4").replace("d6", "e8"))
    assert "987654321" not in sent


def test_changing_sides_never_shows_the_enemys_fleet():
    board = sg.notebook.play("battleship", seed=1, fleets=[None, FLEET])
    send(board, "side", 2)
    assert board.match.options["fleets"][1] != FLEET
    board = sg.notebook.play("battleship", seed=1, fleets=[None, FLEET])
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
    assert not board._screen["can_undo"]
    send(board, "hint")
    [label] = board._screen["buttons"]
    assert board.match.history == []
    press(board, label)
    assert label == f"Play the hint: {board.match.history[0]}"
    first_two, picture = board.match.history, board._screen["picture"]

    board.match.play(board.match.legal_moves()[0])
    board.wait()
    assert len(board._screen["moves"]) == 4
    send(board, "step", 1)
    assert (board._screen["moves_shown"], len(board.match.history), spots(board)) == (1, 4, [])
    press(board, "Back to the game")
    send(board, "undo")
    assert (board.match.history, board._screen["picture"]) == (first_two, picture)

    send(board, "step", 0)
    press(board, "Play on from here")
    assert board.match.history == []
    send(board, "side", 1)
    assert len(board.match.history) == 1
    earlier = board.match
    board.side, board.level = 0, 4
    send(board, "new_game")
    assert (board.match.history, board._screen["level"]) == ([], 4)
    assert earlier.history


def test_the_board_answers_while_the_engine_thinks():
    board = sg.notebook.play("focus", opponent=sg.Engine(seconds=600))
    board.match.play("b7-c7")
    assert board._screen["thinking"]
    assert not spots(board)
    send(board, "undo")
    assert board.match.history == []
    board.match.play("b7-c7")
    board.close()
    board.wait()
    assert board.match.history == ["b7-c7"]


def test_copies_of_the_live_match_are_plain_matches():
    board = sg.notebook.play("focus", side=None)
    click(board, "b7", "c7")
    match = board.match
    for twin in (copy.copy(match), copy.deepcopy(match), pickle.loads(pickle.dumps(match))):
        assert (type(twin), twin.history) == (sg.Match, ["b7-c7"])


def test_pieces_and_ships_are_dragged():
    board = sg.notebook.play("tac_tickle", side=None)
    for start, end in [("a1", "a3"), ("a1", ""), ("b1", "b2"), ("a1", "a2")]:
        send(board, "lift", start)
        send(board, "drag", [start, end])
    assert board.match.history == ["a1-a2"]

    board = sg.notebook.play("battleship", fleets=[FLEET, None])
    for end in ("own c2", "own a9", "a9", "own f7"):
        send(board, "drag", ["own b6", end])
        assert ("does not fit" in board._screen["message"]) == end.startswith("own")
        assert board.match.options["fleets"][0] == str(sg.battleship.Fleet(FLEET))
    send(board, "drag", ["own b6", "own j10"])
    assert "i10-j10" in board.match.options["fleets"][0]


def test_the_list_of_moves_has_sides_and_answers():
    board = sg.notebook.play("battleship", fleets=[FLEET, FLEET], opponent=lambda view: "b1")
    click(board, "d6", "a1", "j10")
    assert [tuple(row.values()) for row in board._screen["moves"]] == [
        ("You", "d6", "sunk"),
        ("You", "a1", "hit"),
        ("You", "j10", "miss 0"),
        ("Engine", "b1", "miss 4"),
    ]
    assert "Your move Last move: b1 by the engine, miss 4" in words(board)


def test_the_enemys_fleet_is_shown_only_when_reveal_is_pressed():
    def screens(enemy):
        board = sg.notebook.play("battleship", fleets=[OTHER_FLEET, enemy])
        send(board, "press", "Reveal")
        click(board, "a1")
        send(board, "resign")
        hidden = board._screen
        press(board, "Reveal")
        revealed = board._screen
        send(board, "undo")
        return hidden, revealed, board._screen

    first, second = screens(FLEET), screens(FLEET.replace("d6", "e8"))
    assert [a == b for a, b in zip(first, second, strict=True)] == [True, False, True]
    assert first[1]["picture"].count('stroke="#66778a"') == 20


def test_any_player_can_be_the_opponent():
    board = sg.notebook.play("wythoff", piles=(5, 9), opponent=lambda view: (1, 0))
    assert board._screen["level"] is None
    board.match.play("0,1")
    board.wait()
    with sg.Isolated(lambda view: "0,2") as board.opponent:
        board.match.play("0,1")
        board.wait()
    assert board.match.history == ["0,1", "1,0", "0,1", "0,2"]
    board.level = 5
    assert (board._screen["level"], board.opponent.settings["level"]) == (5, 5)


@pytest.mark.parametrize(
    ("opponent", "cause"),
    [
        (lambda view: 1 / 0, "ZeroDivisionError"),
        (lambda view: sys.exit(), "SystemExit"),
        (lambda view: "99,0", "has only 13"),
        (lambda view: None, "not a move"),
    ],
)
def test_an_opponent_that_fails_is_reported_and_can_be_replaced(opponent, cause):
    board = sg.notebook.play("wythoff", side=1, opponent=opponent)
    board.wait()
    assert cause in board._screen["message"]
    press(board, "Try again")
    assert cause in board._screen["message"]
    board.opponent = sg.Engine(1)
    board.wait()
    assert (len(board.match.history), board._screen["message"]) == (1, "")


def test_an_opponent_that_hangs_can_be_replaced_and_a_message_outlasts_a_move(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    released = threading.Event()
    board = sg.notebook.play("wythoff", side=1, opponent=lambda view: released.wait() and "1,0")
    board.level = 1
    board.wait()
    assert len(board.match.history) == 1

    board.opponent = lambda view: released.wait() and "0,1"
    board.match.undo()
    board._handle_custom_msg({"kind": "save"}, [])
    released.set()
    board.wait()
    assert (board.match.history, board._screen["message"][:5]) == (["0,1"], "Saved")


def test_a_saved_game_replaces_no_file_and_can_be_resumed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board = sg.notebook.play("battleship", fleets=[None, FLEET])
    send(board, "save")
    click(board, "a1")
    send(board, "save")
    assert board._screen["message"] == "Saved to sixgames-battleship-2.txt."
    for number, history in ((1, []), (2, ["a1"])):
        resumed = sg.notebook.play(sg.Match.load(f"sixgames-battleship-{number}.txt"), level=5)
        assert (resumed.match.history, resumed.match.options) == (history, board.match.options)
    send(resumed, "new_game")
    assert resumed.match.options["fleets"][1] != board.match.options["fleets"][1]


def test_the_soldiers_offer_compulsory_captures():
    board = sg.notebook.play("sixteen_soldiers", level=1, quiet_limit=7, Capture="Optional")
    assert "careful play draws" in board._screen["advice"]
    assert board._screen["advice"] in board._screen["rules"]
    click(board, "c4", "c5")
    assert board._screen["advice"] == ""
    send(board, "undo")
    press(board, "Play with compulsory captures")
    assert board.match.options == {"capture": "compulsory", "quiet_limit": 7, "repetitions": 3}
    assert (board._screen["advice"], board._screen["buttons"]) == ("", [])


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("chess", {}),
        ("focus", {"level": 6}),
        ("focus", {"side": 2}),
        ("focus", {"opponent": 3}),
        ("focus", {"position": 3}),
        (sg.Match("focus"), {"starter": "green"}),
    ],
)
def test_bad_settings(name, settings):
    with pytest.raises(sg.InvalidOption):
        sg.notebook.play(name, **settings)


def test_a_missing_extra_is_named():
    code = "import sys, sixgames; sys.modules['anywidget'] = None; sixgames.notebook.play('focus')"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "pip install 'sixgames[notebook]'" in run.stderr
