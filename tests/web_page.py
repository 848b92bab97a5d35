"""Helpers for the tests of the web page. Those for its board are in browser.py."""

import contextlib
import re
import subprocess
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from browser import button
from playwright.sync_api import expect

ROOT = Path(__file__).parents[1]
PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}


@contextlib.contextmanager
def served(*command):
    """Gives the page's address, from what a server of our own prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            lines = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            yield next(found[0] for found in lines if found) + "index.html"
        finally:
            server.terminate()


def link_of(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).fragment))


def linked_moves(page):
    return [move for move in link_of(page).get("moves", "").split(";") if move]


def wait_for_turn(page, moves_at_least):
    """Until the engine has replied, or the game is over."""
    page.wait_for_function(
        "n => document.querySelector('.over, .game:not(.sg-thinking)') &&"
        "document.querySelector('.sg-history').children.length >= n",
        arg=moves_at_least,
    )


def expect_status(page, text):
    expect(page.locator(".status")).to_contain_text(text)


def saved(page, folder):
    with page.expect_download() as download:
        button(page, "Save").click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def own_ships(page):
    cells = page.locator('[data-cell^="own"]:is([aria-label$=ship], [aria-label$=hit])')
    return cells.evaluate_all("cells => cells.map(cell => cell.dataset.cell)")
