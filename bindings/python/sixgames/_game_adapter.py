"""What native/python_game asks of a game in Python, with defaults and with checks."""

from __future__ import annotations

import dataclasses
import functools
import itertools
import numbers
import re
from collections.abc import Iterable, Mapping
from typing import Any

from . import _checks
from ._errors import InvalidOption, ParseError
from ._game import DrawRules, Grid
from ._game_values import ValueNotation

_MAX_MOVES = 1_000_000
_LONGEST_GAME = 10_000
_IMMUTABLE = "use tuples, frozensets or a frozen dataclass"
_MISTAKES = {
    "no_state": "returned None: it must return a state",
    "no_hash": "returned a state that has no hash, {}: " + _IMMUTABLE,
    "changed": "changed the state that it was given, to {}: a state must be immutable",
    "unequal": (
        "gave two unequal states for one move, such as {}: a state must compare by value ("
        + _IMMUTABLE
        + "), and the game must not change itself or use chance"
    ),
    "too_equal": (
        "gave equal states that differ in their mover or their moves, such as {}: "
        "their equality must compare all that matters"
    ),
    "random_start": "gave two unequal states, such as {}: it must not use chance",
    "endless": (
        f"still gave moves after {_LONGEST_GAME:,} random ones, at {{}}: "
        "it must give none once the game is over"
    ),
    "off_board": "names the cell {}, which the grid does not have",
    "no_moves": "must return an iterable of moves, not {}",
    "no_text": "gave the move {}, which is no text: a move must be a str",
    "no_line": "gave the move {}: a move must be one line of text, with no space at its ends",
    "no_count": "must return a whole number from 0, not {}",
    "no_number": "must return a number, not {}",
    "unlisted_move": "lacks the move {}",
    "no_cell": "gave {} as a cell: give a name such as 'a1', or a file and a rank from 0",
    "no_owner": "gave {} as a piece: give its owner, 0 or 1, or the owners of a stack",
}


class Adapter:
    """It wraps one object of the user's class."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self._notation = ValueNotation(getattr(game.after, "__globals__", {}))

    def mistake(self, kind: str, method: str, value: Any) -> InvalidOption:
        if kind == "no_player":
            wanted = "0, 1 or None" if method == "winner" else "0 or 1"
            given, state = map(_checks.shown, value)
            cause = f"must return {wanted}, but gave {given} for the state {state}"
        else:
            cause = _MISTAKES[kind].format(_checks.shown(value))
        return InvalidOption(f"{type(self.game).__name__}.{method} {cause}")

    def _result(self, method: str, kind: type, *arguments: Any) -> Any:
        result = getattr(self.game, method)(*arguments)
        if not isinstance(result, kind):
            where = f"{type(self.game).__name__}.{method}"
            raise InvalidOption(
                f"{where} must return a {kind.__name__}, not {_checks.shown(result)}"
            )
        return result

    def _has(self, method: str) -> bool:
        return callable(getattr(self.game, method, None))

    # The rules.

    def do_nothing(self) -> None:
        pass

    def start(self) -> Any:
        return self.game.start()

    def check_by_playing(self, games: int, seed: int) -> None:
        """The checks of `check_conformance` that only a game in Python needs."""
        import random

        chooser, seen = random.Random(seed), dict[Any, Any]()
        if (start := self.game.start()) != self.game.start():
            raise self.mistake("random_start", "start", start)
        for _ in range(games):
            state = start
            for _ in range(_LONGEST_GAME // 20 if self._has("draw_rules") else _LONGEST_GAME):
                moves = self.as_list_of_moves(self.game.moves(state))
                facts = self.game.to_move(state), sorted(moves)
                if seen.setdefault(state, facts) != facts:
                    raise self.mistake("too_equal", "after", state)
                if not moves:
                    break
                score = self.game.evaluate(state) if self._has("evaluate") else 0
                if not hasattr(score, "__float__") or score != score:
                    raise self.mistake("no_number", "evaluate", score)
                state = self.game.after(state, chooser.choice(moves))
            if moves and not self._has("draw_rules"):
                raise self.mistake("endless", "moves", state)

    def as_list_of_moves(self, moves: Any, method: str = "moves") -> list[Any]:
        if isinstance(moves, str) or not isinstance(moves, Iterable):
            raise self.mistake("no_moves", method, moves)
        listed = list(itertools.islice(moves, _MAX_MOVES + 1))
        # The order of a set of texts differs from process to process.
        return sorted(listed, key=str) if isinstance(moves, set | frozenset) else listed

    def careful_after(self, state: Any, move: str) -> Any:
        """Makes the move twice, to see that it changes nothing, and gives equal states."""
        before = self._snapshot(state)
        first = self.game.after(state, move)
        if self._snapshot(state) != before:
            raise self.mistake("changed", "after", state)
        try:
            hash(first)
        except TypeError:
            raise self.mistake("no_hash", "after", first) from None
        if self.game.after(state, move) != first:
            raise self.mistake("unequal", "after", first)
        return first

    def _snapshot(self, state: Any) -> str:
        # A cached property adds an attribute, and is no change.
        cached = functools.cached_property
        own = {
            name: value
            for name, value in getattr(state, "__dict__", {}).items()
            if not name.startswith("_") and not isinstance(getattr(type(state), name, 0), cached)
        }
        return repr((state, own))

    def draw_rules(self) -> tuple[int, int]:
        rules = self._result("draw_rules", DrawRules)
        repetitions = _checks.whole("repetitions", rules.repetitions, 0)
        return repetitions, _checks.whole("quiet_limit", rules.quiet_limit, 0)

    # Text.

    def player_name(self, player: int) -> str:
        return str(self.game.players[player])

    def diagram(self, state: Any) -> Any:
        return self._result("diagram", str, state).rstrip("\n") if self._has("diagram") else None

    def format_state(self, state: Any) -> Any:
        if self._has("format_state"):
            return self._result("format_state", str, state)
        text, start = self._notation.format(state), self.game.start()
        # Objects with no `repr` of their own all look alike, and must not be read as the start.
        is_mistaken = text == self._notation.format(start) and state != start
        return f"{text} after some moves" if is_mistaken else text

    def parse_state(self, text: str) -> Any:
        start = self.game.start()
        if text == self.format_state(start):
            return start
        problem = f"{_checks.shown(text)} is no position of {type(self.game).__name__}"
        if self._has("parse_state"):
            try:
                return self.game.parse_state(text)
            except ValueError as error:
                raise ParseError(f"{problem}: {error}") from error
        # Any value can be written, so the game itself must show that this one is a state.
        try:
            state = self._notation.parse(text)
            hash(state)
            if self.game.to_move(state) not in (0, 1):
                raise ValueError("its mover is neither 0 nor 1")
            self.as_list_of_moves(self.game.moves(state))
        except Exception as error:
            if not self.reads_positions():
                advice = "needs format_state and parse_state to read any position but its start"
                raise ParseError(f"{type(self.game).__name__} {advice}") from None
            raise ParseError(f"{problem} ({error})") from error
        return state

    def reads_positions(self) -> bool:
        if self._has("parse_state"):
            return True
        try:
            start = self.game.start()
            return bool(self._notation.parse(self.format_state(start)) == start)
        except ValueError:
            return False

    # The board.

    def _cell_name(self, cell: Any, method: str) -> str:
        match cell:
            case str():
                return cell
            case (numbers.Integral() as file, numbers.Integral() as rank) if 0 <= int(file) < 26:
                return f"{chr(ord('a') + int(file))}{int(rank) + 1}"
        raise self.mistake("no_cell", method, cell)

    def _stacks(self, pieces: Mapping[Any, Any], method: str) -> dict[str, list[int]]:
        stacks = {}
        for cell, given in _checks.instance("pieces", pieces, Mapping).items():  # type: ignore[type-abstract]
            owners = list(given) if isinstance(given, tuple | list) else [given]
            if given is None or not owners:
                continue
            if not all(isinstance(owner, numbers.Integral) and owner in (0, 1) for owner in owners):
                raise self.mistake("no_owner", method, given)
            stacks[self._cell_name(cell, method)] = list(map(int, owners))
        return stacks

    def board(self, state: Any) -> Grid:
        """With each cell as a name, and each piece as a list of owners."""
        grid: Grid = self._result("board", Grid, state)
        grid = dataclasses.replace(
            grid,
            files=_checks.whole("files", grid.files, 1),
            ranks=_checks.whole("ranks", grid.ranks, 1),
            pieces=self._stacks(grid.pieces, "board"),
            surface=str(grid.surface),
            symbols={self._cell_name(c, "board"): str(text) for c, text in grid.symbols.items()},
            holes={self._cell_name(cell, "board") for cell in grid.holes},
            line=_checks.whole_or_none("line", grid.line, 2),
            notes=[grid.notes] if isinstance(grid.notes, str) else list(map(str, grid.notes)),
        )
        for cell in (*grid.pieces, *grid.symbols):
            place = re.fullmatch(r"([a-z])([1-9]\d*)", cell)
            is_inside = place and ord(place[1]) - 97 < grid.files and int(place[2]) <= grid.ranks
            if not is_inside or cell in grid.holes:
                raise self.mistake("off_board", "board", cell)
        return grid

    def clicks(self, state: Any, move: str) -> list[str] | None:
        if not self._has("clicks"):
            return None
        return [
            self._cell_name(cell, "clicks") for cell in self._result("clicks", list, state, move)
        ]

    def pieces(self, state: Any) -> Any:
        if self._has("pieces"):
            return self._stacks(self.game.pieces(state), "pieces")
        return self.board(state).pieces if self._has("board") else {}

    def counts(self, state: Any) -> dict[str, list[int]]:
        counts = self._result("counts", dict, state) if self._has("counts") else {}
        return {
            str(name): [
                _checks.whole(f"the count {name}", number, -(2**63), 2**63 - 1)
                for number in (values if isinstance(values, Iterable) else [values])
            ]
            for name, values in counts.items()
        }

    # Learning.

    def all_moves(self) -> list[Any]:
        return list(dict.fromkeys(self.as_list_of_moves(self.game.all_moves(), "all_moves")))

    def _planes(self, state: Any, player: int) -> Any:
        import numpy as np

        given = self.game.observe(state, player)
        try:
            planes = np.array(given, ndmin=3)
        except ValueError:
            planes = np.empty(0)
        if planes.ndim != 3 or planes.size == 0 or planes.dtype.kind not in "biuf":
            raise InvalidOption(
                f"{type(self.game).__name__}.observe must return numbers as [plane][row][column], "
                f"not {_checks.shown(given)}"
            )
        return planes

    @functools.cached_property
    def _shape(self) -> tuple[int, ...]:
        planes = self._planes(self.game.start(), 0)
        highest = getattr(self.game, "highest", None) or max(1, int(planes.max()))
        return (*planes.shape, _checks.whole("highest", highest, 1, 127))

    def shape(self) -> tuple[int, ...]:
        """The planes, rows and columns of an observation, and its highest entry."""
        return self._shape

    def observe(self, state: Any, player: int) -> bytes:
        planes, where = self._planes(state, player), f"{type(self.game).__name__}.observe"
        *shape, highest = self._shape
        if planes.shape != tuple(shape):
            raise InvalidOption(f"{where} gave the shape {planes.shape}, but at first {(*shape,)}")
        narrowed = planes.astype("int8")
        entries: bytes = narrowed.tobytes()
        is_exact = planes.dtype.kind == "b" or (narrowed == planes).all()
        if not is_exact or max(entries) > highest:
            raise InvalidOption(
                f"{where} must give whole numbers from 0 to {highest}; "
                "for larger ones, up to 127, set the game's attribute highest"
            )
        return entries
