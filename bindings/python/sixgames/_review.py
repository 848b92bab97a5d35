from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field
from typing import Any, Protocol

from . import _checks, _native
from ._analysis import Analysis, ChanceModel, Chances, Line
from ._engine import Engine
from ._errors import InvalidOption
from ._match import Match, native_match
from ._progress import progress_bar
from ._stop import Stop, native_stop

_EVEN = Chances(0.5, 0.0, 0.5)


class Analyst(Protocol):
    def analyze(self, view: Match, /) -> Any: ...


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a game, beside the best one. Scores and chances are for the player who moved."""

    player: int
    move: str
    score: float
    best_move: str
    best_score: float
    is_mistake: bool
    """Whether it is a mistake or a blunder."""
    grade: str = ""
    """How bad the move is: "good", "inaccuracy", "mistake" or "blunder"."""
    chances: Chances = _EVEN
    best_chances: Chances = _EVEN
    best_line: list[str] = field(default_factory=list, hash=False)
    """The expected play, from `best_move` on."""
    refutation: list[str] = field(default_factory=list, hash=False)
    """The expected play after the move."""

    def __post_init__(self) -> None:
        # One that a user makes, or that an old pickle holds, has only its scores.
        if not self.grade:
            vars(self).update(
                grade="mistake" if self.is_mistake else "good",
                chances=ChanceModel().chances(self.score),
                best_chances=ChanceModel().chances(self.best_score),
                best_line=[self.best_move],
            )

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({"refutation": [], **state})
        self.__post_init__()

    @property
    def loss(self) -> float:
        """The expected score that it gives away, from 0 to 1."""
        return self.best_chances.expected - self.chances.expected


@dataclass(frozen=True)
class PlayerSummary:
    """How one player did in a reviewed game."""

    moves: int
    inaccuracies: int
    mistakes: int
    blunders: int
    accuracy: float
    """The mean of Lichess's measure of accuracy for each move, from 0 to 1."""


class Review(list[ReviewedMove]):
    """A list of the reviewed moves, which explains itself when it is printed or shown.

    It is told from one `side`. In Battleship its pictures hold only what that side knew.
    The summaries, the turning points and the graph blame nobody for its first `opening_moves`.
    """

    def __init__(
        self, moves: Iterable[ReviewedMove], match: Match, side: int = 0, opening_moves: int = 0
    ) -> None:
        super().__init__(moves)
        self._in_order = tuple(self)  # The list itself may be sorted or cut.
        self.match = match.copy()
        self.side = side
        self.opening_moves = _checks.whole("opening_moves", opening_moves, 0)

    def _rows(self) -> list[tuple[Any, ...]]:
        return [astuple(move) for move in self._in_order]

    def _report(self, side: int | None = None, to_person: bool = False) -> _native.ReviewReport:
        side = _checks.whole("side", self.side if side is None else side, 0, 1)
        rows = self._rows()
        return _native.ReviewReport(self.match._native, rows, side, to_person, self.opening_moves)

    def _index(self, index: int) -> int:
        return range(len(self._in_order))[index]

    def summary(self, player: int) -> PlayerSummary:
        """Counts one player's errors, and measures their accuracy."""
        return PlayerSummary(*self._report().summary(_checks.whole("player", player, 0, 1)))

    @property
    def turning_points(self) -> list[int]:
        """The indices of the few moves that gave away most, in the order of play."""
        return self._report().turning_points()

    def explain(self, index: int) -> str:
        """Says what a move gave away, what was better, and how the move is refuted."""
        return " ".join(self._report().explanation(self._index(index)))

    def picture(self, index: int) -> str:
        """Draws the position before a move as SVG, with that move and the best one."""
        return self._report().picture(self._index(index))

    def svg(self, side: int | None = None) -> str:
        """Draws a graph of one side's expected score through the game."""
        return self._report(side).graph()

    def _repr_html_(self) -> str:
        return self._report().html()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def __str__(self) -> str:
        return self._report().text()


def _reviewed_move(row: tuple[Any, ...]) -> ReviewedMove:
    fields: list[Any] = [Chances(*item) if isinstance(item, tuple) else item for item in row]
    return ReviewedMove(*fields)


def _as_analysis(found: Any, view: Match) -> Analysis:
    if isinstance(found, Analysis):
        return found
    if hasattr(found, "best_move") and hasattr(found, "score"):
        line, scores = list(getattr(found, "line", ())), dict(getattr(found, "scores", {}))
        return Analysis(found.best_move, _checks.number("score", found.score), 0, 0, line, scores)
    if hasattr(found, "action") and hasattr(found, "value"):  # From a guided search.
        move, win = view.move_of(found.action), (1 + found.value) / 2
        best = Line([move], found.value, Chances(win, 0, 1 - win))
        return Analysis(move, found.value, 0, 0, [move], lines=[best])
    raise InvalidOption(
        f"analyze must return an Analysis, with a best_move and a score, not {_checks.shown(found)}"
    )


def _ask(player: Analyst, view: _native.Match, lines: int, stop: _native.Stop) -> tuple[Any, ...]:
    """Gives the player those of an engine's arguments that it takes."""
    taken = _checks.signature(player.analyze).parameters
    takes_any = any(parameter.kind == parameter.VAR_KEYWORD for parameter in taken.values())
    offered = {"all_moves": True, "lines": lines} if lines > 1 else {}
    arguments: dict[str, Any] = {k: v for k, v in offered.items() if takes_any or k in taken}
    if "stop" in taken:
        arguments["stop"] = Stop._wrap(stop)
    match = Match._wrap(view)
    found = _as_analysis(player.analyze(match, **arguments), match)
    scores = sorted(found.scores.items(), key=lambda scored: -scored[1])
    given = found.lines if len(found.lines) >= lines else []
    return _checks.move_text(found.best_move), found.score, scores, [astuple(one) for one in given]


def review(
    match: Match,
    engine: Analyst | None = None,
    *,
    stop: Stop | None = None,
    side: int = 0,
    opening_moves: int = 0,
) -> Review:
    """Grades each move of a match by the chances that it gave away.

    Args:
        engine: any player with `analyze`; by default an engine with 0.25 seconds a move.
        side: the player from whose side the graph and the pictures are drawn.
        opening_moves: how many of the first moves the players did not choose, as in a tournament.

    >>> match = sg.Match("tac_tickle")
    >>> _ = match.play("c1-c2")
    >>> sg.review(match).explain(0)
    'Move 1: White played c1-c2, a blunder (draw → loss in 10). Better was ...'
    """
    _checks.whole("opening_moves", opening_moves, 0)
    with progress_bar("Review") as bar:
        total = native_match(match).move_count()
        return review_with(match, engine, lambda done: bar(done, total), stop, side, opening_moves)


def review_with(
    match: Match,
    engine: Analyst | None,
    on_progress: Any,
    stop: Stop | None,
    side: int,
    opening_moves: int = 0,
) -> Review:
    player = Engine(seconds=0.25, seed=0) if engine is None else engine
    if isinstance(player, type) or not callable(getattr(player, "analyze", None)):
        raise InvalidOption(f"engine must have a method analyze, but is {_checks.shown(player)}")
    played, side = Match._wrap(native_match(match).copy()), _checks.whole("side", side, 0, 1)
    with contextlib.ExitStack() as stack:
        judge: Any = functools.partial(_ask, player)
        if type(player) is Engine:
            judge = stack.enter_context(player._alone())
        rows = _native.review(played._native, judge, on_progress, native_stop(stop))
    return Review(map(_reviewed_move, rows), played, side, opening_moves)


def quick_review(match: Match, side: int, stop: Stop | None = None) -> Review:
    """For a person who has just finished a game, and will wait about ten seconds."""
    seconds = min(0.25, max(0.02, 10 / max(1, match._native.move_count())))
    return review_with(match, Engine(seconds=seconds, seed=0), lambda done: None, stop, side)
