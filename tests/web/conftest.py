"""Serves the page that `scripts/web build` has made, and opens it in Chromium, on loopback.

Set SIXGAMES_SCREENSHOTS to a folder to get pictures of its screens.
"""

import sys

import pytest
from browser import CHROMIUM
from playwright.sync_api import expect, sync_playwright
from web_page import ROOT, served

PATIENCE_SECONDS = 60


@pytest.fixture(scope="session")
def address():
    assert (ROOT / "build/web/index.html").exists(), "run scripts/web build first"
    server = [sys.executable, "-u", "-m", "http.server", "--bind=127.0.0.1", "0"]
    with served(*server, "--directory", ROOT / "build/web") as found:
        yield found


@pytest.fixture(scope="session")
def chromium():
    expect.set_options(timeout=1000 * PATIENCE_SECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(chromium, address):
    """Opens a link in a browser that has never seen the page. It must not fail or ask elsewhere."""
    contexts, faults = [], []

    def note_if_elsewhere(request):
        if not request.url.removeprefix("blob:").startswith(address.removesuffix("index.html")):
            faults.append(request.url)

    def open_link(link="", **settings):
        context = chromium.new_context(**{"viewport": {"width": 1280, "height": 800}} | settings)
        contexts.append(context)
        context.set_default_timeout(1000 * PATIENCE_SECONDS)
        context.on("request", note_if_elsewhere)
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page = context.new_page()
        page.goto(f"{address}#{link}")
        page.wait_for_selector(".home, .game")
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert faults == []
