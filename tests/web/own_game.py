"""The manual's way to build a game into the page. It is slow, so scripts/check-release runs it."""

import pytest
from browser import button, click, moves, screenshot
from playwright.sync_api import expect
from web_page import ROOT, served, wait_for_turn


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    sources = [ROOT / "examples/breakthrough" / name for name in ("web.cpp", "entry.cpp")]
    site = tmp_path_factory.mktemp("site")
    with served(ROOT / "scripts/web", "--port", "0", "--into", site, *sources) as found:
        yield found


def test_a_seventh_game_is_played_in_both_languages(visit):
    page = visit()
    expect(page.locator(".games .card svg")).to_have_count(7)
    page.locator(".games .card", has_text="Breakthrough").click()
    button(page, "Play").click()
    click(page, "a2")
    click(page, "a3")
    wait_for_turn(page, 2)
    button(page, "Русский").click()
    expect(page.locator("h1")).to_have_text("Прорыв")
    page.reload()
    expect(moves(page)).to_have_count(2)
    screenshot(page, "web_own_game")
