"""What an object holds, as plain data that a later release must give too.

It leaves out what may change: the order of legal moves, and the wording of messages made afresh.
"""

import dataclasses
import hashlib
import sys
from typing import Any

import numpy as np

import sixgames as sg


def _attributes(thing: object, names: str) -> dict[str, Any]:
    return {name: contents(getattr(thing, name)) for name in names.split()}


def digest(array: Any) -> str:
    """A short stand-in for an array that is too large to spell out."""
    return hashlib.sha256(repr(np.asarray(array).tolist()).encode()).hexdigest()[:16]


def _match(match: sg.Match) -> dict[str, Any]:
    start = match.copy()
    for _ in match.history:
        start.undo()
    return {
        **_attributes(match, "name options seed history position to_move is_over winner"),
        "start": start.position,
        "legal_moves": digest(sorted(match.legal_moves())),
    }


def _of_other_packages(thing: Any) -> dict[str, Any] | None:
    """The environments. Their packages are loaded if such an object exists."""

    def is_a(package: str, name: str) -> bool:
        return package in sys.modules and isinstance(thing, getattr(sys.modules[package], name))

    if is_a("gymnasium", "Env"):
        return _attributes(thing, "match seat opponent render_mode")
    if is_a("pettingzoo", "AECEnv"):
        return _attributes(thing, "match agents agent_selection rewards terminations render_mode")
    if is_a("pyspiel", "Game"):
        return {"name": thing.get_type().short_name, "parameters": thing.get_parameters()}
    if is_a("pyspiel", "State"):
        return {
            "game": contents(thing.get_game()),
            "history": thing.history(),
            "legal_actions": thing.legal_actions(),
            "observations": [digest(thing.observation_tensor(player)) for player in (0, 1)],
        }
    return None


def contents(thing: Any) -> Any:
    match thing:
        case None | bool() | int() | str():
            return thing
        case float():
            return thing if np.isfinite(thing) else str(thing)
        case np.ndarray():
            return f"{thing.dtype}{list(thing.shape)} {digest(thing)}"
        case dict():
            return {key: contents(value) for key, value in thing.items()}
        case list() | tuple():
            return [contents(item) for item in thing]
        case Exception():
            return {"args": contents(thing.args)}
        case sg.Match():
            return _match(thing)
        case sg.Engine():
            return _attributes(thing, "settings")
        case sg.battleship.Fleet():
            return {"ships": sorted(thing.ships)}
        case sg.battleship.Puzzle():
            return _attributes(thing, "ships marks row_tallies column_tallies numbers")
        case sg.sixteen_soldiers.Tables():
            # The position that shows a longest win is one of several.
            rows = [
                [row.own, row.enemy, row.won, row.drawn, row.lost, row.longest_win]
                for row in thing.statistics()
            ]
            return {**_attributes(thing, "capture pieces parts"), "statistics": sorted(rows)}
        case sg.rl.Batch():
            arrays = _attributes(thing, "observations legal_mask rewards terminated truncated")
            return {**arrays, "matches": [_match(thing.match(i)) for i in range(thing.size)]}
        case sg.rl.GuidedSearch():
            return {"simulations": int(thing.analyze(sg.Match("tac_tickle")).visits.sum())}
    if dataclasses.is_dataclass(thing):
        # Fields added since are read too, so each needs a default that an old pickle finds.
        return _attributes(thing, " ".join(field.name for field in dataclasses.fields(thing)))
    if (found := _of_other_packages(thing)) is not None:
        return found
    return thing.__name__  # A function that an engine was given.


def losses(old: Any, new: Any, path: str = "") -> list[str]:
    """Where `new` differs from `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            loss
            for key, value in old.items()
            for loss in (
                losses(value, new[key], f"{path}.{key}")
                if key in new
                else [f"{path}.{key} is gone"]
            )
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return [loss for index, pair in pairs for loss in losses(*pair, f"{path}[{index}]")]
    return [] if old == new else [f"{path} was {old!r}, and is now {new!r}"]
