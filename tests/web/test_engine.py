import gzip

import pytest
from browser import button, moves
from playwright.sync_api import expect
from web_page import ROOT, expect_status, linked_moves, wait_for_turn

import sixgames as sg

CHOOSE = """async (job) => {
  const { compileLibrary, LibraryWorker } = await import("./library.js");
  window.worker ??= new LibraryWorker(compileLibrary());
  return (await worker.ask("job", { kind: "move", ...job })).move;
}"""


def test_the_page_fits_in_one_and_a_half_megabytes(address):
    files = (ROOT / "build/web").iterdir()
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 1_500_000


@pytest.mark.parametrize("name", sg.names())
def test_seeded_searches_are_the_native_ones(visit, name, tmp_path):
    page = visit()
    for settings in ({"level": 1}, {"level": 4}, {"nodes": 200, "algorithm": "mcts"}):
        compare_games(page, name, settings, tmp_path)


def compare_games(page, name, settings, tmp_path):
    match, engine = sg.Match(name, seed=7), sg.Engine(seed=7, **settings)
    while len(match.history) < 16 and not match.is_over:
        match.save(tmp_path / "game")
        job = {
            "record": (tmp_path / "game").read_text(),
            "role": "opponent",
            "engine": {"seed": "7", **settings},
            "search_count": len(match.history),
        }
        move = engine.choose(match)
        assert page.evaluate(CHOOSE, job) == move
        match.play(move)


@pytest.mark.parametrize("name", ["battleship", "sixteen_soldiers"])
def test_a_link_with_a_seed_gives_the_native_game(visit, name):
    page = visit(f"game={name}&level=3&seed=7")
    match, engine = sg.Match(name, seed=7), sg.Engine(3, seed=7)
    for _ in range(4):
        move = match.legal_moves()[0]
        for cell in move.replace("x", "-").split("-"):
            page.locator(f'[data-spot="{cell}"]').click()
        match.play(move)
        while match.to_move == 1:
            match.play(engine.choose(match))
        wait_for_turn(page, len(match.history))
        assert [move.partition(":")[0] for move in linked_moves(page)] == match.history


def test_the_page_answers_while_the_engine_works(visit):
    match, engine = sg.Match("focus"), sg.Engine(1, seed=1)
    for _ in range(40):
        match.play(engine.choose(match))
    page = visit(f"game=focus&level=5&moves={';'.join(match.history)};resign")
    expect(page.locator(".sg-prompt")).to_contain_text("Reviewing")
    button(page, "Undo").click()
    expect_status(page, "Your move")
    button(page, "Hint").click()
    page.get_by_role("button", name="Play the hint").click()
    expect(moves(page)).to_have_count(42)
    expect(page.locator(".sg-graph svg")).to_have_count(0)
