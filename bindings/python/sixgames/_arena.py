from __future__ import annotations

import contextlib
import copy
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from . import _checks, _native
from ._engine import Engine
from ._errors import InvalidOption
from ._match import Match, move_text
from ._progress import progress_bar
from ._stop import Stop

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from pandas import DataFrame


class Player(Protocol):
    def choose(self, view: Match, /) -> str: ...


@dataclass(frozen=True)
class ArenaGame:
    """One game of an arena.

    Games 2k and 2k + 1 share an opening, and `a` is player 0 in the first of them.
    """

    index: int
    result: int
    """The result for `a`: 1, 0 or -1."""
    moves: int
    forfeit: bool
    """The loser raised an error or played an illegal move; `reason` says which."""
    reason: str


@dataclass(frozen=True)
class ArenaResult:
    """How `a` fared against `b`."""

    wins: int
    draws: int
    losses: int
    score: float
    """The fraction of the points that `a` scored."""
    elo: float
    """The Elo difference. A score of 0% or 100% is moved by half a point, to keep this finite."""
    interval: tuple[float, float]
    """The 95% confidence interval of `elo`, from the variance of pairs. It may be unbounded."""
    verdict: bool | None
    """The SPRT's result: True for the larger Elo difference, False for the smaller, or None."""
    games: list[ArenaGame] = field(repr=False)
    resumed: int = field(default=0, compare=False)
    """How many games were already in the log."""

    @property
    def forfeits(self) -> list[ArenaGame]:
        return [game for game in self.games if game.forfeit]

    def to_pandas(self) -> DataFrame:
        """A row for each game, with the fields of `ArenaGame`."""
        from ._tabular import arena_frame

        return arena_frame(self)

    def _repr_html_(self) -> str:
        from ._tabular import arena_html

        return arena_html(self)

    def __str__(self) -> str:
        low, high = self.interval
        text = (
            f"{self.wins} won, {self.draws} drawn, {self.losses} lost: {self.score:.1%}, "
            f"Elo {self.elo:+.0f} (95% interval {low:+.0f} to {high:+.0f})"
        )
        if self.resumed:
            text += f"\n{self.resumed} came from the log"
        if forfeits := self.forfeits:
            text += f"\n{len(forfeits)} by forfeit; first, {forfeits[0].reason}"
        return text

    def __repr__(self) -> str:
        return f"<ArenaResult: {self}>"


def _fresh_copy(player: Player, seed: int) -> tuple[Player, list[Engine]]:
    """Copies the player. Also returns the engines inside the copy, each given its own seed."""
    if hasattr(player, "reseeded"):
        return player.reseeded(seed), []
    copies: dict[int, Any] = {}
    fresh = copy.deepcopy(player, copies)
    engines = [value for value in copies.values() if isinstance(value, Engine)]
    for number, engine in enumerate(engines):
        engine.__setstate__({**engine.__getstate__(), "seed": seed ^ number, "calls": 0})
    return fresh, engines


@dataclass(frozen=True)
class _PlayGame:
    """Plays one game of an arena, here or in another process."""

    name: str
    options: dict[str, Any]
    opening_moves: int | None
    a: Player
    b: Player
    seed: int

    def __call__(self, index: int, stop: Stop) -> _native._ArenaGame:
        used: list[Engine] = []

        def make_chooser(player: Player, seed: int) -> Callable[[_native.Match], str]:
            fresh, engines = _fresh_copy(player, seed)
            used.extend(engines)
            if type(fresh) is Engine:
                return lambda view: fresh.choose(Match._wrap(view), stop)
            return lambda view: move_text(fresh.choose(Match._wrap(view)))

        a, b = partial(make_chooser, self.a), partial(make_chooser, self.b)
        try:
            return _native.play_arena_game(
                self.name, self.options, self.opening_moves, a, b, self.seed, index, stop._native
            )
        finally:
            # Free the engines' memory now. A player in a reference cycle lives until the garbage
            # collector runs, and the collector does not know how much native memory it holds.
            for engine in used:
                engine._forget()


def _label(player: Player) -> str:
    """Names a player in the log. It leaves out seeds, so that a later run can resume the log."""
    if not isinstance(player, Engine):
        return type(player).__qualname__
    unseeded = player.reseeded(0)
    del unseeded._settings["seed"]
    return repr(unseeded)


def _check_player(name: str, player: Player) -> None:
    if not callable(getattr(player, "choose", None)) or isinstance(player, type):
        raise InvalidOption(
            f"{name} must have a choose(view) method, but is {_checks.shown(player)}"
        )
    try:
        _fresh_copy(player, 0)
    except Exception as error:
        raise InvalidOption(
            f"each game needs its own copy of {name}, which cannot be copied ({error}); "
            "give it a reseeded(seed) method that returns a fresh player"
        ) from error


def arena(
    name: str,
    a: Player,
    b: Player,
    games: int = 200,
    seed: int = 0,
    executor: Executor | None = None,
    *,
    opening_moves: int | None = None,
    test: tuple[float, float] | None = None,
    log: str | os.PathLike[str] | None = None,
    progress: bool = True,
    stop: Stop | None = None,
    **options: Any,
) -> ArenaResult:
    """Plays pairs of games between `a` and `b`, from random openings, colours swapped.

    Args:
        a, b: anything with `choose(view)`. Each game gets fresh copies, with engines reseeded. A
            player that raises or plays an illegal move forfeits that game.
        executor: any `concurrent.futures` executor; by default a thread for each core.
        opening_moves: how many random moves start each pair; by default a few.
        test: the two Elo differences of a sequential probability ratio test (SPRT). Play ends once
            it accepts one of them, with error rates of 5%.
        log: a file that records each game as it ends. A run with the same set-up resumes from it.
            Only one run at a time may use it.

    >>> result = sg.arena("tac_tickle", sg.Engine(level=4), sg.Engine(level=1), games=20)
    >>> result.wins > result.losses
    True
    """
    from ._executors import DaemonThreads, run_jobs

    _check_player("a", a)
    _check_player("b", b)
    if executor is not None and not hasattr(executor, "shutdown"):
        raise InvalidOption(f"executor must be an Executor, not {_checks.shown(executor)}")
    if hasattr(executor, "get_executor"):  # A Dask client.
        executor = executor.get_executor()  # type: ignore[union-attr]
    job = _PlayGame(
        _native.GameEntry(_checks.instance("the game's name", name, str)).name(),
        options,
        _checks.whole_or_none("opening_moves", opening_moves, 0),
        a,
        b,
        _checks.whole("seed", seed, 0, _checks.UINT64_MAX),
    )
    games = _checks.whole("games", games, 2)
    for player in (a, b):
        # An engine that cannot play the game at all would otherwise forfeit every match.
        if isinstance(player, Engine) and player._native.is_custom():
            player._native.check_can_play(_native.Match(job.name, options, None, 0))
    arena_log = _native.ArenaLog(
        job.name,
        job.options,
        job.opening_moves,
        games,
        job.seed,
        _elo_pair(test),
        None if log is None else _checks.path(log),
        f"{_label(a)} against {_label(b)}",
    )
    with contextlib.ExitStack() as stack:
        stack.callback(arena_log.close)
        bar = stack.enter_context(progress_bar("Arena", progress))
        if executor is None:
            threads = max(
                p._settings.get("threads", 1) if isinstance(p, Engine) else 1 for p in (a, b)
            )
            executor = stack.enter_context(DaemonThreads(max(1, _native.core_count() // threads)))

        def record(game: _native._ArenaGame) -> bool:
            arena_log.record(*game)
            bar(arena_log.finished(), games)
            return not arena_log.is_complete()

        if not arena_log.is_complete():
            unplayed = (index for index in range(games) if not arena_log.has(index))
            run_jobs(executor, job, unplayed, record, stop)
    wins, draws, losses, score, elo, interval, verdict, rows, resumed = arena_log.result()
    played = [ArenaGame(*row) for row in rows]
    return ArenaResult(wins, draws, losses, score, elo, interval, verdict, played, resumed)


def _elo_pair(test: Any) -> tuple[float, float] | None:
    if test is None:
        return None
    try:
        low, high = test
        return float(low), float(high)
    except (TypeError, ValueError):
        raise InvalidOption(
            f"test must be two differences in Elo, such as (0, 20), not {_checks.shown(test)}"
        ) from None
