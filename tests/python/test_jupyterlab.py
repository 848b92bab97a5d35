"""The board in a real browser."""

import os

from browser import (
    button,
    centre,
    click,
    command,
    dragging,
    moves,
    needs_chromium,
    open_notebook,
    run_notebook,
    screenshot,
)
from playwright.sync_api import expect

import sixgames as sg

pytestmark = needs_chromium

ENEMY_FLEET = "a1-a4 c1-c3 e1-e3 g1-g2 i1-i2 a6-b6 d6 f6 h6 j6"

# The options of each board, and the clicks that make a first move.
BOARDS = {
    "battleship": (f"fleets=[None, {ENEMY_FLEET!r}]", ["j10"], "j10"),
    "focus": ("", ["c5", "d5"], "c5-d5"),
    "paratrooper": ("", ["a1"], "a1"),
    "sixteen_soldiers": ("", ["c4", "c5"], "c4-c5"),
    "tac_tickle": ("", ["a1", "a2"], "a1-a2"),
    "wythoff": ("", ["2 from the first pile"] * 2, "2,0"),
}

CELLS = [
    f"import sixgames as sg\nsg.notebook.play({name!r}, seed=1, {options})"
    for name, (options, _, _) in BOARDS.items()
]

# Colab shows nothing that the kernel sends from another thread.
AS_IN_COLAB = """import threading, sixgames as sg
board = sg.notebook.play("tac_tickle", seed=1)
send = board._send
board._send = lambda *a, **k: threading.current_thread().name == "sixgames board" or send(*a, **k)
board"""


def take_screenshots(page, boards):
    for theme in ("Dark", "Light"):
        command(page, "apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        for name, board in boards.items():
            screenshot(board, f"{name}-{theme.lower()}")


def place_a_ship(board):
    button(board, "Clear the sea").click()
    button(board, "Stand it upright").click()
    expect(board).to_contain_text("top end")
    click(board, "own b2")
    expect(board).to_contain_text("Ships to place: 3 3 2")
    screenshot(board, "placing")
    button(board, "Random fleet").click()


def use_the_controls(board):
    button(board, "Step back").click()
    expect(board).to_contain_text("Looking back at move 1 of 2")
    button(board, "Back to the game").click()
    button(board, "Undo").click()
    expect(moves(board)).to_have_count(0)
    button(board, "Hint").click()
    board.get_by_role("button", name="Play the hint").click()
    expect(moves(board)).to_have_count(2)
    board.get_by_label("Level").select_option("1")
    button(board, "New game").click()
    expect(moves(board)).to_have_count(0)
    board.locator(".sg-side").select_option("Black")
    expect(moves(board)).to_have_count(1)
    expect(board.get_by_label("Level")).to_have_value("1")
    button(board, "Resign").click()
    expect(board).to_contain_text("You resigned")


def use_the_keyboard(board):
    board.get_by_label("Stones").fill("4")
    board.get_by_label("Stones").press("Enter")
    expect(button(board, "Take 4 from both piles")).to_be_visible()
    board.locator('[data-spot="1 from the first pile"]').press("Enter")
    button(board, "Take 1 from both piles").press("Enter")
    expect(moves(board).nth(2)).to_have_text("1,1")


def sink_the_fleet(board):
    ships = "a1 a2 a3 a4 c1 c2 c3 e1 e2 e3 g1 g2 i1 i2 a6 b6 d6 f6 h6 j6"
    for cell in ships.split():
        click(board, cell)
        expect(moves(board).last).to_have_text(cell)
    expect(board).to_contain_text("You won: the engine's fleet is sunk")
    expect(button(board, "Reveal")).to_have_count(0)  # Every ship has been seen.
    screenshot(board, "won")


def drag_as_the_second_player(board):
    button(board, "New game").click()
    board.locator(".sg-side").select_option("Black")
    expect(board).to_contain_text("Your move (Black)")
    assert centre(board, "c9")[1] > centre(board, "c1")[1]
    button(board, "Play with compulsory captures").click()
    expect(board).not_to_contain_text("careful play draws", use_inner_text=True)
    expect(moves(board)).to_have_count(1)
    board.locator(".sg-side").select_option("Both")
    expect(board).not_to_contain_text("Engine")
    button(board, "First position").click()
    button(board, "Play on from here").click()
    with dragging(board, "c4", "c8"):
        pass
    with dragging(board, "c4", "c5"):
        expect(board).to_contain_text("Click a marked place")
        screenshot(board, "dragging")
    expect(moves(board)).to_have_text(["c4-c5"])


def read_the_rules_and_save(board, folder):
    expect(board.get_by_text("A stack belongs to")).to_be_hidden()
    button(board, "Rules").click()
    expect(board.get_by_text("A stack belongs to")).to_be_visible()
    button(board, "Save").click()
    expect(board).to_contain_text("Saved to sixgames-focus-1.txt")
    screenshot(board, "rules")
    assert sg.Match.load(folder / "sixgames-focus-1.txt").history[0] == "c5-d5"


def review_the_game(board):
    board.locator(".sg-side").select_option("White")
    button(board, "New game").click()
    expect(moves(board)).to_have_count(0)
    click(board, "c1")
    click(board, "c2")
    expect(moves(board)).to_have_count(2)
    button(board, "Resign").click()
    button(board, "Review").click()
    expect(board).to_contain_text("You: accuracy")
    board.locator('.sg-graph [data-step="1"]').click()
    expect(board).to_contain_text("Back to the game")
    button(board, "Move 1: blunder").click()
    expect(board).to_contain_text("Better was")
    screenshot(board, "review")


def test_every_game_by_mouse(tmp_path):
    requests, errors, screens = [], [], []

    def note_frame(frame):
        text = frame if isinstance(frame, str) else frame.decode(errors="replace")
        if "_screen" in text:
            screens.append(text)

    with open_notebook(tmp_path, CELLS) as (page, url):
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error.stack or ""))
        page.on("websocket", lambda socket: socket.on("framereceived", note_frame))
        boards = dict(zip(BOARDS, run_notebook(page, url, len(BOARDS)), strict=True))

        place_a_ship(boards["battleship"])
        for name, (_, spots, move) in BOARDS.items():
            for spot in spots:
                click(boards[name], spot)
            expect(moves(boards[name]).first).to_have_text(move)
        for board in boards.values():
            expect(moves(board).nth(1)).to_be_attached()
            expect(board).not_to_contain_class("sg-thinking")
        if "SIXGAMES_SCREENSHOTS" in os.environ:
            take_screenshots(page, boards)
        use_the_controls(boards["tac_tickle"])
        review_the_game(boards["tac_tickle"])
        use_the_keyboard(boards["wythoff"])
        drag_as_the_second_player(boards["sixteen_soldiers"])
        read_the_rules_and_save(boards["focus"], tmp_path)
        sink_the_fleet(boards["battleship"])

    address = url.partition("/lab/")[0]
    assert screens
    assert not [screen for screen in screens if "a1-a4" in screen]
    assert not [url for url in requests if not url.startswith((address, "blob:", "data:"))]
    assert not [stack for stack in errors if "blob:" in stack]  # The board's script is a blob.


def drag_by_touch(board, start, end):
    board.locator(f'[data-cell="{start}"]').evaluate("e => e.scrollIntoView({block: 'center'})")
    (x, y), (last_x, last_y) = centre(board, start), centre(board, end)
    session = board.page.context.new_cdp_session(board.page)
    for step in range(6):
        point = {"x": x + (last_x - x) * step / 5, "y": y + (last_y - y) * step / 5}
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        board.page.wait_for_timeout(50)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_phone_where_other_threads_cannot_reach_the_page(tmp_path):
    cells = [AS_IN_COLAB, f"sg.notebook.play('battleship', fleets=[{ENEMY_FLEET!r}, None])"]
    with open_notebook(tmp_path, cells, width=390, has_touch=True) as (page, url):
        board, seas = run_notebook(page, url, 2)
        drag_by_touch(board, "a1", "a2")
        expect(moves(board)).to_have_count(2)
        expect(board).not_to_contain_class("sg-thinking")

        (own_x, own_y), (enemy_x, enemy_y) = centre(seas, "own a10"), centre(seas, "a1")
        assert abs(own_x - enemy_x) < 1
        assert enemy_y < own_y
        assert centre(seas, "j1")[0] < 390
        drag_by_touch(seas, "own b6", "own c9")
        expect(seas.locator('[data-cell="own c9"][data-drags="own b9"]')).to_be_attached()
        seas.locator('[data-spot="e5"]').tap()
        expect(moves(seas).first).to_have_text("e5")
        screenshot(seas, "phone")


def test_a_puzzle_is_marked_by_clicks_and_drags(tmp_path):
    puzzle = "ships: 2\nrows: 0 2\n...\n..~"
    cells = [f"import sixgames as sg\nsg.notebook.play(sg.battleship.Puzzle({puzzle!r}))"]
    with open_notebook(tmp_path, cells) as (page, url):
        [board] = run_notebook(page, url, 1)
        with dragging(board, "a1", "b1"):
            expect(board.locator(".sg-range")).to_be_visible()
        board.locator('[data-cell="c1"]').click(button="right")
        expect(board.locator('[aria-label$="marked as water"]')).to_have_count(3)
        expect(button(board, "Resign")).to_be_hidden()
        screenshot(board, "puzzle")
        click(board, "a2")
        click(board, "b2")
        expect(board.locator(".sg-picture")).to_contain_text("Solved!")
