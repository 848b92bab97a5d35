"""Runs a native sitting, and finds the moves that it asks for on another thread."""

from __future__ import annotations

import contextlib
import random
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from .. import _checks, _native, _players
from .._engine import Engine
from .._errors import Error, InvalidOption
from .._match import Event, Match
from .._players import AnyPlayer
from .._program import ProcessPlayer
from .._review import quick_review
from .._stop import Stop

_PAUSE_SECONDS = 0.4  # A move that came at once would hide the one before it.
_HINT_SECONDS = 0.5


class _LiveMatch(Match):
    """The match on a board, until a new game replaces it. Its copies are plain matches."""

    __slots__ = ("_host",)
    _host: Host

    def play(self, move: str) -> Event:
        with self._host.changing() as sitting:
            if self is self._host.match:
                self._host.message = ""
                return Event(*sitting.play(_checks.move_text(move)))
            return super().play(move)

    def undo(self) -> None:
        with self._host.changing() as sitting:
            super().undo()
            if self is self._host.match:
                sitting.go_back_to(self._native.move_count())

    def copy(self) -> Match:
        return Match._wrap(self._native.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return object.__new__, (Match,), self.__getstate__()


def _open_sitting(
    game: str | Match, level: int, seed: int | None, side: int | None, options: dict[str, Any]
) -> _native.Sitting:
    side = _checks.whole_or_none("side", side, 0, 1)
    if isinstance(game, Match):
        if options:
            raise InvalidOption("a match has its own options and position")
        return _native.Sitting.of_match(game._native, side, level)
    name, position = _checks.instance("the game's name", game, str), options.pop("position", None)
    if position is not None:
        _checks.instance("position", position, str)
    return _native.Sitting(name, options, position, seed, side, level)


def _choose(player: AnyPlayer, view: Match, stop: Stop) -> str:
    # A subclass's own `choose` need not take a stop.
    if getattr(type(player), "choose", None) in (Engine.choose, ProcessPlayer.choose):
        return _checks.move_text(_players.choose_of(player)(view, stop))
    return _checks.move_text(_players.choose_of(player)(view))


class Host:
    """Change the sitting only within `changing`, and read it only with `lock` held."""

    def __init__(
        self,
        game: str | Match,
        level: int,
        seed: int | None,
        side: int | None,
        opponent: AnyPlayer | None,
        options: dict[str, Any],
    ) -> None:
        seed, level = _checks.seed_or_none(seed), _checks.whole("level", level, 1, 5)
        self.lock = threading.Condition()
        self.on_change: Callable[[], None] = lambda: None
        self.sitting = _open_sitting(game, level, seed, side, options)
        self.message = ""
        """What went wrong, or what was done, since the person last acted."""
        self._seeds = random.Random(seed)
        self._search: tuple[int, Stop] | None = None
        """The request that a thread is working on."""
        self.opponent: AnyPlayer = Engine()
        self._is_closed = False
        self._game_number = -1
        self.match: Match
        self.set_opponent(opponent, level)

    @property
    def is_thinking(self) -> bool:
        return self._search is not None

    def set_opponent(self, player: AnyPlayer | None, level: int) -> None:
        """With no player, the opponent is the engine of this level."""
        level = _checks.whole("level", level, 1, 5)
        if player is not None:
            _players.check_is_player("opponent", player)
        if isinstance(player, Engine):
            player._native.check_can_play(self.sitting.match())
            level = player.settings["level"]
        self.sitting.set_level(level)
        self.message = ""
        self.has_given_opponent = player is not None
        if player is None or player is not self.opponent:
            # A player that cannot be stopped may still be at work on an earlier position.
            self._opponent_lock = threading.Lock()
        self.opponent = Engine(level, self._seeds.getrandbits(64)) if player is None else player

    @contextlib.contextmanager
    def changing(self) -> Iterator[_native.Sitting]:
        """Afterwards brings `match` up to date, starts or stops thinking, and calls `on_change`."""
        with self.lock:
            try:
                yield self.sitting
            finally:
                self._follow_match()
                self._follow_request()
                self.on_change()

    def close(self) -> None:
        with self.lock:
            self._is_closed = True
            self._follow_request()

    def _follow_match(self) -> None:
        if self._game_number != self.sitting.game_number():
            self._game_number = self.sitting.game_number()
            self.match = object.__new__(_LiveMatch)
            self.match._host = self
        self.match._native = self.sitting.match()

    def _follow_request(self) -> None:
        request = None if self._is_closed else self.sitting.request()
        review = None if self._is_closed else self.sitting.review_request()
        if self._search is not None and self._search[0] != (request[0] if request else review):
            self._search[1].request()
            self._search = None
            self.lock.notify_all()
        if review is not None and self._search is None:
            self._search = review, Stop()
            job = (*self._search, self.match.copy())
            threading.Thread(target=self._review, args=job, name="sixgames board").start()
        if request is not None and self._search is None:
            number, view, is_hint = request
            self._search = number, Stop()
            player, lock, pause = self.opponent, self._opponent_lock, _PAUSE_SECONDS
            if is_hint:
                player, lock, pause = Engine(seconds=_HINT_SECONDS, seed=0), threading.Lock(), 0
            arguments = (*self._search, Match._wrap(view), player, lock, pause)
            threading.Thread(target=self._think, args=arguments, name="sixgames board").start()

    def _review(self, number: int, stop: Stop, match: Match) -> None:
        rows, failure = None, ""
        try:
            rows = quick_review(match, 0, stop)._rows()
        except Exception as error:
            failure = _players.failure_text(error, error.__traceback__)
        with self.lock:
            if stop.requested or not threading.main_thread().is_alive():
                return
            with self.changing() as sitting:
                _native.answer_review(sitting, number, rows)
                self.message = failure

    def _think(
        self,
        number: int,
        stop: Stop,
        view: Match,
        player: AnyPlayer,
        player_lock: threading.Lock,
        pause: float,
    ) -> None:
        move, failure, due = None, "", time.monotonic() + pause
        try:
            with player_lock:
                move = None if stop.requested else _choose(player, view, stop)
        except Error as error:
            failure = str(error)
        except BaseException as error:
            failure = _players.failure_text(error, error.__traceback__)
        time.sleep(max(0, due - time.monotonic()))
        with self.lock:
            if stop.requested or not threading.main_thread().is_alive():
                return
            with self.changing() as sitting:
                try:
                    sitting.answer(number, move)
                except Error as error:
                    failure = str(error)
                self.message = failure or self.message
