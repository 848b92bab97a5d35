"""The web page in Chromium, against the native library in the same run.

    scripts/web build
    pip install playwright psutil
    python benchmarks/web.py

Each speed is the best of five runs, and the two sides take turns.
"""

import functools
import gzip
import http.server
import shutil
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

import sixgames as sg

SITE = Path(__file__).parents[1] / "build/web"

SEARCHES: list[tuple[str, dict[str, Any], dict[str, Any]]] = [
    ("sixteen_soldiers", {}, {"nodes": 2_000_000}),
    ("sixteen_soldiers", {"capture": "compulsory"}, {"nodes": 1_000_000}),
    ("focus", {}, {"nodes": 600_000}),
    ("paratrooper", {}, {"level": 4, "nodes": 600_000}),
    ("paratrooper", {}, {"nodes": 200_000}),
    ("focus", {}, {"algorithm": "mcts", "nodes": 20_000}),
    ("battleship", {}, {"level": 4}),
]

TIMED_SEARCHES = """async ([records, engine]) => {
  const { compileLibrary, LibraryWorker } = await import("./library.js");
  window.worker ??= new LibraryWorker(await compileLibrary());
  const [start, nodes] = [performance.now(), []];
  for (const [game, record] of records.entries()) {
    const job = { kind: "analysis", record, role: "", lines: 1, engine: { ...engine, game } };
    nodes.push((await worker.ask("job", job)).analysis.nodes);
  }
  return [(performance.now() - start) / 1000, nodes];
}"""

WATCH_FRAMES = """() => {
  let last = performance.now();
  window.longestFrame = 0;
  const frame = () => {
    longestFrame = Math.max(longestFrame, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(frame);
  };
  frame();
}"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving() -> Iterator[str]:
    handler = functools.partial(QuietHandler, directory=str(SITE))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/index.html"
        finally:
            server.shutdown()


def positions(name: str, options: dict[str, Any]) -> list[sg.Match]:
    match, engine, found = sg.Match(name, seed=1, **options), sg.Engine(2, seed=1), []
    for move in range(12):
        match.play(engine.choose(match))
        if move % 4 == 3:
            found.append(match.copy())
    return found


def compare_speed(page: Page, name: str, options: dict[str, Any], settings: dict[str, Any]) -> str:
    matches = positions(name, options)
    records = [match._native.record() for match in matches]
    native_seconds, web_seconds = [], []
    for _ in range(5):
        start = time.perf_counter()
        nodes = [sg.Engine(seed=0, memory=48 << 20, **settings).analyze(m).nodes for m in matches]
        native_seconds.append(time.perf_counter() - start)
        seconds, web_nodes = page.evaluate(TIMED_SEARCHES, [records, settings])
        web_seconds.append(seconds)
        if web_nodes != nodes:
            return f"the searches differ: {web_nodes} nodes against {nodes}"
    return f"{min(native_seconds) / min(web_seconds):.2f} of {min(native_seconds):.2f} s native"


def seconds_to_play(browser: Browser, address: str, name: str) -> float:
    """From the start of loading, with nothing in the cache, until a cell can be clicked."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}#game={name}", wait_until="commit")
        ready = "() => document.querySelector('[data-spot]') && performance.now()"
        return float(page.wait_for_function(ready).json_value()) / 1000


def page_megabytes() -> float:
    """The resident memory of the largest renderer, which holds a page and its workers."""
    sizes = [0]
    for process in psutil.Process().children(recursive=True):
        try:
            if "--type=renderer" in " ".join(process.cmdline()):
                sizes.append(process.memory_info().rss)
        except psutil.NoSuchProcess:
            continue
    return max(sizes) / 1e6


def heaviest_use(page: Page, address: str) -> tuple[float, float]:
    """Every game at level 5 in one tab, with analysis, hints and reviews that are broken off."""
    page.goto(address)
    page.wait_for_selector(".card")
    page.evaluate(WATCH_FRAMES)
    peak = 0.0
    for name in sg.names():
        page.goto(f"{address}#game={name}&level=5")
        page.check(".analysis input")
        steps = ["[value=hint]", ".sg-buttons button:has-text('hint')"] * 2
        for selector in [*steps, "[value=resign]", "[value=undo]", "[value=resign]"]:
            page.click(selector)
            for _ in range(15):
                page.wait_for_timeout(100)
                peak = max(peak, page_megabytes())
    return peak, page.evaluate("longestFrame")


def main() -> None:
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in SITE.iterdir())
    print(f"Compressed with gzip: {size / 1e6:.2f} MB")
    with serving() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        starts = [seconds_to_play(browser, address, name) for name in sg.names() * 3]
        print(f"Playable after {statistics.median(starts):.2f} s, and at worst {max(starts):.2f} s")
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(address)
            for search in SEARCHES:
                print("Speed,", *search, compare_speed(page, *search), flush=True)
        peak, frame = heaviest_use(browser.new_page(), address)
        print(f"Memory at most {peak:.0f} MB; the longest frame took {frame:.0f} ms")


if __name__ == "__main__":
    main()
