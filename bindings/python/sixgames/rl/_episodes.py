"""What the PettingZoo and Gymnasium environments share."""

from __future__ import annotations

import copy
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces

from .. import _checks
from .._errors import InvalidOption
from .._match import Match
from ._batch import new_seed
from ._encoding import playable, shapes

_Self = TypeVar("_Self")

RENDER_METADATA = {"render_modes": ["ansi", "human"], "render_fps": 2}


class Episodes:
    """A base for an environment that plays one match after another."""

    match: Match
    """The current match. In Battleship it holds both fleets, so do not show it to an agent."""
    render_mode: str | None

    def _set_up(
        self, name: str, max_steps: int | None, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise InvalidOption(
                f"render_mode must be 'ansi', 'human' or None, not {_checks.shown(render_mode)}"
            )
        self.render_mode = render_mode
        self.match = playable(Match(name, **options))
        self._shapes = shapes(self.match)
        self._options = {k: copy.deepcopy(v) for k, v in options.items() if k != "seed"}
        self._max_steps = _checks.whole_or_none("max_steps", max_steps, 1)
        self._steps = 0

    def _start_match(self, random: np.random.Generator) -> None:
        self.match = Match(self.match.name, seed=new_seed(random), **self._options)
        self._steps = 0

    def _is_truncated(self) -> bool:
        return self._steps == self._max_steps and not self.match.is_over

    def _planes_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, self._shapes.highest, self._shapes.observation, np.int8)

    def _render(self, player: int) -> str | None:
        if self.render_mode is None:
            return None
        text = str(self.match.view(player))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def __copy__(self: _Self) -> _Self:
        """Copies deeply, since two environments that shared a match would corrupt each other."""
        return copy.deepcopy(self)
