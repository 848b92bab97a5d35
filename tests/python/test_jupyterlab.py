"""The board in real JupyterLab, in Chromium, on loopback.

Set SIXGAMES_SCREENSHOTS to a folder to get pictures of every board, light and dark.
"""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_SECONDS = 180
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium: apt install chromium")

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

SETTINGS = {
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}


# Colab shows nothing that the kernel sends from another thread.
AS_IN_COLAB = """import threading, sixgames as sg
board = sg.notebook.play("tac_tickle", seed=1)
send = board._send
board._send = lambda *a, **k: threading.current_thread().name == "sixgames board" or send(*a, **k)
board"""


def write_notebook(path, cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


def write_workspace(folder):
    cells = [
        f"import sixgames as sg\n{name} = sg.notebook.play({name!r}, seed=1, {options})\n{name}"
        for name, (options, _, _) in BOARDS.items()
    ]
    write_notebook(folder / "boards.ipynb", cells)
    write_notebook(folder / "colab.ipynb", [AS_IN_COLAB])
    for plugin, settings in SETTINGS.items():
        path = folder / "config/lab/user-settings" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(settings))


def server_address(server, folder):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        log = (folder / "log").read_text()
        if found := re.search(r"running at:.*?(http://127\.0\.0\.1:\d+)", log, re.DOTALL):
            return found[1]
        time.sleep(0.1)
    pytest.fail(f"JupyterLab did not start:\n{(folder / 'log').read_text()}")


@pytest.fixture
def lab(tmp_path):
    """The address of a server of our own, and its token."""
    write_workspace(tmp_path)
    token = secrets.token_hex(16)
    places = {"JUPYTER_CONFIG_DIR": "config", "JUPYTER_DATA_DIR": "data", "IPYTHONDIR": "ipython"}
    environment = os.environ | {name: str(tmp_path / place) for name, place in places.items()}
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *("--port=0", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        f"--ServerApp.root_dir={tmp_path}",
    ]
    with (tmp_path / "log").open("w") as log:
        server = subprocess.Popen(
            command, env=environment | {"JUPYTER_TOKEN": token}, stdout=log, stderr=log
        )
    try:
        yield server_address(server, tmp_path), token
    finally:
        server.terminate()
        server.wait(PATIENCE_SECONDS)


@pytest.fixture
def page():
    expect.set_options(timeout=1000 * PATIENCE_SECONDS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 1500, "height": 900})
        page.set_default_timeout(1000 * PATIENCE_SECONDS)
        yield page
        browser.close()


def command(page, name, **arguments):
    page.evaluate(
        "([name, args]) => { jupyterapp.commands.execute(name, args) }", [name, arguments]
    )


def run_notebook(page, url):
    page.goto(url)
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
    )
    command(page, "notebook:run-all-cells")


def click(board, spot):
    board.locator(f'[data-spot="{spot}"]').click()


def moves(board):
    return board.locator(".sg-history span")


def button(board, label):
    return board.get_by_role("button", name=label, exact=True)


def take_screenshots(page, boards, folder):
    for theme in ("Light", "Dark"):
        command(page, "apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        for name, board in boards.items():
            board.screenshot(path=Path(folder) / f"{name}-{theme.lower()}.png")


def place_a_ship(board):
    button(board, "Clear the sea").click()
    button(board, "Stand it upright").click()
    expect(board).to_contain_text("top end")
    click(board, "own b2")
    expect(board).to_contain_text("Ships to place: 3 3 2")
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
    expect(board).to_contain_text("You won.")


def test_every_game_by_mouse(lab, page):
    address, token = lab
    requests, errors, screens = [], [], []

    def note_frame(frame):
        text = frame if isinstance(frame, str) else frame.decode(errors="replace")
        if "_screen" in text:
            screens.append(text)

    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error.stack or ""))
    page.on("websocket", lambda socket: socket.on("framereceived", note_frame))
    run_notebook(page, f"{address}/lab/tree/boards.ipynb?token={token}")
    expect(page.locator(".sg-board")).to_have_count(len(BOARDS))
    boards = dict(zip(BOARDS, page.locator(".sg-board").all(), strict=True))

    place_a_ship(boards["battleship"])
    for name, (_, spots, move) in BOARDS.items():
        for spot in spots:
            click(boards[name], spot)
        expect(moves(boards[name]).first).to_have_text(move)
    for board in boards.values():
        expect(moves(board).nth(1)).to_be_attached()
        expect(board).to_have_attribute("aria-busy", "false")
    if folder := os.environ.get("SIXGAMES_SCREENSHOTS"):
        take_screenshots(page, boards, folder)
    use_the_controls(boards["tac_tickle"])
    use_the_keyboard(boards["wythoff"])
    sink_the_fleet(boards["battleship"])

    assert screens
    assert not [screen for screen in screens if "a1-a4" in screen]
    assert not [url for url in requests if not url.startswith((address, "blob:", "data:"))]
    assert not [stack for stack in errors if "blob:" in stack]  # The board's script is a blob.


def test_the_reply_shows_where_other_threads_cannot_reach_the_page(lab, page):
    address, token = lab
    run_notebook(page, f"{address}/lab/tree/colab.ipynb?token={token}")
    board = page.locator(".sg-board")
    click(board, "a1")
    click(board, "a2")
    expect(moves(board)).to_have_count(2)
    expect(board).to_have_attribute("aria-busy", "false")
