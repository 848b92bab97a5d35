"""Progress bars for long work: in a terminal or a notebook, and nothing in a pipe."""

import contextlib
import html
import sys
import time
from collections.abc import Callable, Iterator
from typing import Protocol

_Draw = Callable[[float, float | None, str], None]


class Update(Protocol):
    def __call__(
        self, done: float, total: float | None, status: Callable[[], str] = str, /
    ) -> None:
        """`total` is None if it is unknown.

        `status` gives a few words for beside the bar. It is called only if they are shown.
        """


_DELAY_SECONDS = 0.5  # Short work shows no bar.
_INTERVAL_SECONDS = 0.1


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


@contextlib.contextmanager
def _notebook_bar(description: str) -> Iterator[_Draw]:
    handle = sys.modules["IPython.display"].display({"text/html": ""}, raw=True, display_id=True)

    def update(done: float, total: float | None, status: str) -> None:
        share = "" if total is None else f' value="{done}" max="{total}"'
        bar = f"{html.escape(description)} <progress{share}></progress>"
        handle.update({"text/html": f"{bar} {html.escape(status)}".rstrip()}, raw=True)

    try:
        yield update
    finally:
        handle.update({"text/html": ""}, raw=True)


@contextlib.contextmanager
def _terminal_bar(description: str) -> Iterator[_Draw]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(description), total=None)

        def update(done: float, total: float | None, status: str) -> None:
            text = f"{description}: {status}" if status else description
            bar.update(task, completed=done, total=total, description=escape(text))

        yield update


@contextlib.contextmanager
def progress_bar(description: str, enabled: bool = True) -> Iterator[Update]:
    """Yields `update(done, total)`, which is cheap enough to call often."""
    notebook = _in_notebook()
    visible = enabled and (notebook or (sys.stderr is not None and sys.stderr.isatty()))
    due = time.monotonic() + _DELAY_SECONDS
    draw: _Draw | None = None

    with contextlib.ExitStack() as stack:

        def update(done: float, total: float | None, status: Callable[[], str] = str) -> None:
            nonlocal due, draw
            if not visible or time.monotonic() < due:
                return
            due = time.monotonic() + _INTERVAL_SECONDS
            if draw is None:
                bar = _notebook_bar if notebook else _terminal_bar
                draw = stack.enter_context(bar(description))
            draw(done, total, status())

        yield update
