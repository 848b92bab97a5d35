"""Run by scripts/check-packages: the boards of two outside games, in a real browser."""

from browser import click, dragging, moves, needs_chromium, open_notebook, run_notebook, screenshot
from playwright.sync_api import expect

CELLS = [
    "import sixgames as sg, breakthrough, connect_four\n"
    "sg.notebook.play('connect_four', opponent=lambda view: view.legal_moves()[-1])",
    "sg.notebook.play('breakthrough', side=1, opponent=lambda view: min(view.legal_moves()))",
]


@needs_chromium
def test_outside_games_are_played_by_mouse(tmp_path):
    with open_notebook(tmp_path, CELLS) as (page, url):
        connect_four, breakthrough = run_notebook(page, url, 2)
        for cell in ("a6", "b1", "c3", "d6"):
            click(connect_four, cell)
        expect(moves(connect_four)).to_have_text(list("1727374"))
        expect(connect_four).to_contain_text("You won")
        screenshot(connect_four, "connect_four")

        with dragging(breakthrough, "d7", "e6"):
            screenshot(breakthrough, "breakthrough")
        expect(moves(breakthrough).nth(1)).to_have_text("d7e6")
