"""The widget. The page shows a screen and reports clicks; all else happens here."""

from importlib import resources
from typing import Any

import anywidget
import traitlets

from .. import _checks
from .._errors import Error
from .._match import Match
from ._screen import screen_of
from ._table import Table

_FILES = resources.files(__package__)


class Board(anywidget.AnyWidget):
    """What `play` returns."""

    _esm = (_FILES / "board.js").read_text("utf-8")
    _css = (_FILES / "board.css").read_text("utf-8")
    _screen: Any = traitlets.Dict().tag(sync=True)

    def __init__(
        self, name: str, level: int, seed: int | None, side: int | None, options: dict[str, Any]
    ) -> None:
        self._table = table = Table(name, level, seed, side, options)
        super().__init__()
        self.on_msg(self._receive)
        with table.lock:
            table.on_change = self._show
            table.resume()

    @property
    def match(self) -> Match:
        """The game on the board. A move played on it shows there, and the engine answers."""
        return self._table.match

    @property
    def level(self) -> int:
        """The engine's, 1 to 5. It can be set."""
        return self._table.level

    @level.setter
    def level(self, level: int) -> None:
        with self._table.lock:
            self._table.set_level(level)

    @property
    def side(self) -> int | None:
        """The person's: 0, 1, or None for both. Setting it in Battleship starts a new game."""
        return self._table.side

    @side.setter
    def side(self, side: int | None) -> None:
        with self._table.lock:
            self._table.set_side(side)

    def wait(self) -> None:
        """Returns once the engine has made its moves."""
        with self._table.lock:
            self._table.lock.wait_for(lambda: not self._table.is_thinking)

    def close(self) -> None:
        """Stops the engine, and takes the board off the page."""
        if table := getattr(self, "_table", None):
            with table.lock:
                table.cancel()
        super().close()

    def _show(self) -> None:
        screen = screen_of(self._table)
        self._screen, self._actions = screen.content, screen.actions

    def _receive(self, _: object, message: object, buffers: object) -> None:
        with self._table.lock:
            if message == {"kind": "refresh"}:
                self.send_state("_screen")
                self.send({"kind": "refreshed"})
                return
            self._table.complaint = ""
            try:
                self._obey(message)
            except Error as error:
                self._table.complaint = str(error)
            self._show()

    def _obey(self, message: object) -> None:
        table = self._table
        match message:
            case {"kind": "spot" | "button" | "tool" as kind, "value": str(name)}:
                # A click on nothing, or one that a later screen has overtaken, lets go.
                self._actions[kind].get(name, lambda: table.hand.hold(None))()
            case {"kind": "entry", "value": str(text)} if self._screen["entry"]:
                table.hand.enter(text)
            case {"kind": "step", "value": int(length)}:
                table.step_to(length)
            case {"kind": "level", "value": int(level)}:
                table.set_level(level)
            case {"kind": "side", "value": int(side)}:
                table.set_side(None if side == 2 else side)
            case _:
                raise Error(f"the board does not understand {_checks.shown(message)}")

    def __repr__(self) -> str:
        return f"<Board at level {self.level}: {repr(self.match)[1:]}"
