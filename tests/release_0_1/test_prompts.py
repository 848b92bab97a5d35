"""The commands that are typed in `play` and `advise`, judged by what they do."""

import json
import re

import pytest

import sixgames as sg

from . import terminal

PLAY = ["play", "tac_tickle", "--player1", "person"]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def answer_to(command):
    """The words that a command adds to a session."""
    before, after = (terminal.run(PLAY, typed).split() for typed in ([], [command]))
    for word in before:
        after.remove(word)
    return after


def moves_in(words):
    return set(re.findall(r"[a-d]\d-[a-d]\d", " ".join(words)))


def test_save_undo_and_load():
    terminal.run(PLAY, ["a1-a2", "a4-a3", "save two.txt", "undo", "save one.txt"])
    terminal.run(PLAY, ["load two.txt", "a2-b2", "save three.txt"])
    terminal.run(["play", "--load", "one.txt", "--player1", "person"], ["c4-c3", "save other.txt"])
    assert sg.Match.load("one.txt").history == ["a1-a2"]
    assert sg.Match.load("three.txt").history == ["a1-a2", "a4-a3", "a2-b2"]
    assert sg.Match.load("other.txt").history == ["a1-a2", "c4-c3"]


def test_moves_and_hint():
    legal = {"a1-a2", "c1-c2", "b4-b3", "d4-d3"}
    assert moves_in(answer_to("moves")) == legal
    assert moves_in(answer_to("hint")) & legal


def test_board():
    assert sorted(str(sg.Match("tac_tickle")).split()) == sorted(
        word for word in answer_to("board") if word != "board" and not word.endswith(">")
    )


def test_rules():
    games = {game["name"]: game for game in json.loads(terminal.run(["list", "--json"]))}
    assert set(games["tac_tickle"]["rules"].split()) <= set(answer_to("rules"))


def test_help():
    listed = set(re.findall(r"\w+", " ".join(answer_to("help"))))
    assert {"moves", "hint", "undo", "rules", "board", "save", "load", "quit"} <= listed


@pytest.mark.parametrize("word", ["quit", "exit", "q"])
def test_quit(word):
    terminal.run(PLAY, ["save game.txt", word, "a1-a2", "save game.txt"])
    assert sg.Match.load("game.txt").history == []


def test_the_game_and_the_fleet_are_asked_for():
    sea = ["-o", "width=4", "-o", "height=3", "-o", "ships=2,1"]
    terminal.run(["play", *sea], ["battleship", "a1-a2 d3", "save game.txt"])
    assert sg.Match.load("game.txt").options["fleets"][0] == "a1-a2 d3"


def advice(*typed):
    command = ["advise", "--json", "-o", "width=4", "-o", "height=1", "-o", "ships=2"]
    return [json.loads(line) for line in terminal.run(command, typed).splitlines()]


@pytest.mark.parametrize(
    ("typed", "marks"),
    [
        (["a1 miss 1"], "1..."),
        (["a1", "0"], "0..."),
        (["b1", "hit"], ".x.."),
        (["b1 hit", "c1 sunk"], ".##."),
        (["b1 hit", "undo"], "...."),
        (["b1 hit", "u"], "...."),
        (["b1 hit", "board"], ".x.."),
    ],
)
def test_advise_follows_the_answers(typed, marks):
    last = advice(*typed)[-1]
    assert sg.battleship.Puzzle(last["puzzle"]).marks == (marks,)
    assert last["finished"] == ("#" in marks)


@pytest.mark.parametrize(
    ("word", "key"),
    [("map", "probabilities"), ("help", "help"), ("?", "help"), ("a1 miss 5", "error")],
)
def test_advise_answers(word, key):
    assert key in advice(word)[-1]


@pytest.mark.parametrize("word", ["quit", "exit", "q"])
def test_advise_quits(word):
    assert len(advice(word, "board")) == 1
