from __future__ import annotations

from collections.abc import Sequence

from .._match import Match
from ..battleship import Puzzle, random_fleet

_MOST_LISTED = 1024
_SEED_BYTES = 8


class FleetChance:
    """Battleship's fleets, as chance nodes whose outcomes are equally likely.

    On a sea with few layouts one node picks each fleet, so a solver can walk the whole tree. On
    any other, eight nodes give the bytes of the seed from which a fleet is drawn.
    """

    def __init__(self, match: Match, given: str | None) -> None:
        """`given` is the option `fleets` as text, and `match` was opened with it."""
        self._options = match.options
        fleets = self._options.pop("fleets")
        texts = given.split("|") if given else ["none", "none"]
        self._fleets = [
            None if text.strip().lower() == "none" else fleet
            for text, fleet in zip(texts, fleets, strict=False)
        ]
        self._sea = {key: self._options[key] for key in ("width", "height", "ships", "mask")}
        layouts = sorted(map(str, Puzzle.empty(**self._sea).solutions(_MOST_LISTED + 1)))
        self._layouts = layouts if len(layouts) <= _MOST_LISTED else []
        self._nodes_a_fleet = 1 if self._layouts else _SEED_BYTES
        self.outcomes = len(self._layouts) or 256
        self.nodes = self._nodes_a_fleet * self._fleets.count(None)

    def deal(self, draws: Sequence[int]) -> Match:
        step = self._nodes_a_fleet
        drawn = (self._fleet(draws[first : first + step]) for first in range(0, len(draws), step))
        fleets = [fleet or next(drawn) for fleet in self._fleets]
        return Match("battleship", seed=0, fleets=fleets, **self._options)

    def _fleet(self, draws: Sequence[int]) -> str:
        if self._layouts:
            return self._layouts[draws[0]]
        return str(random_fleet(int.from_bytes(bytes(draws), "little"), **self._sea))
