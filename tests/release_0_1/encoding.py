"""A match as a network sees it, in a form that a person can read."""

from typing import Any

import numpy as np

import sixgames as sg

from .contents import digest


def _planes(observation: Any) -> list[str]:
    """A text for each plane: rows between slashes, and an entry a digit in base 36."""
    return [
        "/".join("".join(np.base_repr(entry, 36) for entry in row) for row in plane.tolist())
        for plane in observation
    ]


def describe(match: sg.Match) -> dict[str, Any]:
    shapes = sg.rl.shapes(match)
    turned = [(each.observation, each.actions) for each in sg.rl.symmetries(match)]
    return {
        "shape": list(shapes.observation),
        "highest": shapes.highest,
        "dtype": str(match.observation().dtype),
        "moves_by_action": " ".join(match.move_of(action) for action in range(shapes.actions)),
        "legal_actions": " ".join(map(str, np.flatnonzero(sg.rl.legal_mask(match)))),
        "observations": [_planes(match.observation(player)) for player in (0, 1)],
        "symmetries": digest([digest(array) for pair in turned for array in pair]),
    }
