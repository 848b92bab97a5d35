"""Runs notebooks in real JupyterLab, in Chromium, on loopback.

Set SIXGAMES_SCREENSHOTS to a folder to get pictures of the boards.
"""

import contextlib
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
from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import expect, sync_playwright

PATIENCE_SECONDS = 180
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium: apt install chromium")

SETTINGS = {
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}


def write_workspace(folder, cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, folder / "boards.ipynb")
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


@contextlib.contextmanager
def lab_server(folder):
    """Gives the address of a server of our own, and its token."""
    token = secrets.token_hex(16)
    places = {"JUPYTER_CONFIG_DIR": "config", "JUPYTER_DATA_DIR": "data", "IPYTHONDIR": "ipython"}
    environment = os.environ | {name: str(folder / place) for name, place in places.items()}
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *("--port=0", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        f"--ServerApp.root_dir={folder}",
    ]
    with (folder / "log").open("w") as log:
        server = subprocess.Popen(
            command, env=environment | {"JUPYTER_TOKEN": token}, stdout=log, stderr=log
        )
    try:
        yield server_address(server, folder), token
    finally:
        server.terminate()
        server.wait(PATIENCE_SECONDS)


@contextlib.contextmanager
def open_notebook(folder, cells, width=1500, **page_settings):
    """Gives a page that is still blank, and the notebook's address."""
    write_workspace(folder, cells)
    expect.set_options(timeout=1000 * PATIENCE_SECONDS)
    with lab_server(folder) as (address, token), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": width, "height": 900}, **page_settings)
        page.set_default_timeout(1000 * PATIENCE_SECONDS)
        yield page, f"{address}/lab/tree/boards.ipynb?token={token}"
        browser.close()


def command(page, name, **arguments):
    page.evaluate(
        "([name, args]) => { jupyterapp.commands.execute(name, args) }", [name, arguments]
    )


def connect_to_kernel(page, url):
    """JupyterLab now and then loses its first connection, and recovers only if it is reloaded."""
    status = "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus"
    for seconds in (20, 60, PATIENCE_SECONDS):
        page.goto(url)
        with contextlib.suppress(PageTimeout):
            page.wait_for_function(f"{status} === 'idle'", timeout=1000 * seconds)
            return
    pytest.fail("JupyterLab did not connect to its kernel")


def run_notebook(page, url, count):
    """Returns its boards, once there are this many."""
    connect_to_kernel(page, url)
    page.evaluate("jupyterapp.shell.collapseLeft()")
    command(page, "notebook:run-all-cells")
    expect(page.locator(".sg-board")).to_have_count(count)
    return page.locator(".sg-board").all()


def click(board, spot):
    board.locator(f'[data-spot="{spot}"]').click()


def centre(board, cell):
    # There is no box if the board is drawn again between finding the cell and measuring it.
    for _ in range(20):
        if box := board.locator(f'[data-cell="{cell}"]').bounding_box():
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    pytest.fail(f"The cell {cell} is not visible")


@contextlib.contextmanager
def dragging(board, start, end):
    """The piece is dropped when the block ends."""
    board.locator(f'[data-cell="{start}"][data-drags]').hover()
    board.page.mouse.down()
    board.page.mouse.move(*centre(board, end), steps=5)
    yield
    board.page.mouse.move(*centre(board, end))  # A screenshot may have scrolled the page.
    board.page.mouse.up()


def moves(board):
    return board.locator(".sg-history span:nth-child(3)")


def button(board, label):
    return board.get_by_role("button", name=label, exact=True)


def screenshot(board, name):
    if folder := os.environ.get("SIXGAMES_SCREENSHOTS"):
        board.screenshot(path=Path(folder) / f"{name}.png")
