from __future__ import annotations

from typing import Any, NamedTuple

from . import _native
from ._match import Match


class Rules(NamedTuple):
    """A game and its options. All the games of a run share one."""

    name: str
    options: dict[str, Any]


class KeptGame:
    """The moves of a game from an arena or a tournament, kept as one string.

    They are not fields of the dataclass, so `dataclasses.asdict` and `==` leave them out.
    """

    _rules: Rules | None = None
    _transcript: str | None = None

    def _keep(self, rules: Rules, transcript: str | None) -> None:
        object.__setattr__(self, "_rules", rules)
        object.__setattr__(self, "_transcript", transcript)

    @property
    def match(self) -> Match | None:
        """A new `Match` with all the moves; None for a game from a log of version 1.

        After a forfeit it is unfinished.
        """
        if self._rules is None or self._transcript is None:
            return None
        return Match._wrap(_native.replay(*self._rules, self._transcript))

    @property
    def history(self) -> list[str] | None:
        """All the moves, those of the opening included; None where `match` is."""
        return None if self._transcript is None else _native.read_transcript(self._transcript)[1]
