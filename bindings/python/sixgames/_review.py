from dataclasses import dataclass

from . import _checks, _native
from ._engine import Engine
from ._match import Match, native_match
from ._progress import progress_bar
from ._stop import Stop, native_stop


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a game, beside the engine's choice. Scores are for the player who moved."""

    player: int
    move: str
    score: float
    best_move: str
    best_score: float
    is_mistake: bool


def review(
    match: Match, engine: Engine | None = None, *, stop: Stop | None = None
) -> list[ReviewedMove]:
    """Goes through a match's moves, judging each by what its player knew at the time.

    >>> match = sg.Match("tac_tickle")
    >>> _ = match.play("c1-c2")
    >>> sg.review(match)[0].is_mistake
    True
    """
    judge = Engine(seconds=0.25, seed=0) if engine is None else engine
    native = native_match(match)
    total = native.move_count()
    with (
        _checks.instance("engine", judge, Engine)._alone() as native_engine,
        progress_bar("Review") as bar,
    ):
        rows = _native.review(
            native, native_engine, lambda done: bar(done, total), native_stop(stop)
        )
    return [ReviewedMove(*row) for row in rows]
