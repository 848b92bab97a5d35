"""One game against the engine, apart from any page: turns, hints, undo and stepping."""

from __future__ import annotations

import random
import threading
import time
from collections.abc import Callable
from typing import Any

from .. import _checks
from .._engine import Engine
from .._errors import Error, InvalidOption
from .._match import Event, Match
from .._secrets import with_engines_secret
from .._stop import Stop
from ..battleship import random_fleet
from ._gunner import Gunner
from ._hands import Hand, Mover, Pencil, Scoop

_PAUSE_SECONDS = 0.4  # A move that came at once would hide the one before it.
_HINT_SECONDS = 0.5

_HANDS: dict[str, type[Hand]] = {
    "focus": Mover,
    "paratrooper": Pencil,
    "sixteen_soldiers": Mover,
    "tac_tickle": Mover,
    "wythoff": Scoop,
}


class _LiveMatch(Match):
    """A match whose table follows its moves, whoever makes them. Its copies are plain matches."""

    __slots__ = ("_table",)
    _table: Table

    def play(self, move: str) -> Event:
        with self._table.lock:
            event = super().play(move)
            self._table.moved(self)
            return event

    def undo(self) -> None:
        with self._table.lock:
            super().undo()
            self._table.moved(self)

    def copy(self) -> Match:
        return Match._wrap(self._native.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return object.__new__, (Match,), self.__getstate__()


class Table:
    """Hold `lock` to use it: the engine thinks on another thread, and calls `on_change` there."""

    def __init__(
        self, name: str, level: int, seed: int | None, side: int | None, options: dict[str, Any]
    ) -> None:
        self.lock = threading.Condition()
        self.on_change: Callable[[], None] = lambda: None
        self._options = options
        self._seeds = random.Random(_checks.seed_or_none(seed))
        self._search: Stop | None = None
        self._deal(name, seed)
        self.has_secrets = self.match.view()._native.viewer() is not None
        self.side = self._checked_side(side)
        self.level = _checks.whole("level", level, 1, 5)
        self._engine = Engine(self.level, self._seeds.getrandbits(64))
        self._choose_engines_secret()
        self.hand = self._new_hand()
        self.shown: int | None = None
        """How many moves are on show, while stepping through the game."""
        self.hinted: str | None = None
        self.complaint = ""

    @property
    def is_thinking(self) -> bool:
        return self._search is not None

    @property
    def is_engines_turn(self) -> bool:
        started = self.hand.is_ready or bool(self.match.history)
        return started and not self.match.is_over and self.side == 1 - self.match.to_move

    def view(self) -> Match:
        """What is on show, as the person at the board may know it."""
        match = self.match.copy()
        for _ in match.history[self.shown :] if self.shown is not None else ():
            match.undo()
        return match.view(self.side)

    def _deal(self, name: str, seed: int | None) -> None:
        self._dealt = Match(name, seed=seed, **self._options)
        self.match = object.__new__(_LiveMatch)
        self.match._native, self.match._table = self._dealt.copy()._native, self

    def _choose_engines_secret(self) -> None:
        if self.side is not None and not self.match.history:
            self.match._native = with_engines_secret(
                self.match, 1 - self.side, self.level, self._dealt, self._options
            )._native

    def _checked_side(self, side: int | None) -> int | None:
        if side is None and self.has_secrets:
            raise InvalidOption("side must be 0 or 1: two people cannot keep secrets at one board")
        return _checks.whole_or_none("side", side, 0, 1)

    def _new_hand(self) -> Hand:
        if self.match.name != "battleship":
            return _HANDS.get(self.match.name, Hand)(self._play)
        movable = self._options.get("position") is None
        return Gunner(self._play, self._refit if movable else None, self.resume)

    def _play(self, move: str) -> None:
        self.match.play(move)

    def _refit(self, fleet: str | None) -> None:
        options = self.match.options
        fleets = options.pop("fleets")
        fleets[self.side] = fleet or str(random_fleet(self._seeds.getrandbits(64), **options))
        refitted = Match(self.match.name, seed=self.match.seed, fleets=fleets, **options)
        self.match._native = refitted._native
        self.resume()

    def moved(self, match: Match) -> None:
        if match is self.match:
            self.hand = self._new_hand()
            self.resume()

    def resume(self) -> None:
        """Drops whatever belonged to an earlier position, and lets the engine move if it is to."""
        self.cancel()
        self.hinted, self.complaint = None, ""
        if self.shown is not None and self.shown >= len(self.match.history):
            self.shown = None
        if self.is_engines_turn:
            self._think(self._engine, self._play, _PAUSE_SECONDS)
        self.on_change()

    def cancel(self) -> None:
        if self._search is not None:
            self._search.request()
        self._search = None
        self.lock.notify_all()

    def _think(self, engine: Engine, use: Callable[[str], None], pause: float = 0) -> None:
        stop, view, due = Stop(), self.match.view(), time.monotonic() + pause

        def work() -> None:
            try:
                move, complaint = engine.choose(view, stop), ""
            except Error as error:
                move, complaint = None, str(error)
            time.sleep(max(0, due - time.monotonic()))
            with self.lock:
                if self._search is not stop:
                    return
                self.cancel()
                self.complaint = complaint
                if move is None:
                    self.on_change()
                elif threading.main_thread().is_alive():
                    use(move)

        self._search = stop
        threading.Thread(target=work, name="sixgames board").start()

    def hint(self) -> None:
        def show(move: str) -> None:
            self.hinted = move
            self.on_change()

        self._think(Engine(seconds=_HINT_SECONDS, seed=0), show)

    def undo_length(self) -> int | None:
        """How many moves stood before the person's last; None if there was none."""
        earlier = self.match.copy()
        for length in reversed(range(len(earlier.history))):
            earlier.undo()
            if self.side in (None, earlier.to_move):
                return length
        return None

    def go_back_to(self, length: int) -> None:
        for _ in self.match.history[length:]:
            Match.undo(self.match)
        self.shown = None
        self.moved(self.match)

    def step_to(self, length: int) -> None:
        self.shown = max(0, length) if length < len(self.match.history) else None

    def new_game(self) -> None:
        self._deal(self.match.name, self._seeds.getrandbits(64))
        self._choose_engines_secret()
        self.moved(self.match)

    def set_level(self, level: int) -> None:
        self.level = _checks.whole("level", level, 1, 5)
        self._engine = Engine(self.level, self._seeds.getrandbits(64))
        self._choose_engines_secret()
        self.resume()

    def set_side(self, side: int | None) -> None:
        """The other side's secrets are never shown: such a game is dealt anew."""
        earlier, self.side = self.side, self._checked_side(side)
        if self.has_secrets and self.side != earlier:
            self._options = self.match.options
            self._options.pop("fleets", None)
            self.new_game()
        else:
            self.moved(self.match)
