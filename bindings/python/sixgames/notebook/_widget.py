"""What the boards for games and for puzzles share."""

from importlib import resources
from typing import Any

import anywidget
import traitlets

_FILES = resources.files(__package__)


class ScreenWidget(anywidget.AnyWidget):
    """board.js shows `_screen`, and sends messages with a `kind` and a `value`."""

    _esm = (_FILES / "board.js").read_text("utf-8")
    _css = (_FILES / "board.css").read_text("utf-8")
    _screen: Any = traitlets.Dict().tag(sync=True)
