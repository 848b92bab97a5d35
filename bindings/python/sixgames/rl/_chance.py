"""A game's deal, as chance nodes whose outcomes are equally likely."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

from .. import _native
from .._match import Match, native_match

_MAX_LISTED = 1024
_SEED_BYTES = 8
_BYTE_VALUES = 256


class Chance(Protocol):
    nodes: int
    outcomes: int
    """The number of outcomes at each node."""

    def deal(self, draws: Sequence[int]) -> Match:
        """The match that these outcomes, one for each node, set up."""


def chance_of(match: Match, options: dict[str, Any]) -> Chance | None:
    """Returns the chance nodes that deal the match, or None if nothing is dealt.

    `options` are those that the match was opened with. Lists among them must be given as text.
    """
    entry = _native.GameEntry(match.name)
    if not entry.has_chance() or "position" in options:
        return None
    secret_option = entry.secret_option()
    if secret_option is None or entry.secret_noun() is None:
        return _SeedChance(match.name, options)
    return _SecretChance(match, options, secret_option)


def _seed(draws: Sequence[int]) -> int:
    return int.from_bytes(bytes(draws), "little")


class _SeedChance:
    """Eight nodes give the bytes of the match's seed."""

    def __init__(self, name: str, options: dict[str, Any]) -> None:
        self._name = name
        self._options = options
        self.nodes = _SEED_BYTES
        self.outcomes = _BYTE_VALUES

    def deal(self, draws: Sequence[int]) -> Match:
        return Match(self._name, seed=_seed(draws), **self._options)


class _SecretChance:
    """Deals each player's secret separately, unless the options give it.

    Where there are few secrets, one node picks each, so a solver can walk the whole tree.
    Otherwise eight nodes give the bytes of the seed from which it is drawn.
    """

    def __init__(self, match: Match, options: dict[str, Any], secret_option: str) -> None:
        self._match = match
        self._options = options
        self._secret_option = secret_option
        self._given: list[str | None] = [None, None]
        for player, text in enumerate(options.get(secret_option, "none").split("|")):
            if text.strip().lower() not in ("none", "null"):
                self._given[player] = text
        secrets = sorted(_native.list_secrets(native_match(match), _MAX_LISTED + 1))
        self._listed = secrets if len(secrets) <= _MAX_LISTED else []
        self._nodes_per_secret = 1 if self._listed else _SEED_BYTES
        self.nodes = self._nodes_per_secret * self._given.count(None)
        self.outcomes = len(self._listed) or _BYTE_VALUES

    def deal(self, draws: Sequence[int]) -> Match:
        step = self._nodes_per_secret
        drawn = (self._secret(draws[first : first + step]) for first in range(0, len(draws), step))
        secrets = [secret or next(drawn) for secret in self._given]
        return Match(self._match.name, seed=0, **{**self._options, self._secret_option: secrets})

    def _secret(self, draws: Sequence[int]) -> str:
        if self._listed:
            return self._listed[draws[0]]
        return _native.draw_secret(native_match(self._match), _seed(draws))
